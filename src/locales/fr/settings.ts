import { say } from "../en/settings.js";
import { translate } from "../translation.js";

export const settings = translate(say, {
  aZone: "un fuseau horaire",
  unknownZone:
    "Je ne connais aucun fuseau horaire nommé {typed}. Essaie une grande ville proche, comme {city}, un nom comme {name} ou un décalage comme {offset}.",
  whichZone: "Plusieurs fuseaux horaires correspondent. Tu voulais dire {zones} ?",

  title: "Les réglages de ce serveur",
  zone: "Fuseau horaire : {zone}. Les énigmes du jour y changent à minuit, pour qui n’a pas son propre fuseau.",
  language: "Langue : {language}. Ce que tout le monde voit est dans cette langue.",
  noLanguage:
    "Langue : <code>auto</code>. Ce que tout le monde voit suit la langue de ce serveur sur Discord.",
  digestHere:
    "Récap : <code>ici</code>. Les résultats de la veille sont publiés chaque matin à 9 h, si quelqu’un a joué. Le prochain arrive {time}.",
  digestElsewhere: "Récap : activé, dans {channel}. Le prochain arrive {time}.",
  digestOff: "Récap : <code>désactivé</code>.",
  digestRefused:
    "Récap : <code>désactivé</code>. Il s’est désactivé tout seul, car je ne pouvais plus écrire dans {channel}.",
  soloPublic: "Solo : <code>public</code>. Tout le monde voit les parties solo, les stats et les tableaux.",
  soloPrivate:
    "Solo : <code>privé</code>. Les nouvelles parties solo, les stats et les tableaux ne sont montrés qu’à qui les demande.",
  digestHereButton: "Publier le récap ici",
  digestOffButton: "Arrêter le récap",
  soloPublicButton: "Parties solo publiques",
  soloPrivateButton: "Parties solo privées",

  noServer: "Les réglages sont propres à un serveur. Pour ton fuseau horaire, utilise {me}.",
  mayNotChange: "Pour modifier ces réglages, il faut la permission « Gérer le serveur ».",
  mayNotReset: "Pour remettre les palmarès à zéro, il faut la permission « Gérer le serveur ».",
  cannotPost:
    "Je ne peux pas écrire dans ce salon : rien n’a donc changé. Il faut m’ajouter au serveur, avec ici les permissions « Voir le salon » et « Envoyer des messages ». Dans un fil privé, mentionne Parlour dans un message pour l’ajouter au fil.",

  askToStartSeason:
    "Lancer une nouvelle saison pour {games} ? Ici, les résultats, points et cotes de tout le monde repartent de zéro, sans retour possible. Les séries quotidiennes et les tableaux de la semaine restent.",
  askToRemovePlayer:
    "Effacer les scores de {player} pour {games} ? Ses résultats, points, cotes et places dans les tableaux de la semaine disparaissent de ce serveur, sans retour possible.",
  startSeasonButton: "Nouvelle saison",
  removePlayerButton: "Effacer les scores",
  cancelButton: "Annuler",
  seasonStarted: "Une nouvelle saison commence pour {games}.",
  playerRemoved: "Les scores de {player} pour {games} ont été effacés.",
  resetOutOfDate: "Les palmarès ont été remis à zéro ici depuis cette question : rien n’a donc changé.",
});

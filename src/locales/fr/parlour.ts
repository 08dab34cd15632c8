import { say } from "../en/parlour.js";
import { translate } from "../translation.js";

export const parlour = translate(say, {
  command: "Aide, palmarès et réglages",
  commandHelp: "Voir les jeux et comment y jouer",
  commandStats: "Résultats, records et séries sur ce serveur",
  commandTop: "Le classement de ce serveur",
  commandStop: "Choisir les parties à arrêter dans ce salon (permission Gérer les messages)",
  commandPrivacy: "Ce qui est conservé sur toi, combien de temps, et comment le supprimer",
  commandForget: "Supprimer tout ce qui est conservé sur toi, sur tous les serveurs",
  commandMe: "Voir ou modifier tes préférences",
  commandToday: "Les énigmes du jour, et les résultats de tout le monde ici",
  commandWeek: "Le tableau des énigmes de la semaine",
  commandSettings: "Voir les réglages de ce serveur, ou les modifier (permission Gérer le serveur)",
  commandReset:
    "Lancer une nouvelle saison, ou effacer les scores de quelqu’un (permission Gérer le serveur)",
  optionTimezone: "Ville, fuseau ou décalage, comme paris ou UTC+2. Les énigmes du jour y changent à minuit",
  optionOwnLanguage: "La langue de ce qui n’est visible que par toi. auto suit ton Discord",
  optionServerLanguage: "La langue de ce que tout le monde voit. auto suit celle du serveur sur Discord",
  optionDigest: "Publier les résultats de la veille dans ce salon, chaque matin à 9 h",
  optionSolo: "Montrer ou non aux autres les parties solo, les stats et les tableaux",
  optionResetPlayer: "La personne dont tu veux effacer les scores. Par défaut : tout le monde",
  optionBoards: "Dessiner les plateaux en emoji, ou les décrire en texte pour un lecteur d’écran",
  optionGame: "Quel jeu",
  optionPlayer: "La personne dont tu veux voir les stats. Par défaut : toi",

  mayNotStop:
    "Pour arrêter les parties de tout le monde, il faut la permission « Gérer les messages ». Tu peux toujours abandonner les tiennes.",
  nothingToStop: "Aucune partie n’est en cours ici : il n’y a rien à arrêter.",
  stopped: "{player} a arrêté {games, plural, one {# partie} other {# parties}} dans ce salon.",
  noResults: "Aucun résultat n’a été enregistré.",
  resignedOwn: "Sa propre partie compte comme un abandon. Aucun autre résultat n’a été enregistré.",
  askToStop:
    "{games, plural, one {# partie est en cours ici. Veux-tu l’arrêter ?} other {# parties sont en cours ici. Lesquelles veux-tu arrêter ?}} Une partie arrêtée n’a pas de résultat et ne peut pas reprendre.",
  wouldResign: "Si tu arrêtes une partie dans laquelle tu joues, tu l’abandonnes.",
  stopAllButton: "{games, plural, =1 {L’arrêter} other {Arrêter les # parties}}",
  stopNothingButton: "Ne rien arrêter",
  stopOneMenu: "Arrêter une seule partie",
  previousPageButton: "Page précédente",
  nextPageButton: "Page suivante",
  nothingStopped: "Rien n’a été arrêté.",
  alreadyEnded: "Cette partie est déjà terminée : rien n’a été arrêté.",
  questionOutOfDate: "Cette question n’est plus à jour : rien n’a été arrêté.",
  boardStopped: "La modération a arrêté cette partie de {title}. Elle n’a pas de résultat.",
});

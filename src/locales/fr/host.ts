import { say } from "../en/host.js";
import { translate } from "../translation.js";

export const host = translate(say, {
  unknownCommand: "Je ne connais pas {typed}.",
  beginWith: "Commence par {commands}, ou consulte <code>/parlour help</code>.",
  lineTooLong: "Cette ligne est trop longue : la limite est de {limit} caractères.",
  tooManyWaiting: "Tu as déjà {limit} commandes en attente, et c’est la limite. Réessaie dans un instant.",

  failed: "Quelque chose a mal tourné de mon côté, et l’erreur est notée. Ta partie est intacte : réessaie.",
  unsaved:
    "Mon stockage est indisponible, et ta demande n’a pas abouti. Tes parties sont intactes : réessaie dans un instant.",
  perhapsSaved:
    "Mon stockage n’a pas répondu, et je ne sais pas si ta demande a abouti. Dans un instant, appuie sur un bouton ou utilise <code>show</code> pour voir où en est la partie.",
  setAside:
    "Une donnée enregistrée ici était illisible. Je l’ai mise de côté pour la personne qui gère ce bot, et tu peux continuer à jouer.",
  newerFormat:
    "Il faut pour cela une donnée enregistrée par une version plus récente de Parlour (format {format}) : je n’y ai pas touché. Demande une mise à jour à la personne qui gère ce bot.",
  unknownGame:
    "Il faut pour cela une partie de {game}, un jeu que ce bot ne propose plus : je n’y ai pas touché.",

  thinking: "Je réfléchis…",
  keptMovingOn: "La partie n’a cessé d’avancer pendant que je réfléchissais. Redemande-moi.",
  answeredAlready: "Cela a déjà reçu une réponse.",
  oneAtATime:
    "Je travaille encore sur ta dernière demande d’indice ou d’analyse, et j’en traite une à la fois. Redemande quand tu auras la réponse.",
  tooMuchToThinkAbout:
    "Pardon, j’ai déjà {limit} choses en tête, et c’est ma limite. Redemande dans quelques secondes.",

  typeInstead: "Tape ta réponse après {line}.",
  clearedAway: "Cette partie n’existe plus. <code>/parlour help</code> en lance une autre d’un seul geste.",
  noSeat: "Tu ne joues pas dans cette partie. Lance la tienne avec {start}.",
  startOwnButton: "Lancer la mienne",
  alreadyGoing: "Une partie de {title} est déjà en cours ici. {show} la réaffiche.",
  otherIsPlaying: "{player} a déjà une partie de {title} en cours ici. Réessaie quand elle sera terminée.",
  alreadyPlaying: "Tu as déjà une partie de {title} en cours ici. {show} la réaffiche, et {quit} y met fin.",
  replaceOwn: "Cela mettrait fin à ta partie de {title} en cours. Tu confirmes ?",
  replaceShared: "Cela mettrait fin, pour tout le monde, à la partie de {title} en cours ici. Tu confirmes ?",
  replaceButton: "Oui, y mettre fin",
  quitFirst: "Cela mettrait fin à une partie de {title} encore en cours. Si c’est voulu, utilise {quit}.",
  tooManyMatches:
    "Ce salon compte déjà {limit} parties de {title}, et c’est la limite. Attends la fin de l’une d’elles, ou joue dans un autre salon.",

  shareButton: "Partager",
  nothingToShare:
    "Tu n’as aucune énigme du jour terminée à partager ici. Essaie <code>/pinch start daily</code>.",
  sharedAlready: "Tu as déjà partagé ce résultat.",

  forgetQuestion:
    "Tes résultats, cotes, séries et parties seront supprimés sur tous les serveurs, sans retour possible. Tes parties en cours seront abandonnées, et tu n’auras pas de seconde tentative aux énigmes d’aujourd’hui.",
  playItButton: "Jouer cette énigme",
  forgetButton: "Oublie-moi",
  forgotten: "C’est fait. J’ai supprimé tout ce que je conservais sur toi.",
  forgottenButForFiles:
    "C’est fait. J’ai supprimé toutes mes données sur toi. D’anciennes copies peuvent rester dans les fichiers de la base de données jusqu’à ce qu’elle les réécrive.",
  forgottenMeanwhile: "Tu m’as demandé de t’oublier pendant que j’y travaillais, alors j’ai arrêté.",
  partlyForgotten:
    "J’ai supprimé ce que j’ai pu. Il reste des données, parce qu’elles sont endommagées, qu’une version plus récente de Parlour les a enregistrées ou qu’elles appartiennent à un jeu que ce bot ne propose plus. Demande à la personne qui gère ce bot d’y remédier, puis redemande-moi.",
});

import { common as say } from "../en/common.js";
import { translate } from "../translation.js";

export const common = translate(say, {
  someone: "quelqu’un",
  daily: "énigme du {date}",
  earned: "+{points, plural, one {# point} other {# points}}",
  challengedRecently:
    "Tu as défié {player} il y a peu, et ton défi n’a pas été accepté. Tu pourras recommencer {when}. Cette personne peut toujours te défier.",
  notYours:
    "Il faut avoir joué dans cette partie pour {action, select, undo {annuler un coup} quit {l’abandonner} other {la recommencer}}. Après 15 minutes d’inactivité, tout le monde le pourra.",
  noGame: "Aucune partie de {title} n’est en cours ici. Lances-en une avec {start}.",
  over: "Cette partie est terminée. Lances-en une autre avec {start}.",
  startGame: "Lancer une partie",
  giveUp: "Abandonner",
  confirmGiveUp: "Oui, abandonner",
  confirmRestart: "Oui, recommencer",
  keepPlaying: "Continuer",
  playAgain: "Rejouer",
  optionLine: "Que faire. Laisse vide pour lancer une partie ou voir la tienne",
  hint: "Indice",
  undo: "Annuler",
  fewestOverPar: "plus petit écart au par",
});

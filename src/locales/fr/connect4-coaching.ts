import { say } from "../en/connect4-coaching.js";
import { translate } from "../translation.js";

export const connect4Coaching = translate(say, {
  hintComing: "Je prépare ton indice…",
  hintColumn:
    "Regarde la colonne {column} : en y jouant, tu gagnes en {discs, plural, one {# coup} other {# coups}}.",
  hintHeading: "Chaque colonne, si la suite est jouée au mieux",
  verdict: "{verdict, select, win {victoire} draw {nul} loss {défaite} full {pleine} other {non prouvé}}",
  winIn: "victoire en {most}",
  winBetween: "victoire en {fewest} à {most}",
  whatIsCounted: "Seuls tes jetons sont comptés, celui-ci compris.",
  block:
    "{count, plural, one {Bloque la colonne {columns} : l’ordinateur menace d’y aligner quatre jetons.} other {L’ordinateur menace d’aligner quatre jetons en colonnes {columns}, et tu ne peux en bloquer qu’une.}}",
  getThereFirst:
    "L’ordinateur menace d’aligner quatre jetons en {count, plural, one {colonne} other {colonnes}} {columns}, mais tu peux le prendre de vitesse.",

  solutionComing: "Je cherche la solution…",
  solutionHeading: "Puissance 4 : la solution",
  step: "Étape {step} sur {steps}",
  youAre: "Tu joues {side}.",
  play: "Joue en colonne {column}.",
  playAfterDefence: "La meilleure défense est la colonne {defence}. Joue ensuite en colonne {column}.",
  threatens:
    "{count, plural, one {Tu menaces d’aligner quatre jetons en colonne {columns}.} other {Tu menaces d’aligner quatre jetons en colonnes {columns}, et une seule peut être bloquée.}}",
  noSafeReply: "Quelle que soit la réponse, tu peux maintenant aligner quatre jetons.",
  makesFour: "Et voilà quatre jetons alignés.",
  solutionButton: "Voir la solution",

  noHintsInMatch:
    "Les indices sont réservés aux parties contre l’ordinateur. Tu pourras analyser celle-ci une fois terminée.",
  noHintWhileThinking: "L’ordinateur réfléchit. Redemande quand ce sera ton tour.",
  nearLiveGame: "C’est trop proche d’une partie que tu joues encore. Termine-la, puis redemande.",
  nearLiveMatch:
    "L’ordinateur ne répondra pas à ce coup, car la position est trop proche d’une partie que tu joues contre quelqu’un. Ton coup n’a pas été joué. Tu pourras continuer ici une fois cette partie terminée.",
  nearDaily: "C’est trop proche d’une énigme du jour que tu n’as pas encore jouée. Joue-la, puis redemande.",
  solutionLater: "La solution se dévoile une fois le problème terminé. En attendant, il y a {hint}.",
  notAPuzzle: "Seul un problème a une solution. Une partie terminée s’analyse avec {review}.",
  notASolution: "Ces coups ne sont pas la solution d’un problème.",
});

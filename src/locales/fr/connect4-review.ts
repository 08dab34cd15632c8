import { say } from "../en/connect4-review.js";
import { translate } from "../translation.js";

export const connect4Review = translate(say, {
  heading: "Puissance 4 : l’analyse",
  coming: "Je reprends la partie, coup par coup…",
  legend: "Qui pouvait gagner après chaque coup : {win} premier joueur, {loss} second joueur, {draw} nul",
  legendWithUnproved:
    "Qui pouvait gagner après chaque coup : {win} premier joueur, {loss} second joueur, {draw} nul, {unproved} non prouvé",
  slip: "Coup {move} : {side} a joué en {column} et {change, select, winToDraw {changé une victoire en nul} winToLoss {changé une victoire en défaite} drawToLoss {changé un nul en défaite} other {perdu du terrain}}. Mieux valait jouer en {better}.",
  moreSlips: "…et {count} de plus.",
  noSlips: "Aucun coup n’a changé le résultat.",
  noProvedSlips: "Rien ne prouve qu’un coup ait changé le résultat.",
  withheld:
    "{count, plural, one {Le premier coup n’est pas jugé} other {Les # premiers coups ne sont pas jugés}}, car tu joues cette ouverture dans une autre partie.",
  turningPoint: "Tournant {index} sur {count}, avant le coup",

  stepThroughButton: "Pas à pas",
  previousButton: "Précédent",
  nextButton: "Suivant",
  overviewButton: "Vue d’ensemble",

  illegalMove: "Le coup {move} est impossible.",
  movesAfterEnd: "Cette partie s’est terminée au coup {move}. Retire les coups suivants.",
  otherSize: "L’ordinateur ne connaît que le 7×6 : il ne peut pas analyser cette partie.",
  noGame:
    "Tu n’as aucune partie terminée à analyser ici. Tu peux donner les coups de n’importe laquelle : {example}.",
  noMoves:
    "Cette partie n’a aucun coup à analyser. Tu peux donner les coups de n’importe laquelle : {example}.",
  stillPlaying: "C’est la position que tu joues encore ici. Termine la partie avant de l’analyser.",
});

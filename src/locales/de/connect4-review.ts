import { say } from "../en/connect4-review.js";
import { translate } from "../translation.js";

export const connect4Review = translate(say, {
  heading: "Vier gewinnt: Analyse",
  coming: "Ich gehe die Partie Zug für Zug durch …",
  legend: "Stand nach jedem Zug: {win} Sieg für die erste Seite, {loss} für die zweite, {draw} Remis",
  legendWithUnproved:
    "Stand nach jedem Zug: {win} Sieg für die erste Seite, {loss} für die zweite, {draw} Remis, {unproved} nicht bewiesen",
  slip: "Zug {move}: {side} spielte Spalte {column} {change, select, winToDraw {und machte aus einem Sieg ein Remis} winToLoss {und machte aus einem Sieg eine Niederlage} drawToLoss {und machte aus einem Remis eine Niederlage} other {und verlor an Boden}}. Besser war Spalte {better}.",
  moreSlips: "… und noch {count}.",
  noSlips: "Kein Zug hat das Ergebnis verändert.",
  noProvedSlips: "Kein Zug hat das Ergebnis nachweislich verändert.",
  withheld:
    "{count, plural, one {Der erste Zug wird} other {Die ersten # Züge werden}} nicht beurteilt, weil du diese Eröffnung gerade in einer anderen Partie spielst.",
  turningPoint: "Wendepunkt {index} von {count}, vor dem Zug",

  stepThroughButton: "Schritt für Schritt",
  previousButton: "Zurück",
  nextButton: "Weiter",
  overviewButton: "Übersicht",

  illegalMove: "Zug {move} ist nicht möglich.",
  movesAfterEnd: "Die Partie war mit Zug {move} vorbei. Lass die Züge danach weg.",
  otherSize: "Der Computer kennt nur 7×6 und kann diese Partie daher nicht analysieren.",
  noGame:
    "Du hast hier keine beendete Partie zum Analysieren. Du kannst die Züge jeder Partie angeben: {example}.",
  noMoves: "Diese Partie hat keine Züge zum Analysieren. Du kannst die Züge jeder Partie angeben: {example}.",
  stillPlaying: "Diese Stellung spielst du hier gerade noch. Erst zu Ende spielen, dann analysieren.",
});

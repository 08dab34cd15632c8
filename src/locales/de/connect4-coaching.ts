import { say } from "../en/connect4-coaching.js";
import { translate } from "../translation.js";

export const connect4Coaching = translate(say, {
  hintComing: "Ich tüftle an deinem Hinweis …",
  hintColumn:
    "Schau dir Spalte {column} an: Damit gewinnst du in {discs, plural, one {# Zug} other {# Zügen}}.",
  hintHeading: "Wohin jede Spalte bei bestem Spiel führt",
  verdict: "{verdict, select, win {Sieg} draw {Remis} loss {Niederlage} full {voll} other {nicht bewiesen}}",
  winIn: "Sieg in {most}",
  winBetween: "Sieg in {fewest} bis {most}",
  whatIsCounted: "Gezählt werden deine eigenen Steine, dieser eingeschlossen.",
  block:
    "{count, plural, one {Blockiere Spalte {columns}: Dort droht der Computer mit einem Vierer.} other {Der Computer droht in den Spalten {columns} mit einem Vierer, und du kannst nur eine blockieren.}}",
  getThereFirst:
    "Der Computer droht in {count, plural, one {Spalte} other {den Spalten}} {columns} mit einem Vierer, aber du kannst ihm zuvorkommen.",

  solutionComing: "Ich tüftle an der Lösung …",
  solutionHeading: "Vier gewinnt: Lösung",
  step: "Schritt {step} von {steps}",
  youAre: "Du hast {side}.",
  play: "Spiel Spalte {column}.",
  playAfterDefence: "Die beste Verteidigung ist Spalte {defence}. Spiel dann Spalte {column}.",
  threatens:
    "{count, plural, one {Damit droht ein Vierer in Spalte {columns}.} other {Damit drohen Vierer in den Spalten {columns}, und nur einer lässt sich blockieren.}}",
  noSafeReply: "Jetzt bekommst du nach jeder Antwort deinen Vierer.",
  makesFour: "Damit steht der Vierer.",
  solutionButton: "Lösung zeigen",

  noHintsInMatch:
    "Hinweise gibt es nur gegen den Computer. Diese Partie kannst du analysieren, sobald sie vorbei ist.",
  noHintWhileThinking: "Der Computer überlegt. Frag noch mal, wenn du am Zug bist.",
  nearLiveGame:
    "Das ähnelt zu sehr einer Partie, die du noch spielst. Spiel sie zu Ende und frag dann noch mal.",
  nearLiveMatch:
    "Der Computer antwortet nicht auf diesen Zug, weil die Stellung zu sehr einer Partie ähnelt, die du gerade gegen einen Menschen spielst. Dein Zug wurde nicht ausgeführt. Du kannst hier weiterspielen, sobald jene Partie vorbei ist.",
  nearDaily:
    "Das ähnelt zu sehr einem Tagesrätsel, das du noch vor dir hast. Frag noch mal, wenn du es gespielt hast.",
  solutionLater: "Die Lösung gibt es, sobald das Rätsel vorbei ist. Bis dahin hilft {hint}.",
  notAPuzzle: "Eine Lösung haben nur Rätsel. Eine beendete Partie analysierst du mit {review}.",
  notASolution: "Diese Züge sind nicht die Lösung eines Rätsels.",
});

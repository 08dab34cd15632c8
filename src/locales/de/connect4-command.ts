import { say } from "../en/connect4-command.js";
import { translate } from "../translation.js";

export const connect4Command = translate(say, {
  command: "Vier gewinnt, zu zweit oder gegen den Computer",
  commandChallenge: "Fordere jemanden heraus",
  commandOpen: "Biete allen im Kanal eine Partie an",
  commandComputer: "Spiel gegen den Computer, auf 7x6",
  commandDrop: "Wirf einen Stein ein",
  commandShow: "Poste das Brett erneut oder schau jemandem privat zu",
  commandGames: "Sieh nach, welche Partien in diesem Kanal laufen",
  commandDraw: "Biete ein Remis an oder nimm eins an",
  commandResign: "Gib deine Partie auf oder zieh deine Herausforderung zurück",
  commandHint: "Gegen den Computer: Sieh privat, wohin jede Spalte führt",
  commandReview: "Finde heraus, wo eine Partie auf 7x6 entschieden wurde",
  commandPuzzle: "Finde den erzwungenen Sieg",
  optionOpponent: "Gegen wen du spielst",
  optionPlayer: "Wem du zuschauen willst",
  optionSize: "Spalten x Reihen, etwa 8x7. Üblich ist 7x6",
  optionPace: "Zeit pro Zug: live 10 Minuten, langsam 3 Tage, Blitz 30 Sekunden",
  optionLevel: "Wie stark er spielt",
  optionFirst: "Wer anfängt",
  optionColumn: "Die Spalte, von links gezählt: 1, 2, 3 … oder a, b, c …",
  optionMoves:
    "Die gespielten Spalten, etwa 4453 oder ddec, oder ein Link dazu. Ohne Angabe: deine letzte Partie",
  optionKind: "Sieg in 2, Sieg in 3, Sieg in 4 oder Tagesrätsel",

  summary: "Vier in einer Reihe, zu zweit oder gegen einen Computer, der perfekt spielen kann.",
  rules:
    "Werft abwechselnd Steine ein. Wer zuerst vier waagerecht, senkrecht oder diagonal verbindet, gewinnt. Ein Zug dauert bis zu 10 Minuten, im langsamen Tempo 3 Tage, im Blitz 30 Sekunden.",

  exampleChallenge: "jemanden herausfordern",
  exampleOpen: "gegen die erste Person, die annimmt",
  exampleComputer: "oder leicht, mittel, perfekt",
  exampleDrop: "oder drück den Button der Spalte",
  exampleHint: "gegen den Computer",
  exampleReview: "sehen, wo deine letzte Partie kippte",
  examplePuzzle: "oder Sieg in 2, 3 oder 4",

  aSize: "eine Größe wie 8x7",
  aColumn: "eine Spaltennummer",
  aMoveList: "eine Folge gespielter Spalten wie 4453",

  noSuchSize:
    "Die Größe {typed} habe ich nicht: Ein Brett hat {fewestColumns} bis {mostColumns} Spalten und {fewestRows} bis {mostRows} Reihen. Nenn die Spalten zuerst.",
  computerSize: "{typed} geht nicht: Der Computer spielt nur auf 7×6.",
  linkWithoutMoves:
    "In dem Link finde ich keine Partie. Er braucht die gespielten Spalten, wie in {example}.",
  noSuchPuzzle: "{typed} habe ich nicht als Rätsel: Es gibt Sieg in 2, 3 oder 4.",
});

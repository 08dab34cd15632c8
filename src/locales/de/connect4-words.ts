import { say } from "../en/connect4-words.js";
import { translate } from "../translation.js";

export const connect4Words = translate(say, {
  size: "{columns} Spalten mal {rows} Reihen",
  seats: "{first} hat Rot und {second} hat Gelb.",
  disc: "{side, select, 1 {rot} other {gelb}}",
  side: "{side, select, 1 {Rot} other {Gelb}}",

  emptyBoard: "Das Brett ist leer.",
  discsHeading: "Die Steine, von unten nach oben:",
  column: "Spalte {column}: {discs}.",
  fullColumn: "Spalte {column} ist voll: {discs}.",
  emptyColumns: "{count, plural, one {Spalte {columns} ist} other {Die Spalten {columns} sind}} leer.",
  lineAcross:
    "{side, select, 1 {Rot} other {Gelb}} hat {count} nebeneinander in Reihe {fromRow}, von Spalte {fromColumn} bis Spalte {toColumn}.",
  lineUp:
    "{side, select, 1 {Rot} other {Gelb}} hat {count} übereinander in Spalte {fromColumn}, von Reihe {fromRow} bis Reihe {toRow}.",
  lineSlanting:
    "{side, select, 1 {Rot} other {Gelb}} hat {count} in einer Diagonale, von Spalte {fromColumn}, Reihe {fromRow} bis Spalte {toColumn}, Reihe {toRow}.",

  hintColumn: "Spalte {column}: {outcome}.",
  rightDiscs: "{right} von {depth} Steinen richtig.",

  standing:
    "Nach {count, plural, one {Zug} other {den Zügen}} {moves} {verdict, select, win {stand Rot auf Sieg} loss {stand Gelb auf Sieg} draw {stand die Partie auf Remis} other {war nichts bewiesen}}.",
  range: "{from} bis {to}",
});

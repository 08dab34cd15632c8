import { say } from "../en/connect4-words.js";
import { translate } from "../translation.js";

export const connect4Words = translate(say, {
  size: "{columns} colonnes sur {rows} lignes",
  seats: "{first} a les rouges, et {second} les jaunes.",
  disc: "{side, select, 1 {rouge} other {jaune}}",
  side: "{side, select, 1 {Rouge} other {Jaune}}",

  emptyBoard: "Le plateau est vide.",
  discsHeading: "Les jetons, de bas en haut :",
  column: "Colonne {column} : {discs}.",
  fullColumn: "La colonne {column} est pleine : {discs}.",
  emptyColumns:
    "{count, plural, one {La colonne {columns} est vide} other {Les colonnes {columns} sont vides}}.",
  lineAcross:
    "{side, select, 1 {Rouge} other {Jaune}} aligne {count} jetons sur la ligne {fromRow}, de la colonne {fromColumn} à la colonne {toColumn}.",
  lineUp:
    "{side, select, 1 {Rouge} other {Jaune}} aligne {count} jetons dans la colonne {fromColumn}, de la ligne {fromRow} à la ligne {toRow}.",
  lineSlanting:
    "{side, select, 1 {Rouge} other {Jaune}} aligne {count} jetons en diagonale, de la colonne {fromColumn}, ligne {fromRow}, à la colonne {toColumn}, ligne {toRow}.",

  hintColumn: "Colonne {column} : {outcome}.",
  rightDiscs: "{right, plural, one {# jeton bien placé} other {# jetons bien placés}} sur {depth}.",

  standing:
    "Après {count, plural, one {le coup} other {les coups}} {moves}, {verdict, select, win {Rouge pouvait gagner} loss {Jaune pouvait gagner} draw {on allait vers un nul} other {rien n’était prouvé}}.",
  range: "{from} à {to}",
});

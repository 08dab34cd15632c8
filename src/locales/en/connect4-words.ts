import { catalogue } from "../../kit/catalogue.js";

/** The text that replaces each picture for a screen reader. `side` counts the players in turn order, from 1. */
export const say = catalogue("connect4-words", {
  size: "{columns} columns by {rows} rows",
  seats: "{first} is red, and {second} is yellow.",
  seat: "{player} is {side, select, 1 {red} 2 {yellow} 3 {green} other {purple}}.",
  // One disc in the list of a column's discs.
  disc: "{side, select, 1 {red} 2 {yellow} 3 {green} other {purple}}",
  // Names a player by their colour, in reviews and solutions.
  side: "{side, select, 1 {Red} other {Yellow}}",

  emptyBoard: "The board is empty.",
  discsHeading: "The discs, from the bottom up:",
  column: "Column {column}: {discs}.",
  fullColumn: "Column {column} is full: {discs}.",
  emptyColumns: "{count, plural, one {Column {columns} is} other {Columns {columns} are}} empty.",
  lineAcross:
    "{side, select, 1 {Red} 2 {Yellow} 3 {Green} other {Purple}} has {count} in a line along row {fromRow}, from column {fromColumn} to column {toColumn}.",
  lineUp:
    "{side, select, 1 {Red} 2 {Yellow} 3 {Green} other {Purple}} has {count} in a line up column {fromColumn}, from row {fromRow} to row {toRow}.",
  lineSlanting:
    "{side, select, 1 {Red} 2 {Yellow} 3 {Green} other {Purple}} has {count} in a line on a slant, from column {fromColumn}, row {fromRow}, to column {toColumn}, row {toRow}.",

  // `outcome` is the result of playing that column.
  hintColumn: "Column {column}: {outcome}.",
  rightDiscs: "{right} of {depth} discs right.",

  // `moves` is a list of numbers and of ranges.
  standing:
    "After {count, plural, one {move} other {moves}} {moves}, {verdict, select, win {red could force a win} loss {yellow could force a win} draw {neither side could force a win} other {the result is unknown}}.",
  range: "{from} to {to}",
});

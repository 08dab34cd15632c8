import { say } from "../en/connect4-words.js";
import { translate } from "../translation.js";

export const connect4Words = translate(say, {
  size: "{columns} columnas por {rows} filas",
  seats: "{first} juega con las fichas rojas y {second}, con las amarillas.",
  disc: "{side, select, 1 {roja} other {amarilla}}",
  side: "{side, select, 1 {Rojo} other {Amarillo}}",

  emptyBoard: "El tablero está vacío.",
  discsHeading: "Las fichas, de abajo arriba:",
  column: "Columna {column}: {discs}.",
  fullColumn: "La columna {column} está llena: {discs}.",
  emptyColumns:
    "{count, plural, one {La columna {columns} está vacía} other {Las columnas {columns} están vacías}}.",
  lineAcross:
    "{side, select, 1 {Rojo} other {Amarillo}} tiene {count} en línea en la fila {fromRow}, de la columna {fromColumn} a la {toColumn}.",
  lineUp:
    "{side, select, 1 {Rojo} other {Amarillo}} tiene {count} en línea en la columna {fromColumn}, de la fila {fromRow} a la {toRow}.",
  lineSlanting:
    "{side, select, 1 {Rojo} other {Amarillo}} tiene {count} en diagonal, de la columna {fromColumn}, fila {fromRow}, a la columna {toColumn}, fila {toRow}.",

  hintColumn: "Columna {column}: {outcome}.",
  rightDiscs: "Fichas acertadas: {right} de {depth}.",

  standing:
    "Tras {count, plural, one {la jugada} other {las jugadas}} {moves}, {verdict, select, win {Rojo podía forzar la victoria} loss {Amarillo podía forzar la victoria} draw {la posición era de empate} other {no se demostró nada}}.",
  range: "{from} a {to}",
});

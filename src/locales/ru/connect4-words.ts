import { say } from "../en/connect4-words.js";
import { translate } from "../translation.js";

export const connect4Words = translate(say, {
  size: "{columns, plural, one {# столбец} few {# столбца} many {# столбцов} other {# столбца}} на {rows, plural, one {# ряд} few {# ряда} many {# рядов} other {# ряда}}",
  seats: "{first} играет красными, {second} — жёлтыми.",
  disc: "{side, select, 1 {красная} other {жёлтая}}",
  side: "{side, select, 1 {Красные} other {Жёлтые}}",
  emptyBoard: "Поле пусто.",
  discsHeading: "Фишки, снизу вверх:",
  column: "Столбец {column}: {discs}.",
  fullColumn: "Столбец {column} заполнен: {discs}.",
  emptyColumns: "{count, plural, =1 {Столбец {columns} пуст} other {Столбцы {columns} пусты}}.",
  lineAcross:
    "У {side, select, 1 {красных} other {жёлтых}} {count, plural, one {# фишка} few {# фишки} many {# фишек} other {# фишки}} подряд в ряду {fromRow}, от столбца {fromColumn} до столбца {toColumn}.",
  lineUp:
    "У {side, select, 1 {красных} other {жёлтых}} {count, plural, one {# фишка} few {# фишки} many {# фишек} other {# фишки}} подряд в столбце {fromColumn}, от ряда {fromRow} до ряда {toRow}.",
  lineSlanting:
    "У {side, select, 1 {красных} other {жёлтых}} {count, plural, one {# фишка} few {# фишки} many {# фишек} other {# фишки}} подряд по диагонали, от столбца {fromColumn}, ряда {fromRow} до столбца {toColumn}, ряда {toRow}.",
  hintColumn: "Столбец {column}: {outcome}.",
  rightDiscs: "Верных ходов: {right} из {depth}.",
  standing:
    "После {count, plural, =1 {хода} other {ходов}} {moves} {verdict, select, win {к победе шли красные} loss {к победе шли жёлтые} draw {дело шло к ничьей} other {исход не доказан}}.",
  range: "с {from} по {to}",
});

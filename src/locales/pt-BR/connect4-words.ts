import { say } from "../en/connect4-words.js";
import { translate } from "../translation.js";

export const connect4Words = translate(say, {
  size: "{columns} colunas por {rows} linhas",
  seats: "{first} joga de vermelho, e {second}, de amarelo.",
  disc: "{side, select, 1 {vermelha} other {amarela}}",
  side: "{side, select, 1 {Vermelho} other {Amarelo}}",
  emptyBoard: "O tabuleiro está vazio.",
  discsHeading: "As peças, de baixo para cima:",
  column: "Coluna {column}: {discs}.",
  fullColumn: "A coluna {column} está cheia: {discs}.",
  emptyColumns:
    "{count, plural, one {A coluna {columns} está vazia} other {As colunas {columns} estão vazias}}.",
  lineAcross:
    "{side, select, 1 {Vermelho} other {Amarelo}} ligou {count} na linha {fromRow}, da coluna {fromColumn} à coluna {toColumn}.",
  lineUp:
    "{side, select, 1 {Vermelho} other {Amarelo}} ligou {count} na coluna {fromColumn}, da linha {fromRow} à linha {toRow}.",
  lineSlanting:
    "{side, select, 1 {Vermelho} other {Amarelo}} ligou {count} na diagonal, da coluna {fromColumn}, linha {fromRow}, à coluna {toColumn}, linha {toRow}.",
  hintColumn: "Coluna {column}: {outcome}.",
  rightDiscs: "Peças certas: {right} de {depth}.",
  standing:
    "Após {count, plural, one {a jogada} other {as jogadas}} {moves}, {verdict, select, win {o vermelho tinha a vitória na mão} loss {o amarelo tinha a vitória na mão} draw {a posição era de empate} other {nada ficou provado}}.",
  range: "{from} a {to}",
});

import { say } from "../en/connect4-review.js";
import { translate } from "../translation.js";

export const connect4Review = translate(say, {
  heading: "Análise do Lig 4",
  coming: "Analisando a partida, jogada por jogada…",
  legend:
    "Quem tinha a vitória na mão após cada jogada: {win} quem começou, {loss} quem jogou em segundo, {draw} empate",
  legendWithUnproved:
    "Quem tinha a vitória na mão após cada jogada: {win} quem começou, {loss} quem jogou em segundo, {draw} empate, {unproved} não provado",
  slip: "Jogada {move}: {side} jogou na coluna {column} e {change, select, winToDraw {trocou a vitória por um empate} winToLoss {trocou a vitória por uma derrota} drawToLoss {trocou o empate por uma derrota} other {perdeu terreno}}. A coluna {better} era melhor.",
  moreSlips: "…e mais {count}.",
  noSlips: "Nenhuma jogada mudou o resultado.",
  noProvedSlips: "Não ficou provado que alguma jogada mudou o resultado.",
  withheld:
    "{count, plural, one {A primeira jogada não foi avaliada} other {As # primeiras jogadas não foram avaliadas}}, porque você está jogando esta abertura em outra partida.",
  turningPoint: "Virada {index} de {count}, antes da jogada",
  stepThroughButton: "Passo a passo",
  previousButton: "Anterior",
  nextButton: "Próxima",
  overviewButton: "Visão geral",
  illegalMove: "A jogada {move} não é possível.",
  movesAfterEnd: "Essa partida acabou na jogada {move}. Tire as que vêm depois.",
  otherSize: "O computador só conhece o 7×6, então não pode analisar esta partida.",
  noGame:
    "Você não tem partida terminada aqui para analisar. Dá para informar as jogadas de qualquer uma: {example}.",
  noMoves: "Essa partida não tem jogadas para analisar. Dá para informar as de qualquer outra: {example}.",
  stillPlaying: "Essa é a posição que você ainda está jogando aqui. Termine a partida antes de analisar.",
});

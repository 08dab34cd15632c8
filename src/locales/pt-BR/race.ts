import { say } from "../en/race.js";
import { translate } from "../translation.js";

export const race = translate(say, {
  openButton: "Abrir meu tabuleiro",
  againButton: "Outra corrida",
  terms:
    "Todo mundo recebe o mesmo tabuleiro em privado, sem dicas e com {minutes, plural, one {# minuto} other {# minutos}} para resolver.",
  scoring: "Vence quem usar menos jogadas. Se empatar, vale o menor tempo desde que abriu o tabuleiro.",
  go: "Foi dada a largada, {players}! Toquem em Abrir meu tabuleiro.",
  racing: "A corrida acaba {ends}.",
  closing: "Acabou o tempo! Os resultados saem já, já.",
  wins: "{player} venceu a corrida!",
  deadHeat: "Empate! Todos em primeiro lugar vencem.",
  noWinner: "A corrida acabou, e ninguém resolveu o tabuleiro.",
  parWas: "A meta era {par}.",
  solvedRow:
    "{place}º {player} · {moves, plural, one {# jogada} other {# jogadas}} em {minutes}:{seconds, number, ::00 .0}",
  playingRow: "{player} · jogando, {moves, plural, =0 {# jogadas} one {# jogada} other {# jogadas}}",
  outOfTime: "Tempo esgotado: {players}",
  gaveUp: "Desistências: {players}",
  unopened: "Tabuleiro não aberto: {players}",
  notStarted: "A corrida não começou, então ainda não há tabuleiro.",
  notRacing: "Você não está nesta corrida. Pode entrar na próxima.",
});

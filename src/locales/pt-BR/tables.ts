import { say } from "../en/tables.js";
import { translate } from "../translation.js";

export const tables = translate(say, {
  todayHeading: "<b>Jogos do dia</b> · {date}",
  weekHeading: "<b>Jogos do dia nesta semana</b> · desde segunda, {date}",
  digestHeading: "<b>Jogos de ontem</b> · {date}",
  overPar: "{over, plural, =0 {na meta} other {# a mais que a meta}}",
  farOverPar: "longe da meta",
  withHints: "{result}, com dicas",
  unsolved: "não resolveu",
  others: "mais {others, plural, one {# pessoa} other {# pessoas}}",
  equals: "mais {others, plural, one {# pessoa} other {# pessoas}}",
  notPlayed: "Você ainda não jogou",
  begun: "Você já começou",
  yourResult: "Você: {result}",
  yourPlace: "Você: {result}, {place}º lugar de {players}",
  placeSoFar: "{place}º lugar de {players} aqui, por enquanto",
  tooLate:
    "Este jogo do dia foi terminado depois do fim do dia seguinte, então não vale pontos nem sequência.",
  crowned: "A coroa vai para {players}, com {points}.",
  lastWeek: "A semana passada foi de {players}, com {points}.",
  serverStreak: "Sequência do servidor: {days, plural, one {# dia} other {# dias}}",
  nobodyThisWeek: "Ninguém aqui terminou um jogo do dia nesta semana.",
  nextDailies: "Os próximos jogos do dia chegam {time}, à meia-noite no fuso {zone}.",
  weekEnds: "A semana acaba {time}.",
  readyToday: "Os jogos de hoje já estão no ar.",
});

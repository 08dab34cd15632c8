import { say } from "../en/tables.js";
import { translate } from "../translation.js";

export const tables = translate(say, {
  todayHeading: "<b>Retos de hoy</b> · {date}",
  weekHeading: "<b>Retos de esta semana</b> · desde el lunes {date}",
  digestHeading: "<b>Retos de ayer</b> · {date}",

  overPar: "{over, plural, =0 {en el par} other {# sobre el par}}",
  farOverPar: "muy lejos del par",
  withHints: "{result}, con pistas",
  unsolved: "sin resolver",

  others: "{others, plural, one {# persona} other {# personas}} más",
  equals: "{others} más",

  notPlayed: "Aún no lo has jugado",
  begun: "Ya lo empezaste",
  yourResult: "Tú: {result}",
  yourPlace: "Tú: {result}, puesto {place} de {players}",
  placeSoFar: "Puesto {place} de {players} aquí, por ahora",
  tooLate:
    "Este reto diario se terminó cuando ya había pasado el día siguiente, así que no da puntos ni racha.",

  crowned: "La corona es para {players}, con {points}.",
  lastWeek: "La corona de la semana pasada fue para {players}, con {points}.",
  serverStreak: "Racha del servidor: {days, plural, one {# día} other {# días}}",
  nobodyThisWeek: "Aquí nadie ha terminado un reto diario esta semana.",
  nextDailies: "Los próximos retos llegan {time}, a la medianoche de {zone}.",
  weekEnds: "La semana termina {time}.",
  readyToday: "Los retos de hoy ya están listos.",
});

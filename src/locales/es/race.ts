import { say } from "../en/race.js";
import { translate } from "../translation.js";

export const race = translate(say, {
  openButton: "Abrir mi tablero",
  againButton: "Otra carrera",

  terms:
    "Todos reciben el mismo tablero en privado, sin pistas y con {minutes, plural, one {# minuto} other {# minutos}} para resolverlo.",
  scoring: "Gana quien use menos jugadas y, si hay empate, quien tarde menos desde que abre su tablero.",
  go: "¡Arranca la carrera, {players}! Para jugar, pulsa Abrir mi tablero.",
  racing: "La carrera termina {ends}.",
  closing: "Se acabó el tiempo, y los resultados están en camino.",
  wins: "¡{player} gana la carrera!",
  deadHeat: "¡Empate! Ganan todos los del primer puesto.",
  noWinner: "La carrera terminó y nadie resolvió el tablero.",
  parWas: "El par era {par}.",

  solvedRow:
    "{place}. {player} · {moves, plural, one {# jugada} other {# jugadas}} en {minutes}:{seconds, number, ::00 .0}",
  playingRow: "{player} · en curso, {moves, plural, one {# jugada} other {# jugadas}}",
  outOfTime: "Tiempo agotado: {players}",
  gaveUp: "Abandono: {players}",
  unopened: "Sin abrir: {players}",

  notStarted: "La carrera no ha empezado, así que aún no hay tablero.",
  notRacing: "No estás en esta carrera. Puedes unirte a la próxima.",
});

import { say } from "../en/tournament.js";
import { translate } from "../translation.js";

export const tournament = translate(say, {
  title: "Torneo de Conecta 4",
  command: "Organiza una eliminatoria o una arena para un máximo de 64 personas",
  optionFormat: "eliminatoria o arena; o ver, unirse o salir, para el torneo en curso",
  optionPace: "blitz, el predeterminado, da 30 segundos por turno; en vivo, 10 minutos; y lento, 3 días",
  optionMinutes: "Cuántos minutos dura una arena, de {fewest} a {most}. Si no lo indicas, {usual}",
  example: "organiza un torneo",
  someMinutes: "un número de minutos",
  noSuchLength: "Una arena dura de {fewest} a {most} minutos, así que {typed} no sirve.",
  slowArena:
    "Una arena es demasiado corta para el ritmo lento. Elige blitz o en vivo, u organiza una eliminatoria.",
  timedKnockout: "Una eliminatoria dura hasta que alguien la gana. Quita los minutos u organiza una arena.",

  format: "{format, select, arena {Arena} other {Eliminatoria}}",
  pace: "{pace, select, blitz {30 segundos por jugada} slow {3 días por jugada} other {10 minutos por jugada}}",
  againButton: "Jugar otra vez",

  knockoutRules:
    "Cada cruce son dos partidas, cambiando de color. Si queda igualado, se juega un desempate con los colores sorteados; si también acaba en empate, pasa quien jugó en segundo lugar.",
  round:
    "{players, plural, =2 {Final} =4 {Semifinal} =8 {Cuartos de final} =16 {Octavos de final} other {Ronda de #}}",
  firstGame: "{round}, partida 1 de 2: {first} vs {second}.",
  secondGame: "{round}, partida 2 de 2: {first} {score} {second}.",
  decider:
    "{round}, desempate: {first} vs {second}. Los colores se sortearon y, si hay empate, {second} gana el cruce.",
  tie: "{first} {score} {second}",
  awaitingOpponent: "Ya en la siguiente ronda: {players}",
  semiFinalists: "Semifinalistas: {players}",
  runnerUp: "Segundo puesto: {players}",
  leavingKnockout:
    "Te avisaré cuando empiece cada partida tuya. Si sales o no haces ninguna jugada, quedas fuera.",

  arenaRules:
    "Durante {minutes} minutos, te busco rival cada vez que terminas una partida. Ganar da 2 puntos y empatar 1, el doble tras dos victorias seguidas. Al acabarse el tiempo, las partidas en curso se juegan hasta el final y cuentan.",
  arenaGame: "Arena: {first} ({firstPoints}) vs {second} ({secondPoints}).",
  row: "{place}. {player} · {points, plural, one {# punto} other {# puntos}}",
  doubling: "×2",
  paused: "en pausa",
  removed: "fuera",
  morePlayers: "…y {count, plural, one {# persona} other {# personas}} más",
  playing: "En juego",
  endsAt: "Los emparejamientos terminan {ends}. Las partidas en curso aún contarán.",
  leavingArena:
    "Únete cuando quieras. Si pulsas Salir, quedas en pausa al acabar tu partida y conservas tus puntos.",
  hasPaused: "{player} no tendrá más partidas hasta que pulse Unirse.",
  closing: "Se acabó el tiempo. Las partidas en curso aún cuentan.",
  callingOff: "El torneo se canceló. Las partidas en curso aún cuentan.",
  noWinner: "El torneo terminó sin campeón. Nadie ganó el título en el tablero.",

  game: "{first} vs {second}",
  moreGames: "…y {count, plural, one {# partida} other {# partidas}} más: {list}",
  wins: "{player} gana el torneo",
  shareTitle: "{players} comparten el título",
});

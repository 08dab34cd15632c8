import { say } from "../en/connect4-starts.js";
import { translate } from "../translation.js";

export const connect4Starts = translate(say, {
  openButton: "Desafío abierto",
  termsButton: "Otro tamaño o ritmo",
  dailyButton: "Reto diario",
  puzzleButton: "Gana en {depth}",
  computerButton: "Contra la máquina",
  levelButton: "Nivel {level, select, easy {fácil} medium {medio} hard {difícil} other {perfecto}}",
  gamesButton: "Partidas del canal",
  showButton: "Ver el tablero",

  opponentMenu: "Desafía a alguien",
  computerMenu: "Juega contra la máquina",
  computerOption:
    "{level, select, easy {Fácil} medium {Medio} hard {Difícil} other {Perfecto}}, {first, select, me {empiezas tú} other {empieza la máquina}}",

  backButton: "Volver",
  termsHeading: "Un desafío de Conecta 4",
  terms:
    "El tablero tiene {columns} columnas y {rows} filas, y un turno dura hasta {pace, select, slow {3 días} blitz {30 segundos} other {10 minutos}}.",
  termsNextStep: "Cambia lo que quieras y luego desafía a alguien, o deja el desafío abierto a cualquiera.",
  length: "{side, select, columns {{count} columnas} other {{count} filas}}",
  paceButton: "{pace, select, slow {Ritmo lento} blitz {Ritmo blitz} other {Ritmo en vivo}}",
});

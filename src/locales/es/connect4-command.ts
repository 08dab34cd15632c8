import { say } from "../en/connect4-command.js";
import { translate } from "../translation.js";

export const connect4Command = translate(say, {
  command: "Conecta 4, contra otra persona o contra la máquina",
  commandChallenge: "Desafía a alguien",
  commandOpen: "Ofrece una partida a cualquiera del canal",
  commandComputer: "Juega contra la máquina, en 7x6",
  commandDrop: "Suelta una ficha",
  commandShow: "Vuelve a publicar el tablero, o mira en privado la partida de alguien",
  commandGames: "Mira qué partidas se están jugando en este canal",
  commandDraw: "Ofrece un empate, o acepta el que ofrece tu rival",
  commandResign: "Ríndete, o retira tu desafío",
  commandHint: "Contra la máquina, mira en privado adónde lleva cada columna",
  commandReview: "Descubre dónde se ganó y se perdió una partida de 7x6",
  commandPuzzle: "Encuentra la victoria forzada",
  optionOpponent: "Contra quién jugar",
  optionPlayer: "De quién es la partida que quieres ver",
  optionSize: "Primero las columnas, como en 8x7. El tablero habitual es de 7x6",
  optionPace: "en vivo da 10 minutos por turno; lento, 3 días; y blitz, 30 segundos",
  optionLevel: "El nivel de la máquina",
  optionFirst: "Quién empieza",
  optionColumn: "Un número desde el 1, por la izquierda, o una letra desde la a",
  optionMoves: "Las columnas jugadas, como 4453 o ddec, o un enlace. Déjalo vacío para tu última partida",
  optionKind: "gana en 2, gana en 3, gana en 4 o diario",

  summary: "Cuatro en línea, contra otra persona o contra una máquina capaz de jugar a la perfección.",
  rules:
    "Se sueltan fichas por turnos. Gana quien alinee cuatro primero, en horizontal, vertical o diagonal. Un turno dura hasta 10 minutos, 3 días a ritmo lento o 30 segundos en blitz.",

  exampleChallenge: "desafía a alguien",
  exampleOpen: "juega con quien acepte",
  exampleComputer: "o fácil, medio, perfecto",
  exampleDrop: "o pulsa el botón de la columna",
  exampleHint: "contra la máquina",
  exampleReview: "mira dónde se decidió tu última partida",
  examplePuzzle: "o gana en 2, 3 o 4",

  aSize: "un tamaño como 8x7",
  aColumn: "un número de columna",
  aMoveList: "las columnas jugadas, como 4453",

  noSuchSize:
    "{typed} no sirve como tamaño: un tablero tiene de {fewestColumns} a {mostColumns} columnas y de {fewestRows} a {mostRows} filas, en ese orden.",
  computerSize: "{typed} no sirve: la máquina solo juega en 7×6.",
  linkWithoutMoves:
    "No encuentro ninguna partida en ese enlace. Debe llevar las columnas jugadas, como en {example}.",
  noSuchPuzzle: "{typed} no sirve: mis problemas son de ganar en 2, 3 o 4.",
});

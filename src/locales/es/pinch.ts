import { say } from "../en/pinch.js";
import { translate } from "../translation.js";

export const pinch = translate(say, {
  title: "Pinch",
  raceTitle: "Carrera de Pinch",
  racesWon: "Carreras ganadas",

  level: "{level, select, easy {fácil} medium {medio} other {difícil}}",
  moveCount: "{moves, plural, one {# jugada} other {# jugadas}}",
  par: "par {par}",
  lastMove: "última: {move}",
  hinted: "con pistas",
  scale: "Escala: un bloque vale {unit, number} o menos.",

  cellIs: "La casilla {position} vale {value}.",
  cellIsMinus: "La casilla {position} vale menos {value}.",
  moveInWords: "{direction, select, up {arriba en la {position}} other {abajo en la {position}}}",

  howToPlay:
    "Deja todas las casillas en 0. Un pellizco suma o resta 2 a una casilla y 1 a sus vecinas. Para la casilla 1, usa {up} o {down}.",
  solved:
    "¡<b>Resuelto en {moves, plural, one {# jugada} other {# jugadas}}</b>, {over, plural, =0 {justo en el par} other {# sobre el par}}!",
  solvedWithHints:
    "<b>Resuelto en {moves, plural, one {# jugada} other {# jugadas}}</b>, {over, plural, =0 {justo en el par} other {# sobre el par}}, con pistas.",
  startsFlat: "<b>Resuelto</b> de entrada: este tablero ya empieza plano.",
  unfinished: "Dejaste este tablero sin terminar.",
  sharedUnfinished: "Sin terminar tras {moves, plural, one {# jugada} other {# jugadas}}.",
  sharedUnfinishedWithHints:
    "Sin terminar tras {moves, plural, one {# jugada} other {# jugadas}}, con pistas.",
  unsolvable: "Este tablero <b>no tiene solución</b>, por mucho que lo pellizques.",
  nearestSolvable: "El más parecido con solución es {cells}: solo cambia en {changed}.",
  changedCell: "la casilla {position}",
  playNearest: "Juégalo con {start}.",
  replayed: "Otra vez el mismo tablero, ahora sin puntos.",
  restarted: "De vuelta al inicio.",
  undoneDaily: "Jugada deshecha. En un reto diario, sigue contando.",
  restartedDaily: "De vuelta al inicio. En un reto diario, tus jugadas anteriores siguen contando.",

  raceTerms: "Cada jugada cuenta, aunque la deshagas. La carrera termina {ends}.",
  seeTable: "Los resultados de todos están en la tabla de la carrera, en el canal.",
  undoneRace: "Jugada deshecha. En una carrera, sigue contando.",
  restartedRace: "De vuelta al inicio. En una carrera, tus jugadas anteriores siguen contando.",
  outOfTime: "<b>Se acabó el tiempo.</b> La carrera terminó antes de que resolvieras este tablero.",
  noHintsInRace: "En las carreras no hay pistas.",
  noHintsOnCopy:
    "Este tablero delata el de tu carrera, así que no tendrá pistas hasta que venza el plazo de la carrera, {ends}.",
  nearDaily:
    "Este tablero se parece demasiado al reto diario del {date}, así que no tendrá pistas hasta que juegues ese reto.",
  nearLiveBoard:
    "Este tablero se parece demasiado a otro que aún estás jugando. Termina ese y vuelve a intentarlo.",
  noSecondGo:
    "En una carrera hay un solo intento. Podrás repetir este tablero cuando venza el plazo de la carrera, {ends}.",

  hintMove:
    "{direction, select, up {Pellizca <b>la casilla {position} hacia arriba</b>.} other {Pellizca <b>la casilla {position} hacia abajo</b>.}}",
  hintDistance: "Estás a {moves, plural, one {# jugada} other {# jugadas}} de aplanar el tablero.",
  hintCost: "Con pistas, este tablero da la mitad de los puntos.",
  hintCostDaily: "Un reto diario con pistas queda por debajo de los resueltos sin ellas.",

  levelButton: "{level, select, easy {Fácil} medium {Medio} hard {Difícil} other {Reto diario}}",
  raceButton: "{level, select, easy {Carrera fácil} medium {Carrera intermedia} other {Carrera difícil}}",
  ownBoardButton: "Tu propio tablero",
  ownBoardTitle: "Tu propio tablero de Pinch",
  ownBoardLabel: "Hasta {most} números, como 3 2 0 1",
  restartButton: "Reiniciar",
  sameBoardButton: "Mismo tablero",
  showButton: "Ver mi tablero",
  pinchMenu:
    "{direction, select, up {Pellizca una casilla hacia arriba} other {Pellizca una casilla hacia abajo}}",
  pinchOption:
    "{direction, select, up {Arriba en la {position}, que vale {value}} other {Abajo en la {position}, que vale {value}}}",
  nearestButton: "Uno con solución",
  harderButton: "{level, select, medium {Nivel medio} other {Nivel difícil}}",

  askToQuit: "¿Te rindes con este tablero?",
  askToQuitDaily: "¿Te rindes con el tablero de hoy? Solo cuenta tu primer intento.",
  askToQuitRace: "¿Te rindes en la carrera? No hay segundo intento.",
  askToRestartRace: "¿Reiniciar este tablero? En una carrera, tus jugadas anteriores siguen contando.",
  askToRestart: "¿Reiniciar este tablero y perder tus jugadas?",
  askToRestartDaily: "¿Reiniciar este tablero? En un reto diario, tus jugadas anteriores siguen contando.",
  askToMend: "¿Dejar este tablero y tus jugadas, y pasar al más parecido con solución?",
  confirmMendButton: "Sí, cambiar tablero",

  alreadySolvable: "Tu tablero ya tiene solución tal como está. Vuelve a verlo con {show}.",
  alreadyAtStart: "Este tablero ya está en su inicio. Haz una jugada, como {example}.",
  noSuchPosition:
    "No hay casilla {position}. {cells, plural, =1 {La única es la 1} other {Elige una de la 1 a la #}}, como en {example}.",
  nothingToUndo: "Aún no hay nada que deshacer. Haz una jugada, como {example}.",
  undoLimit:
    "Solo puedes deshacer {most, plural, one {# jugada} other {# jugadas}}. Pellizca en sentido contrario, o pide ayuda con {hint}.",
  tooManyCells: "{typed} tiene {cells, plural, one {# casilla} other {# casillas}}, y el límite es {most}.",

  aCellList: "una lista de números como 3 2 0 1",
  aPosition: "un número de casilla, desde el 1",

  command: "Un juego en solitario: aplana una fila de números a pellizcos",
  commandStart: "Empieza un tablero",
  commandUp: "Suma 2 a una casilla y 1 a sus vecinas",
  commandDown: "Resta 2 a una casilla y 1 a sus vecinas",
  commandUndo: "Deshaz tu última jugada",
  commandRestart: "Juega el mismo tablero desde el inicio",
  commandHint: "Descubre una jugada de la solución más corta",
  commandShow: "Vuelve a mostrar tu tablero",
  commandQuit: "Ríndete y deja tu tablero",
  commandRace: "Echa una carrera con otras personas en el mismo tablero",
  optionRaceLevel: "fácil, medio o difícil, o qué hacer en la carrera de aquí, como unirse o ver",
  optionBoard: "fácil, medio, difícil, diario, o tus propios números, como 3 2 0 1",
  optionPosition: "Qué casilla, contando desde 1",

  summary: "Aplana una fila de números a pellizcos, en el mínimo de jugadas.",
  rules:
    "Deja todas las casillas en 0. Pellizcar una hacia arriba le suma 2, y 1 a cada vecina; hacia abajo, resta lo mismo.",
  rulesExample:
    "Pellizcar la 3 hacia arriba convierte {before} en {after}. El par es el mínimo de jugadas necesario. En los tableros más difíciles, la jugada obvia suele engañar.",

  exampleEasy: "reparte un tablero; también con medio y difícil",
  exampleDaily: "reparte el tablero de hoy, igual para todos",
  exampleOwn: "empieza tu propio tablero",
  exampleUp: "pellizca hacia arriba la tercera casilla",
  exampleDown: "pellizca hacia abajo la primera casilla",
  exampleUndo: "deshace una jugada",
  exampleRestart: "deja el tablero como al inicio",
  exampleRace: "abre una carrera: mismo tablero para todos, y gana quien use menos jugadas",
  exampleHint: "revela una jugada óptima, a cambio de la mitad de los puntos",
});

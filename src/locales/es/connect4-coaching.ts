import { say } from "../en/connect4-coaching.js";
import { translate } from "../translation.js";

export const connect4Coaching = translate(say, {
  hintComing: "Preparando tu pista…",
  hintColumn: "Fíjate en la columna {column}: ahí ganas en {discs}.",
  hintHeading: "Cada columna, si después nadie falla",
  verdict: "{verdict, select, win {gana} draw {empata} loss {pierde} full {llena} other {sin demostrar}}",
  winIn: "gana en {most}",
  winBetween: "gana en {fewest} a {most}",
  whatIsCounted: "Se cuentan solo tus fichas, incluida esta.",
  block:
    "{count, plural, one {Bloquea la columna {columns}: ahí la máquina amenaza con hacer cuatro en línea.} other {La máquina amenaza con hacer cuatro en línea en las columnas {columns}, y solo puedes bloquear una.}}",
  getThereFirst:
    "La máquina amenaza con hacer cuatro en línea en {count, plural, one {la columna} other {las columnas}} {columns}, pero puedes adelantarte.",

  solutionComing: "Buscando la solución…",
  solutionHeading: "Solución de Conecta 4",
  step: "Paso {step} de {steps}",
  youAre: "Juegas como {side}.",
  play: "Juega en la columna {column}.",
  playAfterDefence: "La mejor defensa es la columna {defence}. Después, juega en la columna {column}.",
  threatens:
    "{count, plural, one {Así amenazas con hacer cuatro en línea en la columna {columns}.} other {Así amenazas con hacer cuatro en línea en las columnas {columns}, y solo se puede bloquear una.}}",
  noSafeReply: "Ahora cualquier respuesta te deja hacer cuatro en línea.",
  makesFour: "Y ya tienes cuatro en línea.",
  solutionButton: "Ver solución",

  noHintsInMatch: "Las pistas son para partidas contra la máquina. Esta podrás analizarla cuando termine.",
  noHintWhileThinking: "La máquina está pensando. Vuelve a pedir la pista cuando sea tu turno.",
  nearLiveGame:
    "Eso se parece demasiado a una partida que aún estás jugando. Termínala y vuelve a preguntar.",
  nearLiveMatch:
    "La máquina no responderá a esa jugada, porque la posición se parece demasiado a una partida que estás jugando contra una persona. Tu ficha no se colocó. Podrás seguir aquí cuando termine esa partida.",
  nearDaily: "Eso se parece demasiado a un reto diario que aún no has jugado. Juégalo y vuelve a preguntar.",
  solutionLater: "Podrás ver la solución cuando termine el problema. Mientras tanto, tienes {hint}.",
  notAPuzzle: "Solo los problemas tienen solución. Una partida terminada se analiza con {review}.",
  notASolution: "Esas jugadas no son la solución de un problema.",
});

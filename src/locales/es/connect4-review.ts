import { say } from "../en/connect4-review.js";
import { translate } from "../translation.js";

export const connect4Review = translate(say, {
  heading: "Análisis de Conecta 4",
  coming: "Analizando la partida, jugada a jugada…",
  legend:
    "Quién podía forzar la victoria tras cada jugada: {win} quien empezó, {loss} su rival, {draw} nadie (empate)",
  legendWithUnproved:
    "Quién podía forzar la victoria tras cada jugada: {win} quien empezó, {loss} su rival, {draw} nadie (empate), {unproved} sin demostrar",
  slip: "Jugada {move}: {side} jugó en la {column} y {change, select, winToDraw {pasó de ganar a empatar} winToLoss {pasó de ganar a perder} drawToLoss {pasó de empatar a perder} other {perdió terreno}}. Era mejor la columna {better}.",
  moreSlips: "…y {count} más.",
  noSlips: "Ninguna jugada cambió el resultado.",
  noProvedSlips: "No se demostró que alguna jugada cambiara el resultado.",
  withheld:
    "{count, plural, one {La primera jugada no se evalúa} other {Las primeras # jugadas no se evalúan}}, porque estás jugando esta apertura en otra partida.",
  turningPoint: "Momento clave {index} de {count}, antes de la jugada",

  stepThroughButton: "Paso a paso",
  previousButton: "Anterior",
  nextButton: "Siguiente",
  overviewButton: "Vista general",

  illegalMove: "La jugada {move} no es posible.",
  movesAfterEnd: "Esa partida terminó en la jugada {move}. Quita las que vienen después.",
  otherSize: "La máquina solo conoce el 7×6, así que no puede analizar esta partida.",
  noGame:
    "Aquí no tienes ninguna partida terminada que analizar. Puedes darme las jugadas de cualquier otra: {example}.",
  noMoves: "Esa partida no tiene jugadas que analizar. Puedes darme las de cualquier otra: {example}.",
  stillPlaying: "Esa es la posición que aún estás jugando aquí. Termina la partida y luego analízala.",
});

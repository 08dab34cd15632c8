import { common as english } from "../en/common.js";
import { translate } from "../translation.js";

export const common = translate(english, {
  someone: "alguien",
  daily: "reto diario del {date}",
  earned: "+{points, plural, one {# punto} other {# puntos}}",
  challengedRecently:
    "Desafiaste a {player} hace poco y no ha aceptado. Podrás volver a hacerlo {when}. Esa persona sí puede desafiarte a ti.",
  notYours:
    "Solo quienes han jugado en esta partida pueden {action, select, undo {deshacer jugadas} quit {rendirse} other {reiniciarla}}. Cuando lleve 15 minutos inactiva, cualquiera podrá hacerlo.",
  noGame: "Aquí no hay ninguna partida de {title} en curso. Empieza una con {start}.",
  over: "Esa partida ya terminó. Empieza otra con {start}.",
  startGame: "Empezar partida",
  giveUp: "Rendirse",
  confirmGiveUp: "Sí, me rindo",
  confirmRestart: "Sí, reiniciar",
  keepPlaying: "Seguir jugando",
  playAgain: "Jugar otra vez",
  optionLine: "Qué hacer. Déjalo vacío para empezar una partida o ver la tuya",
  hint: "Pista",
  undo: "Deshacer",
  fewestOverPar: "mínimo de jugadas sobre el par",
});

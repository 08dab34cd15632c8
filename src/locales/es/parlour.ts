import { say } from "../en/parlour.js";
import { translate } from "../translation.js";

export const parlour = translate(say, {
  command: "Ayuda, estadísticas y ajustes",
  commandHelp: "Mira los juegos y cómo se juegan",
  commandStats: "Resultados, récords y rachas en este servidor",
  commandTop: "La clasificación de este servidor",
  commandStop: "Elige qué partidas de este canal terminar (requiere Gestionar mensajes)",
  commandPrivacy: "Qué se guarda sobre ti, por cuánto tiempo y cómo borrarlo",
  commandForget: "Borra todo lo guardado sobre ti, en todos los servidores",
  commandMe: "Mira o cambia tus preferencias",
  commandToday: "Los retos de hoy y sus resultados en este servidor",
  commandWeek: "La tabla semanal de los retos diarios",
  commandSettings: "Mira los ajustes de este servidor, o cámbialos (requiere Gestionar servidor)",
  commandReset:
    "Empieza una temporada nueva, o borra los resultados de alguien (requiere Gestionar servidor)",
  optionTimezone: "Ciudad, zona o desfase, como bogota o UTC+2. Los retos diarios cambian a su medianoche",
  optionOwnLanguage: "El idioma de lo que solo ves tú. auto usa el de tu Discord",
  optionServerLanguage: "El idioma de lo que ven todos. auto usa el del servidor en Discord",
  optionDigest: "Publica los resultados de ayer en este canal cada mañana a las 9",
  optionSolo: "Si los demás ven las partidas en solitario, las estadísticas y las tablas",
  optionResetPlayer: "De quién borrar los resultados, si no son los de todos",
  optionBoards: "Dibuja los tableros con emojis, o descríbelos en palabras para un lector de pantalla",
  optionGame: "Qué juego",
  optionPlayer: "De quién son las estadísticas, si no quieres ver las tuyas",

  mayNotStop:
    "Para detener las partidas de todos hace falta el permiso Gestionar mensajes. En la tuya sí puedes rendirte.",
  nothingToStop: "Aquí no hay ninguna partida en curso, así que no hay nada que detener.",
  stopped: "{player} detuvo {games, plural, one {# partida} other {# partidas}} en este canal.",
  noResults: "No se registró ningún resultado.",
  resignedOwn: "Se rindió en la partida que jugaba. No se registró ningún otro resultado.",
  askToStop:
    "{games, plural, one {Aquí hay # partida en curso. ¿Quieres detenerla?} other {Aquí hay # partidas en curso. ¿Cuáles quieres detener?}} Una partida detenida no tiene resultado y no se puede reanudar.",
  wouldResign: "Si detienes una partida en la que juegas, te rindes en ella.",
  stopAllButton: "{games, plural, =1 {Detenerla} other {Detener las # partidas}}",
  stopNothingButton: "No detener nada",
  stopOneMenu: "Detener una partida",
  previousPageButton: "Página anterior",
  nextPageButton: "Página siguiente",
  nothingStopped: "No se detuvo nada.",
  alreadyEnded: "Esa partida ya terminó, así que no se detuvo nada.",
  questionOutOfDate: "Esa pregunta ya caducó, así que no se detuvo nada.",
  boardStopped: "La moderación detuvo esta partida de {title}. No tiene resultado.",
});

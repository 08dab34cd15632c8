import { say } from "../en/help.js";
import { translate } from "../translation.js";

export const help = translate(say, {
  welcome: "Te doy la bienvenida a Parlour. ¿A qué jugamos?",

  exampleHelp: "las reglas de cada juego",
  exampleToday: "los retos diarios y sus resultados",
  exampleStats: "tus resultados y rachas",
  exampleTop: "la clasificación",
  exampleWords: "tableros para lector de pantalla",
  exampleStop: "termina las partidas del canal",
  exampleForget: "borra tus datos",

  playButton: "Jugar: {title}",
  dailyButton: "Reto: {title}",
  overviewButton: "Todos los juegos",
  guideButton: "Niveles y reglas",
  todayButton: "Resultados de hoy",
  weekButton: "Esta semana",
  statsButton: "Mis estadísticas",
  leaderboardButton: "Clasificación",
  leaderboardsButton: "Clasificaciones",
  privacyButton: "Privacidad",
  wordsButton: "Tableros en palabras",
  emojiButton: "Tableros con emojis",

  guidesMenu: "Más niveles, modos y reglas",
  leaderboardsMenu: "Ver una clasificación",
  statsMenu: "Ver las estadísticas de alguien",
});

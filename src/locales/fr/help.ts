import { say } from "../en/help.js";
import { translate } from "../translation.js";

export const help = translate(say, {
  welcome: "Bienvenue chez Parlour. À quoi on joue ?",

  exampleHelp: "les règles de chaque jeu",
  exampleToday: "les énigmes du jour et leurs résultats",
  exampleStats: "tes résultats et tes séries",
  exampleTop: "le classement",
  exampleWords: "des plateaux pour lecteur d’écran",
  exampleStop: "arrêter les parties de ce salon",
  exampleForget: "supprimer tes données",

  playButton: "Jouer à {title}",
  dailyButton: "{title} du jour",
  overviewButton: "Tous les jeux",
  guideButton: "Niveaux et règles",
  todayButton: "Tableaux du jour",
  weekButton: "Cette semaine",
  statsButton: "Mes stats",
  leaderboardButton: "Classement",
  leaderboardsButton: "Classements",
  privacyButton: "Confidentialité",
  wordsButton: "Plateaux en texte",
  emojiButton: "Plateaux en emoji",

  guidesMenu: "Plus de niveaux, de modes et de règles",
  leaderboardsMenu: "Voir un classement",
  statsMenu: "Voir les stats de quelqu’un",
});

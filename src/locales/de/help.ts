import { say } from "../en/help.js";
import { translate } from "../translation.js";

export const help = translate(say, {
  welcome: "Willkommen im Parlour. Was spielen wir?",

  exampleHelp: "die Regeln jedes Spiels",
  exampleToday: "die Tagesrätsel und wie alle abschneiden",
  exampleStats: "deine Ergebnisse und Serien",
  exampleTop: "die Bestenliste",
  exampleWords: "Bretter als Text, für Screenreader",
  exampleStop: "die Spiele in diesem Kanal beenden",
  exampleForget: "deine Daten löschen",

  playButton: "{title} spielen",
  dailyButton: "Täglich: {title}",
  overviewButton: "Alle Spiele",
  guideButton: "Stufen und Regeln",
  todayButton: "Heutige Tabellen",
  weekButton: "Diese Woche",
  statsButton: "Meine Statistik",
  leaderboardButton: "Bestenliste",
  leaderboardsButton: "Bestenlisten",
  privacyButton: "Datenschutz",
  wordsButton: "Bretter als Text",
  emojiButton: "Bretter als Emoji",

  guidesMenu: "Weitere Stufen, Modi und Regeln",
  leaderboardsMenu: "Eine Bestenliste ansehen",
  statsMenu: "Die Statistik von jemandem ansehen",
});

import { catalogue } from "../../kit/catalogue.js";

/** The pages of `/parlour help`, and the controls that lead from one to another. */
export const say = catalogue("help", {
  welcome: "Welcome to the Parlour. What shall we play?",

  // On a help page, each of these follows an example command and says what that command shows.
  exampleHelp: "the rules of any game",
  exampleToday: "the dailies, and how everyone did",
  exampleStats: "your results and streaks",
  exampleTop: "the leaderboard",
  exampleWords: "boards for a screen reader",
  exampleStop: "end this channel's games",
  exampleForget: "delete your data",

  playButton: "Play {title}",
  dailyButton: "{title} daily",
  overviewButton: "All games",
  guideButton: "Levels and rules",
  todayButton: "Today's tables",
  weekButton: "This week",
  statsButton: "My stats",
  leaderboardButton: "Leaderboard",
  leaderboardsButton: "Leaderboards",
  privacyButton: "Privacy",
  wordsButton: "Boards in words",
  emojiButton: "Boards in emoji",

  // The placeholders of select menus.
  guidesMenu: "More levels, modes and rules",
  leaderboardsMenu: "See a leaderboard",
  statsMenu: "See someone's stats",
});

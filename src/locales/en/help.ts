import { catalogue } from "../../kit/catalogue.js";

/** The pages of `/parlour help`, and the controls that lead from one to another. */
export const say = catalogue("help", {
  welcome: "Welcome to the Parlour. Pick a game!",
  contestsTitle: "Tournaments and races",
  contests:
    "In a <b>tournament</b>, players are paired for matches until there is a champion. In a <b>race</b>, everyone gets the same puzzle at the same time.",
  contestsNextStep: "Open one here, and anyone in this channel can join. Each game's page has more kinds.",
  mayNotPostMenu:
    "You need the Manage Messages permission to post the menu. <code>/parlour help</code> shows it just to you.",

  // A phone fits two buttons of 17 letters in a row, or three of 9. Rules, Leaderboard and All games share a row, and so
  // do Play, Commands and Back.
  playNowButton: "Play",
  dailyNowButton: "Daily puzzle",
  dailiesButton: "Daily puzzles",
  contestsButton: "Tournaments",
  settingsButton: "Settings",
  rulesButton: "Rules",
  commandsButton: "Commands",
  postMenuButton: "Post this menu, so you can pin it",
  nextPageButton: "More ({page}/{pages})",
  backButton: "Back",
  playButton: "Play {title}",
  dailyButton: "{title} daily",
  overviewButton: "All games",
  todayButton: "Today's tables",
  weekButton: "This week",
  statsButton: "My stats",
  leaderboardButton: "Leaderboard",
  leaderboardsButton: "Leaderboards",
  privacyButton: "Privacy",
  wordsButton: "Boards in words",
  emojiButton: "Boards in emoji",

  // The placeholders of select menus.
  guidesMenu: "Levels, rules and more",
  moreMenu: "More",
  leaderboardsMenu: "See a leaderboard",
  statsMenu: "See someone's stats",
});

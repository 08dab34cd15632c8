import { catalogue } from "../../kit/catalogue.js";

/** `/parlour` as a slash command, and what `/parlour stop` says. */
export const say = catalogue("parlour", {
  // Descriptions in Discord's command menu, of at most 100 characters.
  command: "Help, records and housekeeping",
  commandHelp: "See the games and how to play them",
  commandStats: "Results, bests and streaks in this server",
  commandTop: "This server's leaderboard",
  commandStop: "Choose games in this channel to end (needs Manage Messages)",
  commandMenu: "Post the menu of games for everyone, so you can pin it (needs Manage Messages)",
  commandPrivacy: "What is stored about you, for how long, and how to delete it",
  commandForget: "Delete everything stored about you, in every server",
  commandMe: "See or change your own preferences",
  commandToday: "Today's dailies, and how everyone here did",
  commandWeek: "This week's table of the dailies",
  commandSettings: "See this server's settings, or change them (needs Manage Server)",
  commandReset: "Start a new season, or remove one player's scores (needs Manage Server)",
  optionTimezone:
    "A city, a zone or an offset, such as new york or UTC+2. Dailies turn over at midnight there",
  optionOwnLanguage: "The language of what only you see. auto follows your Discord",
  optionServerLanguage: "The language of what everyone sees. auto follows the server's in Discord",
  optionDigest: "Post yesterday's results in this channel at 9 each morning",
  optionSolo: "Whether others see solo games, stats and tables",
  optionResetPlayer: "Whose scores to remove, if not everyone's",
  optionBoards: "Draw boards in emoji, or describe them in words for a screen reader",
  optionGame: "Which game",
  optionTopic: "Which page of help to open",
  optionPlayer: "Whose, if not yours",

  // `/parlour stop`.
  mayNotStop:
    "Stopping everyone's games takes the Manage Messages permission. You can still quit or resign your own.",
  nothingToStop: "No game is running here, so there is nothing to stop.",
  stopped: "{player} stopped {games, plural, one {# game} other {# games}} in this channel.",
  noResults: "No results were recorded.",
  resignedOwn: "They resigned the game that they were playing in. No other result was recorded.",
  askToStop:
    "{games, plural, one {# game is running here. Do you want to stop it?} other {# games are running here. Which do you want to stop?}} A stopped game has no result, and cannot be resumed.",
  wouldResign: "If you stop a game that you are playing in, you resign it.",
  stopAllButton: "{games, plural, =1 {Stop it} other {Stop all # games}}",
  stopNothingButton: "Stop nothing",
  stopOneMenu: "Stop one game",
  previousPageButton: "Previous page",
  nextPageButton: "Next page",
  nothingStopped: "Nothing was stopped.",
  alreadyEnded: "That game has already ended, so nothing was stopped.",
  questionOutOfDate: "That question is out of date, so nothing was stopped.",
  boardStopped: "A moderator stopped this game of {title}. It has no result.",
});

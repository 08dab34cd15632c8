import { catalogue } from "../../kit/catalogue.js";

/** `/parlour` as a slash command, and what `/parlour stop` says. */
export const say = catalogue("parlour", {
  // Descriptions in Discord's command menu, of at most 100 characters.
  command: "Help, stats and settings",
  commandHelp: "See the games and how to play them",
  commandStats: "Results, best scores and streaks in this server",
  commandTop: "This server's leaderboard",
  commandStop: "Choose games in this channel to end (needs Manage Messages)",
  commandMenu: "Post the menu of games for everyone, so you can pin it (needs Manage Messages)",
  commandPrivacy: "What is stored about you, for how long, and how to delete it",
  commandForget: "Delete everything stored about you, in every server",
  commandMe: "See or change your own settings",
  commandToday: "Today's daily puzzles, and how everyone here did",
  commandWeek: "This week's leaderboard for the daily puzzles",
  commandSettings: "See this server's settings, or change them (needs Manage Server)",
  commandReset: "Start a new season, or remove one player's scores (needs Manage Server)",
  optionTimezone:
    "A city or an offset, such as new york or UTC+2. New daily puzzles come out at midnight there",
  optionOwnLanguage: "The language of messages that only you see. auto uses your Discord language",
  optionServerLanguage: "The language of shared games and tables. auto uses the server's Discord language",
  optionDigest: "Post yesterday's results in this channel each day",
  optionHour: "The hour of the digest, from 0 to 23 in this server's time zone",
  optionPing: "A role for the digest to ping. A button on the settings page turns the ping off",
  optionSolo: "Whether everyone can see one-player games, stats and leaderboards",
  optionResetPlayer: "Whose scores to remove. Leave it out to reset everyone's",
  optionBoards: "Draw boards in emoji, or describe them in words for a screen reader",
  optionChallenges: "Whether other people can challenge you, or offer you a rematch",
  optionGame: "Which game",
  optionPage: "Which page to open. Each page lists ten players",
  optionTopic: "Which page of help to open",
  optionPlayer: "Whose stats to show. Leave it out to see your own",

  // `/parlour stop`.
  mayNotStop:
    "You need the Manage Messages permission to stop other people's games. You can still quit or resign your own.",
  nothingToStop: "No game is running here, so there is nothing to stop.",
  stopped: "{player} stopped {games, plural, one {# game} other {# games}} in this channel.",
  noResults: "No results were recorded.",
  resignedOwn: "They resigned the game that they were playing in. No other result was recorded.",
  askToStop: "{games, plural, one {# game is running here} other {# games are running here}}",
  stoppingIsFinal: "A stopped game has no result, and can't be continued.",
  wouldResign: "If you stop a game that you are playing in, you resign it.",
  stopAllButton: "{games, plural, =1 {Stop it} other {Stop all # games}}",
  stopNothingButton: "Stop nothing",
  stopOneMenu: "Stop one game",
  previousPageButton: "Previous page",
  nextPageButton: "Next page",
  nothingStopped: "Nothing was stopped.",
  alreadyEnded: "That game has already ended, so nothing was stopped.",
  questionOutOfDate: "That button is out of date, so nothing was stopped.",
  boardStopped: "A moderator stopped this game of {title}. It has no result.",
});

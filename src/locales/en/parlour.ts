import { catalogue } from "../../kit/catalogue.js";

/** `/parlour` as a slash command. */
export const say = catalogue("parlour", {
  // Descriptions in Discord's command menu, of at most 100 characters.
  command: "Help, records and housekeeping",
  commandHelp: "See the games and how to play them",
  commandStats: "Results, bests and streaks in this server",
  commandTop: "This server's leaderboard",
  commandStop: "End every game in this channel (needs Manage Messages)",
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
  optionPlayer: "Whose, if not yours",
});

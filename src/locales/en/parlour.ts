import { catalogue } from "../../kit/catalogue.js";

/** `/parlour` as a slash command. */
export const say = catalogue("parlour", {
  // Descriptions in Discord's command menu, of at most 100 characters.
  command: "Help, records and housekeeping",
  commandHelp: "See the games and how to play them",
  commandStats: "Results, bests and streaks in this server",
  commandTop: "This server's leaderboard",
  commandStop: "End every game in this channel (needs Manage Messages)",
  commandForget: "Delete everything stored about you, in every server",
  commandMe: "See or change your own preferences",
  optionBoards: "Draw boards in emoji, or describe them in words for a screen reader",
  optionGame: "Which game",
  optionPlayer: "Whose, if not yours",
});

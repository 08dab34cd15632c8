import { catalogue } from "../../kit/catalogue.js";

/** `/parlour` and its help. */
export const say = catalogue("parlour", {
  welcome: "Welcome to the Parlour. What shall we play?",
  playButton: "Play {title}",

  // Each follows a line to type, and says what it gives.
  exampleHelp: "the rules of any game",
  exampleStats: "your results and streaks",
  exampleTop: "the leaderboard",
  exampleStop: "end this channel's games",
  exampleForget: "delete your data",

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

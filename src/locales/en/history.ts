import { catalogue } from "../../kit/catalogue.js";

/** A player's latest games, the score between two players, and runs of solved puzzles. */
export const say = catalogue("history", {
  command: "List a player's last 50 games in this server",
  optionPlayer: "Whose games to list. Leave it out for your own",
  heading: "{title} · games of {player}",
  noGames: "No finished games here yet. Puzzles are not listed.",
  rating: "Rating: {rating}",
  trend: "Rating: {from} → {to}",
  outcome: "{outcome, select, won {Won} lost {Lost} other {Drew}}",
  // `number` is a game's place in the list, where 1 is the latest.
  game: "Game {number}",
  reviewMenu: "Review a game",

  // `won` and `lost` are the games that `first` has won and lost against `second`.
  score: "Score: {first} {won}–{lost} {second}",
  scoreWithDraws: "Score: {first} {won}–{lost} {second} (draws: {drawn})",

  run: "Puzzle run: {length} (best {best})",
  runRules: "A hint or a skipped puzzle ends the run.",
  runOver: "Your run ends at {length} (best {best}).",
  notInRun: "This puzzle belongs to a run that had already ended.",
  nextPuzzleButton: "Next puzzle",
  runButton: "Puzzle run",
});

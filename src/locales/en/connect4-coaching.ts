import { catalogue } from "../../kit/catalogue.js";

/** Hints, and the solutions of puzzles. `columns` is a list of `count` numbers. */
export const say = catalogue("connect4-coaching", {
  hintComing: "Working out your hint…",
  hintColumn: "Have a look at column {column}. It wins in {discs, plural, one {# move} other {# moves}}.",
  hintHeading: "What each column leads to",
  // Each of these follows a column's number in a hint, and gives the result of playing that column.
  verdict: "{verdict, select, win {win} draw {draw} loss {loss} full {full} other {too hard to tell}}",
  winIn: "win in {most}",
  winBetween: "win in {fewest} to {most}",
  withBestPlay: "These results assume that both sides play perfectly.",
  whatIsCounted: "A win in 3 means that you win with your third disc from now.",
  whyARange: "Two numbers mean that the win is certain, but I ran out of time to count its exact length.",
  block:
    "{count, plural, one {Block column {columns}: the computer threatens four in a row there.} other {The computer threatens four in a row in columns {columns}, and you can block only one.}}",
  getThereFirst:
    "The computer threatens four in a row in {count, plural, one {column} other {columns}} {columns}, but you can get there first.",

  solutionComing: "Working out the solution…",
  solutionHeading: "Connect Four solution",
  step: "Step {step} of {steps}",
  // `side` is a colour or, in the terminal, the letter O or X.
  youAre: "You are {side}.",
  play: "Play column {column}.",
  playAfterDefence: "The best defence is column {defence}. Then play column {column}.",
  threatens:
    "{count, plural, one {That threatens four in a row in column {columns}.} other {That threatens four in a row in columns {columns}, and only one can be blocked.}}",
  noSafeReply: "Now any reply lets you make four in a row.",
  makesFour: "That makes four in a row.",
  solutionButton: "Show solution",

  // Refusals.
  noHintsInMatch: "Hints are for games against the computer. You can review this game when it is over.",
  noHintsOnThisBoard: "Hints are only for four in a row on 7×6, so this game has none.",
  noHintWhileThinking: "The computer is thinking. Ask again when it is your move.",
  nearLiveGame:
    "That position is too close to a game that you are still playing. Finish that game, then ask again.",
  nearLiveMatch:
    "The computer will not answer that move, because the position is too close to a match that you are playing against a person. Your disc was not dropped. You can carry on with this game once that match is over.",
  nearDaily:
    "That position is too close to a daily puzzle that you haven't played yet. Play the puzzle, then ask again.",
  solutionLater: "You can see the solution when the puzzle is over. For help now, use {hint}.",
  notAPuzzle: "Only a puzzle has a solution. A finished game can be reviewed with {review}.",
  notASolution: "Those moves are not the solution of a puzzle.",
});

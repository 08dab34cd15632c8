import { catalogue } from "../../kit/catalogue.js";

/** The review of a game, which judges it move by move. */
export const say = catalogue("connect4-review", {
  heading: "Connect Four review",
  coming: "Working through the game, move by move…",
  // The caption above the chart of the game.
  chart: "Who could force a win after each move:",
  // Each argument is the symbol that the review uses for that result.
  legend: "{win} first player, {loss} second player, {draw} neither",
  legendWithUnproved: "{win} first player, {loss} second player, {draw} neither, {unproved} unknown",
  slip: "Move {move} {change, select, winToDraw {turned a win into a draw} winToLoss {turned a win into a loss} drawToLoss {turned a draw into a loss} other {was a mistake}}.",
  // `side` is a colour or, in the terminal, the letter O or X.
  played: "{side} played column {column}.",
  better: "Column {column} was better.",
  lastSlip: "The last of {count} mistakes:",
  noSlips: "No move changed the result.",
  noProvedSlips: "I found no move that changed the result, but some were too hard to check.",
  withheld:
    "{count, plural, one {The first move is} other {The first # moves are}} not judged, because you are playing this opening in another game.",
  turningPoint: "Mistake {index} of {count}",

  stepThroughButton: "Step through",
  previousButton: "Previous",
  nextButton: "Next",
  overviewButton: "Overview",

  // Refusals.
  illegalMove: "Move {move} can't be played.",
  movesAfterEnd: "That game was over at move {move}. Leave out the moves after it.",
  otherVariant: "I can only review the usual game: two players, 7×6 and four in a row.",
  noGame: "You have no finished game here to review. You can give the moves of any game: {example}.",
  noMoves: "That game has no moves to review. You can give the moves of any game: {example}.",
  stillPlaying: "That is the position you are still playing here. Finish the game first, then review it.",
});

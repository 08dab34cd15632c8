import { catalogue } from "../../kit/catalogue.js";

/** The review of a game, which judges it move by move. */
export const say = catalogue("connect4-review", {
  heading: "Connect Four review",
  coming: "Working through the game, move by move…",
  // Each argument is the symbol that the review uses for that result.
  legend: "Who stood to win after each move: {win} first player, {loss} second player, {draw} a draw",
  legendWithUnproved:
    "Who stood to win after each move: {win} first player, {loss} second player, {draw} a draw, {unproved} not proved",
  // `side` is a colour or, in the terminal, the letter O or X.
  slip: "Move {move}: {side} played {column}, {change, select, winToDraw {turning a win into a draw} winToLoss {turning a win into a loss} drawToLoss {turning a draw into a loss} other {and lost ground}}. Column {better} was better.",
  moreSlips: "…and {count} more.",
  noSlips: "No move changed the result.",
  noProvedSlips: "No move was proved to change the result.",
  withheld:
    "{count, plural, one {The first move is} other {The first # moves are}} not judged, because you are playing this opening in another game.",
  turningPoint: "Turning point {index} of {count}, before the move",

  stepThroughButton: "Step through",
  previousButton: "Previous",
  nextButton: "Next",
  overviewButton: "Overview",

  // Refusals.
  illegalMove: "Move {move} can't be played.",
  movesAfterEnd: "That game was over at move {move}. Leave out the moves after it.",
  otherSize: "The computer knows 7×6 only, so it can't review this game.",
  noGame: "You have no finished game here to review. You can give the moves of any game: {example}.",
  noMoves: "That game has no moves to review. You can give the moves of any game: {example}.",
  stillPlaying: "That is the position you are still playing here. Finish the game first, then review it.",
});

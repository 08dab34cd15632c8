import { catalogue } from "../../kit/catalogue.js";

/** Connect Four's boards and puzzles. `mover`, `first` and `second` are each a disc followed by a player's name. */
export const say = catalogue("connect4", {
  title: "Connect Four",

  // The parts of a board's heading and move list.
  level: "{level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",
  // `depth` is the number of discs that the player needs to win the puzzle.
  winIn: "win in {depth}",
  line: "{line} in a row",
  colour: "<colour>{side, select, 1 {Red} other {Yellow}}</colour>",
  versus: "{first} v {second}",
  // A translation puts a no-break space before `moves`, so that a long list takes two lines and not three.
  moveList: "Moves: {moves}",
  noMoves: "Moves: none yet",
  howToMove: "Pick a column to drop a disc.",

  played: "{player} played column {column}.",
  toMove: "{mover} to move.",
  thinking: "{mover} is thinking…",
  discsToWin:
    "Win with {discs, plural, =0 {the disc you just dropped} one {# more disc} other {# more discs}}.",
  drawOffered: "{player} offers a draw.",

  drawn: "The board is full: it's a draw.",
  agreed: "The players agreed to a draw.",
  lapsed: "Time ran out while I couldn't reach a player, so the game ended with no loser.",
  unratedVariant: "Unrated: only the usual game is rated.",
  unratedComputer: "Unrated: only games between people are rated.",
  puzzleSolved: "Solved! {player} wins.",
  puzzleAbandoned: "{player} gave up on this puzzle.",
  puzzleMissed: "Not quite: after that move, you can't force a win in {depth}.",
  oneWrongColumn: "One wrong column ends the puzzle.",
  secondTry: "This try is practice, so it won't count in your stats.",
  sharedPuzzle: "{result, select, solved {Solved} other {Missed}}",
  sharedPuzzleWithHint: "{result, select, solved {Solved, with a hint} other {Missed, with a hint}}",

  // A ping, which must make sense without the board.
  pingDrawOffered: "{player}, you have been offered a draw in Connect Four.",

  offerDrawButton: "Offer draw",
  acceptDrawButton: "Accept draw",
  retryButton: "Try again",
  reviewButton: "Review",

  // Labels in a player's records. The first is for old results that were saved without the computer's level.
  recordComputer: "Against the computer",
  recordLevel: "Against {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",
  recordLevelWithHints:
    "Against {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}, with hints",
  recordLevelOnOtherBoards:
    "Against {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}, on other boards",
  recordPuzzles: "Puzzles",
  recordFewestDiscs:
    "fewest discs to beat {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",

  // Refusals.
  noPerfectHere:
    "The perfect level plays only four in a row on 7×6. On this board, the strongest level is hard.",
  columnFull: "Column {column} is full.",
  noSuchColumn: "There is no column {column}. Pick one from 1 to {columns}.",
  tooEarlyToOffer:
    "You can offer a draw once a third of the board is full. That takes {discs, plural, one {# more disc} other {# more discs}}.",
  offeredLately:
    "Your last draw offer was not accepted. You can offer again after {discs, plural, one {# more disc} other {# more discs}}.",
  ownOffer: "You have offered a draw, and only {player} can accept it.",
  noOffer: "Nobody is offering a draw right now.",
  drawNeedsTwo: "You can only agree to a draw in a game for two players.",
  computerPlaysOn: "The computer never agrees to a draw. Keep playing, or resign.",
  stillYourMove: "It's still your move.",
});

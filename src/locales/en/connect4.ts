import { catalogue } from "../../kit/catalogue.js";

/** Connect Four's boards and puzzles. `mover`, `first` and `second` are each a disc followed by a player's name. */
export const say = catalogue("connect4", {
  title: "Connect Four",

  // The parts of a board's heading and move list.
  level: "{level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",
  // `depth` is the number of discs that the player needs to win the puzzle.
  winIn: "win in {depth}",
  colour: "<colour>{side, select, 1 {Red} other {Yellow}}</colour>",
  versus: "{first} v {second}",
  moveList: "Moves: {moves}",
  noMoves: "Moves: none yet",

  played: "{player} played column {column}.",
  toMove: "{mover} to move.",
  thinking: "{mover} is thinking…",
  toMoveAndWin: "{mover} to move and win, with {discs, plural, one {# more disc} other {# more discs}}.",
  drawOffered: "{player} offers a draw, which stands until {opponent} moves.",

  drawn: "The board is full: it's a draw.",
  agreed: "The players agreed to a draw.",
  lapsed: "The clock ran out while a player was out of reach, so the game has lapsed with no loser.",
  unratedSize: "Unrated: only a board of 7 columns and 6 rows is rated.",
  unratedComputer: "Unrated: only games between people are rated.",
  puzzleSolved: "Solved! {player} wins.",
  puzzleAbandoned: "{player} left this one unsolved.",
  puzzleMissed: "Not quite: after that move there is no win in {depth}.",
  secondTry: "Another try at a puzzle is practice, and counts for nothing.",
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
  recordPuzzles: "Puzzles",
  recordFewestDiscs:
    "fewest discs to beat {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",

  // Refusals.
  computerSize: "The computer plays 7×6 only. Leave the size out to play it.",
  columnFull: "Column {column} is full.",
  noSuchColumn: "There is no column {column}: they run from 1 to {columns}.",
  tooEarlyToOffer:
    "A draw can be offered once a third of the board is full, which takes {discs, plural, one {# more disc} other {# more discs}}.",
  offeredLately:
    "Your last offer was passed over. You can make another after {discs, plural, one {# more disc} other {# more discs}}.",
  ownOffer: "You have offered a draw, and only {player} can accept it.",
  noOffer: "No draw is on offer now.",
  computerPlaysOn: "The computer plays every game out, so only a person can agree to a draw.",
  stillYourMove: "It's still your move.",
});

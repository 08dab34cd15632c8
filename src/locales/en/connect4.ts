import { catalogue } from "../../kit/catalogue.js";

/** Challenges, boards and puzzles. `mover`, `first` and `second` are a disc and a player's name. */
export const say = catalogue("connect4", {
  title: "Connect Four",

  // Items on a board.
  level: "{level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",
  slowPace: "slow pace",
  blitzPace: "blitz",
  // A puzzle that takes this many discs.
  winIn: "win in {depth}",
  colour: "<colour>{side, select, 1 {Red} other {Yellow}}</colour>",
  versus: "{first} v {second}",
  moveList: "Moves: {moves}",
  noMoves: "Moves: none yet",

  // `deadline` reads as "in 10 minutes".
  challenged: "{to}, {from} challenges you!",
  openChallenge: "{from} will play anyone. Who's in?",
  challengerMovesFirst: "The challenger moves first.",
  youMoveFirst: "You move first.",
  offerEnds: "The offer ends {deadline}.",
  declined: "{to} declined the challenge from {from}.",
  cancelled: "{from} cancelled the challenge.",
  expired: "The challenge from {from} expired unanswered.",

  played: "{player} played column {column}.",
  toMove: "{mover} to move.",
  timeRunsOut: "Time runs out {deadline}.",
  timeAllowed:
    "{pace, select, blitz {Each player has a minute for their first move, and then 30 seconds a move.} slow {A move may take 3 days.} other {A move may take 10 minutes.}}",
  moreTime: "I was out of reach for part of this turn, so it has another minute.",
  thinking: "{mover} is thinking…",
  toMoveAndWin: "{mover} to move and win, with {discs, plural, one {# more disc} other {# more discs}}.",
  drawOffered: "{player} offers a draw, which stands until {opponent} moves.",
  confirmResign: "Resign this game? To play on, just dismiss this.",

  wins: "{winner} wins!",
  resigned: "{loser} resigned.",
  outOfTime: "{loser} ran out of time.",
  drawn: "The board is full: it's a draw.",
  agreed: "The players agreed to a draw.",
  lapsed: "The clock ran out while a player was out of reach, so the game has lapsed with no loser.",
  unrated:
    "{why, select, size {Unrated: only a board of 7 columns and 6 rows is rated.} lapsed {Unrated: a game that lapses has no result.} other {Unrated: the game ended before both players had moved.}}",
  unratedComputer: "Unrated: only games between people are rated.",
  puzzleSolved: "Solved! {player} wins.",
  puzzleAbandoned: "{player} left this one unsolved.",
  puzzleMissed: "Not quite: after that move there is no win in {depth}.",
  secondTry: "Another try at a puzzle is practice, and counts for nothing.",
  sharedPuzzle: "{result, select, solved {Solved} other {Missed}}",
  sharedPuzzleWithHint: "{result, select, solved {Solved, with a hint} other {Missed, with a hint}}",

  // Notifications, which are read away from the board.
  pingChallenged: "{player}, you have a Connect Four challenge.",
  pingAccepted: "{player}, your Connect Four challenge was accepted.",
  pingYourMove: "{player}, it's your move in Connect Four.",
  pingTimeShort: "{player}, it's your move in Connect Four. Your time runs out {deadline}.",
  pingWonOnTime: "{player} wins at Connect Four on time.",
  pingDrawOffered: "{player}, you have been offered a draw in Connect Four.",
  pingOver: "{player}, your Connect Four game is over.",

  acceptButton: "Accept",
  declineButton: "Decline",
  cancelButton: "Cancel",
  resignButton: "Resign",
  offerDrawButton: "Offer draw",
  acceptDrawButton: "Accept draw",
  confirmResignButton: "Yes, resign",
  retryButton: "Try again",
  rematchButton: "Rematch",
  reviewButton: "Review",
  newChallengeButton: "New challenge",

  // Labels in a player's records. The first is for results that were kept without their level.
  recordComputer: "Against the computer",
  recordLevel: "Against {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",
  recordLevelWithHints:
    "Against {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}, with hints",
  recordPuzzles: "Puzzles",
  recordTournaments: "Tournament titles",
  recordFewestDiscs:
    "fewest discs to beat {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",

  // Refusals.
  noGame: "You aren't in a game of Connect Four here. Start one with {challenge} or {computer}.",
  alreadyChallenged: "That challenge is already waiting for an answer. {show} brings it up.",
  notAccepted: "That challenge has not been accepted yet. {show} brings it up.",
  stillGoing: "Your game is still going. {show} brings it up.",
  // `ending` is a sentence or two on how it ended.
  over: "That game is over. {ending} {show} brings it up.",
  computerSize: "The computer plays 7×6 only. Leave the size out to play it.",
  challengedSelf: "You can't challenge yourself.",
  challengedBot: "{bot} is a bot, and bots can't press my buttons.",
  nobodyElse: "Nobody else can see this chat, so challenge people in a server.",
  tryComputer: "For a game right now, try {computer}.",
  nameOpponent: "At one keyboard, name who is playing you: {example}.",
  ownChallenge: "This is your own challenge. Wait for an answer, or press Cancel.",
  onlyChallengerCancels: "Only {from} can cancel this challenge.",
  meantForAnother: "This challenge is for {to}. Start your own with {open}.",
  openNeedsNoAnswer: "An open challenge needs no answer: leave it for someone else.",
  notYourTurn: "It's not your turn yet: {player} is thinking.",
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

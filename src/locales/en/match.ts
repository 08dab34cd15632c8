import { catalogue } from "../../kit/catalogue.js";

/** Messages for every multiplayer game: challenges, the turn clock, resignations and rematches. */
export const say = catalogue("match", {
  slowPace: "slow pace",
  blitzPace: "blitz",
  optionFirst: "Who moves first. Leave it out to move first yourself",
  optionRated: "Whether the game changes ratings. Leave it out for a rated game where possible",

  // `deadline` is a relative time, such as "in 10 minutes". `from` is the challenger, and `to` is the challenged
  // player.
  challenged: "{to}, {from} challenges you!",
  openChallenge: "{from} wants to play. Anyone can accept.",
  startsWhenFull:
    "The game starts when it is full, or when {organiser} presses Start with at least {fewest} players.",
  challengerMovesFirst: "The challenger moves first.",
  startsOnlyWhenFull: "The game starts when it is full.",
  youMoveFirst: "You move first.",
  challengerMovesLast: "The challenger moves last.",
  randomMovesFirst: "The first player is chosen at random.",
  offerEnds: "The challenge expires {deadline}.",
  declined: "{to} declined the challenge from {from}.",
  cancelled: "{from} cancelled the challenge.",
  expired: "The challenge from {from} expired unanswered.",

  notYourTurn: "It's not your turn yet: {player} is thinking.",
  timeRunsOut: "Time runs out {deadline}.",
  blitzTimes: "Each player has a minute for their first move, and then 30 seconds a move.",
  moreTime: "I was offline for part of this turn, so I added time to the clock.",
  confirmResign: "Resign this game?",
  wins: "{winner} wins!",
  winTogether: "{winners} win!",
  resigned: "{loser} resigned.",
  outOfTime: "{loser} ran out of time.",
  unratedShort: "Unrated: the game ended before two players had moved.",
  rated: "This game is rated.",
  unratedByChoice: "Unrated: this is a friendly game.",
  // The shared result of a daily, for a game that has no text of its own for that.
  shared: "{result, select, won {Solved} other {Missed}}",

  // Pings, which must make sense without the board. `players` is one name or a list of names.
  pingChallenged: "{players}, you have a {title} challenge.",
  pingStarted: "{players}, your game of {title} has started.",
  pingYourMove: "{players}, it's your move in {title}.",
  pingTimeShort: "{player}, it's your move in {title}. Your time runs out {deadline}.",
  pingOutOfTime: "{players}, time ran out for {loser} in your game of {title}.",
  pingOver: "{players}, your game of {title} is over.",

  acceptButton: "Accept",
  declineButton: "Decline",
  cancelButton: "Cancel",
  resignButton: "Resign",
  confirmResignButton: "Yes, resign",
  rematchButton: "Rematch",
  newChallengeButton: "New challenge",
  openButton: "Open challenge",
  showButton: "Show the board",
  gamesButton: "Games here",

  // Refusals.
  // `challenge`, `other` and `start` are commands to type.
  notInGame: "You aren't in a game of {title} here. Start one with {challenge} or {other}.",
  playAlone: "For a game right now, try {start}.",
  alreadyChallenged: "That challenge is already waiting for an answer. Use {show} to see it.",
  notAccepted: "That challenge has not been accepted yet. Use {show} to see it.",
  stillGoing: "Your game is still going. Use {show} to see it.",
  over: "That game is over. Use {show} to see it.",
  challengedSelf: "You can't challenge yourself.",
  challengedBot: "{bot} is a bot, and bots can't press my buttons.",
  nobodyElse: "Nobody else can see this chat, so challenge people in a server.",
  nameOpponent: "You are sharing one keyboard, so name your opponent: {example}.",
  wrongPlayerCount: "This game needs at least {fewest} players and at most {most}, counting you.",
  otherPlayerCount: "You chose a game for {chosen} players, but your challenge has {named}, counting you.",
  slowNeedsPosting:
    "I can't post in this channel by myself, so I could not tell you when it is your move in a slow game. Choose a faster pace, or play where Parlour has been added to the server.",
  ownChallenge: "This is your own challenge. Wait for an answer, or press Cancel.",
  cannotBeRated: "This challenge asks for a rated game, but the game can't be rated.",
  computerUnrated: "Games against the computer are never rated.",
  noRatings: "{title} has no ratings.",
  challengesOff: "{player} has turned off challenges and rematches. They can still join an open challenge.",
  onlyChallengerCancels: "Only {from} can cancel this challenge.",
  meantForAnother: "This challenge is for {to}. Start your own with {open}.",
  openNeedsNoAnswer: "This challenge is open to anyone, so you don't need to decline it.",
  othersStillPlaying:
    "Others are still playing this game. Ask them to end it with {quit}, or wait until they have stopped playing.",
});

import { catalogue } from "../../kit/catalogue.js";

/** The messages of a tournament. A line of its bracket or standings should fit a phone's 42 characters. */
export const say = catalogue("tournament", {
  title: "{title} tournament",
  titles: "Tournament titles",
  command: "Hold a knockout, an arena or a round robin",
  optionFormat: "knockout, arena or round-robin. During a tournament: show, standings, join or leave",
  optionPace: "Time for each move: blitz (the default) is 30 seconds, live is 10 minutes, slow is 3 days",
  optionMinutes: "How many minutes an arena lasts, from {fewest} to {most}. The default is {usual}",
  example: "hold a tournament",
  someMinutes: "a number of minutes",
  noSuchLength: "An arena must last from {fewest} to {most} minutes, and you typed {typed}.",
  startsShortly: "Your tournament game starts shortly. You can move once its board appears.",
  slowArena: "An arena is too short for the slow pace. Choose blitz or live, or hold a knockout.",
  onlyArenasAreTimed: "Only an arena lasts a set time. Leave out the minutes, or hold an arena.",

  format: "{format, select, arena {Arena} knockout {Knockout} other {Round robin}}",
  pace: "{pace, select, blitz {30 seconds a move} slow {3 days a move} other {10 minutes a move}}",
  againButton: "Play again",
  bracketButton: "Full bracket",

  knockoutRules:
    "You play two games against each opponent, and start one each. If the score is tied, you play a decider, and a coin toss picks who starts. If the decider is a draw, the player who went second wins.",
  round: "{players, plural, =2 {Final} =4 {Semi-final} =8 {Quarter-final} other {Round of #}}",
  firstGame: "{round}, game 1 of 2: {first} v {second}.",
  // `score` gives the number of games that each player has won, such as 1–0.
  secondGame: "{round}, game 2 of 2: {first} {score} {second}.",
  decider:
    "{round}, decider: {first} v {second}. A coin toss picked who starts. If this game is a draw, {second} wins the round.",
  tie: "{first} {score} {second}",
  // `first` went through without winning more games, as when `second` left.
  knockedOut: "{first} beat {second}",
  bye: "{player} skips this round",
  // How many of a round's matches have a winner.
  decided: "{decided} of {count} finished",
  leavingKnockout: "If you leave or never make a move, you are out.",

  arenaRules:
    "For {minutes} minutes, you get a new opponent after each game. A win is 2 points and a draw is 1. After two wins in a row, you score double until you stop winning. Games that have started when time runs out still count.",
  arenaGame: "Arena: {first} ({firstPoints}) v {second} ({secondPoints}).",
  points: "{points, plural, one {# point} other {# points}}",
  doubling: "×2",
  paused: "paused",
  removed: "removed",
  // `ends` is a relative time, such as "in 5 minutes".
  endsAt: "New games stop {ends}.",
  leavingArena: "You can join at any time. Press Leave to take a break and keep your points.",
  hasPaused: "{player} gets no new game until they press Join.",
  closing: "Time is up. Games that have started still count.",
  callingOff: "The tournament was called off. Games that have started still count.",
  noWinner:
    "The tournament is over, with no champion. A champion must finish first and win a game in which both players moved.",

  roundRobinRules:
    "Everyone plays everyone once. A game starts as soon as both its players are free. A win is 2 points and a draw is 1.",
  roundRobinGame: "Round robin: {first} v {second}.",
  played: "{played}/{games} games",
  left: "left",
  leavingRoundRobin: "If you leave or never make a move, you lose your remaining games.",
  tieBreak: "Players with equal points are ranked by their games against each other, then by whom they beat.",

  // A player's own board.
  watchButton: "Watch a game",
  lastGameButton: "My last game",
  joined:
    "You have joined. Your games will appear in this message. If you lose it, press Open my board under the standings.",
  lastResult:
    "{result, select, won {You won your last game.} lost {You lost your last game.} other {Your last game was a draw.}}",
  nextGame: "Your next game will appear here.",
  inChannel: "Your game is played in the channel, where everyone can watch.",
  onBreak: "You get no new game until you press Join.",
  noMoreGames: "You have no more games in this tournament.",
  over: "The tournament is over.",
  gameWaiting: "Your tournament game is waiting for you: {players}",

  game: "{first} v {second}",
  wins: "{player} wins the tournament",
  shareTitle: "{players} share the title",
});

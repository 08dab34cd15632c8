import { catalogue } from "../../kit/catalogue.js";

/**
 * The messages of a tournament. Its ranking must fit in one message, so a row may have 50 characters, of which a
 * mention takes 23.
 */
export const say = catalogue("tournament", {
  title: "{title} tournament",
  titles: "Tournament titles",
  command: "Hold a knockout or an arena for up to 64 players",
  optionFormat: "knockout or arena; or show, join or leave for the one that is on",
  optionPace: "blitz, the default, gives 30 seconds a turn, live 10 minutes, and slow 3 days",
  optionMinutes: "How long an arena lasts, from {fewest} to {most}. It is {usual} by default",
  example: "hold a tournament",
  someMinutes: "a number of minutes",
  noSuchLength: "An arena lasts from {fewest} to {most} minutes, so {typed} will not do.",
  startsShortly: "Your tournament game starts shortly. You can move once its board is posted here.",
  slowArena: "An arena is too short for the slow pace. Choose blitz or live, or hold a knockout.",
  timedKnockout: "A knockout lasts until someone has won it. Leave out the minutes, or hold an arena.",

  format: "{format, select, arena {Arena} other {Knockout}}",
  pace: "{pace, select, blitz {30 seconds a move} slow {3 days a move} other {10 minutes a move}}",
  againButton: "Play again",

  knockoutRules:
    "Each tie is two games, with sides swapped. If it is level, there is one decider: its sides are drawn by lot, and a draw sends the second mover through.",
  round: "{players, plural, =2 {Final} =4 {Semi-final} =8 {Quarter-final} other {Round of #}}",
  firstGame: "{round}, game 1 of 2: {first} v {second}.",
  // `score` gives the number of games that each player has won, such as 1–0.
  secondGame: "{round}, game 2 of 2: {first} {score} {second}.",
  decider:
    "{round}, decider: {first} v {second}. The sides were drawn by lot, and {second} wins the tie if this is a draw.",
  tie: "{first} {score} {second}",
  awaitingOpponent: "Through, and waiting: {players}",
  semiFinalists: "Reached the semi-finals: {players}",
  runnerUp: "Runner-up: {players}",
  leavingKnockout: "Each game pings its players. If you leave, or never make a move, you are out.",

  arenaRules:
    "For {minutes} minutes, you are paired again after each game. A win is 2 points and a draw 1, doubled after two wins in a row. Games under way at the end are played out, and count.",
  arenaGame: "Arena: {first} ({firstPoints}) v {second} ({secondPoints}).",
  row: "{place}. {player} · {points, plural, one {# point} other {# points}}",
  doubling: "×2",
  paused: "paused",
  removed: "removed",
  morePlayers: "…and {count, plural, one {# more player} other {# more players}}",
  playing: "Playing now",
  // `ends` is a relative time, such as "in 5 minutes".
  endsAt: "Pairing ends {ends}. Games under way then still count.",
  leavingArena: "Join at any time. Leave pauses you after your game, and keeps your score.",
  hasPaused: "{player} gets no new game until they press Join.",
  closing: "Time is up. The games under way still count.",
  callingOff: "The tournament was called off. The games under way still count.",
  noWinner: "The tournament is over, with no champion. Nobody won the title on the board.",

  game: "{first} v {second}",
  moreGames: "…and {count, plural, one {# more game} other {# more games}}: {list}",
  wins: "{player} wins the tournament",
  shareTitle: "{players} share the title",
});

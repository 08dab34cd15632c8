import { catalogue } from "../../kit/catalogue.js";

/** The messages of a race. A row of its standings follows a name, and should fit a phone's 42 characters. */
export const say = catalogue("race", {
  title: "{title} race",
  won: "Races won",
  command: "Race others on the same board",
  optionLevel: "easy, medium or hard. During a race: show, standings, join or leave",
  example: "start a race: everyone gets the same board, and the fewest moves wins",

  openButton: "Open my board",
  againButton: "Race again",

  terms:
    "Everyone gets their own copy of the same board, and {minutes, plural, one {# minute} other {# minutes}} to solve it with no hints.",
  scoring: "Fewest moves wins. In a tie, the faster player wins. Your time starts when you open your board.",
  go: "The race is on! Press Open my board.",
  // `ends` is a relative time, such as "in 5 minutes".
  racing: "The race ends {ends}.",
  closing: "Time is up, and the results are on their way.",
  wins: "{player} wins the race!",
  deadHeat: "The race is a tie for first place!",
  noWinner: "The race is over, and nobody solved the board.",
  parWas: "Par was {par}.",

  // The row of a racer who has finished. It ends with their time, such as 1:07.3.
  solvedRow: "{moves, plural, one {# move} other {# moves}} in {minutes}:{seconds, number, ::00 .0}",
  playingRow: "playing, {moves, plural, one {# move} other {# moves}}",
  outOfTime: "out of time",
  gaveUp: "gave up",
  unopened: "not started",

  // These appear on each racer's private board.
  label: "race",
  boardTerms: "The race ends {ends}.",
  seeTable: "See the race's message in the channel for everyone's results.",
  timeIsUp: "<b>Time is up.</b> The race ended before you solved this board.",

  notStarted: "The race has not started, so there is no board yet.",
  notRacing: "You are not in this race. You can join the next one.",
});

import { catalogue } from "../../kit/catalogue.js";

/**
 * The messages of a race. Thirty rows of results must fit in one message, so a row may have 60 characters, of
 * which a mention takes 23.
 */
export const say = catalogue("race", {
  title: "{title} race",
  won: "Races won",
  command: "Race others on the same board",
  optionLevel: "easy, medium or hard, or what to do in the race here, such as join or show",
  example: "opens a race: everyone gets the same board, and fewest moves wins",

  openButton: "Open my board",
  againButton: "Race again",

  terms:
    "Everyone gets the same board privately, with no hints and {minutes, plural, one {# minute} other {# minutes}} to solve it.",
  scoring: "Fewest moves wins, then the shortest time from opening your board.",
  go: "The race is on, {players}! Press Open my board.",
  // `ends` is a relative time, such as "in 5 minutes".
  racing: "The race ends {ends}.",
  closing: "Time is up, and the results are on their way.",
  wins: "{player} wins the race!",
  deadHeat: "The race is a dead heat, and everyone in first place wins!",
  noWinner: "The race is over, and nobody solved the board.",
  parWas: "Par was {par}.",

  // The row of a racer who has finished. It ends with their time, such as 1:07.3.
  solvedRow:
    "{place}. {player} · {moves, plural, one {# move} other {# moves}} in {minutes}:{seconds, number, ::00 .0}",
  playingRow: "{player} · playing, {moves, plural, one {# move} other {# moves}}",
  outOfTime: "Out of time: {players}",
  gaveUp: "Gave up: {players}",
  unopened: "Not opened: {players}",

  // These appear on each racer's private board.
  label: "race",
  boardTerms: "The race ends {ends}.",
  seeTable: "The race's table in the channel shows how everyone did.",
  timeIsUp: "<b>Time is up.</b> The race ended before you solved this board.",

  notStarted: "The race has not started, so there is no board yet.",
  notRacing: "You are not in this race. You can join the next one.",
});

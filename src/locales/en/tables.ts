import { catalogue } from "../../kit/catalogue.js";

/** The rankings of the daily puzzles: `/parlour today`, `/parlour week` and the summary that is posted each morning. */
export const say = catalogue("tables", {
  todayHeading: "<b>Today's dailies</b> · {date}",
  weekHeading: "<b>This week's dailies</b> · from Monday {date}",
  digestHeading: "<b>Yesterday's dailies</b> · {date}",

  // Each of these follows a player's name in a ranking, and gives their result.
  overPar: "{over, plural, =0 {on par} other {# over par}}",
  farOverPar: "far over par",
  withHints: "{result}, with hints",
  unsolved: "not solved",

  others: "{others, plural, one {# more player} other {# more players}}",
  // This ends a list of players who have the same score, as in "Ann, Ben and 3 others".
  equals: "{others, plural, one {# other} other {# others}}",

  notPlayed: "You have not played it yet",
  begun: "You have begun it",
  yourResult: "You: {result}",
  yourPlace: "You: {result}, {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players}",
  placeSoFar: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players} here so far",
  tooLate: "This daily was finished after the next day had ended, so it earns no points and no streak.",

  crowned: "The crown goes to {players}, with {points}.",
  lastWeek: "Last week went to {players}, with {points}.",
  serverStreak: "Server streak: {days, plural, one {# day} other {# days}}",
  nobodyThisWeek: "Nobody here has finished a daily this week.",
  // `time` is a relative time, such as "in 3 hours".
  nextDailies: "The next dailies come {time}, at midnight in {zone}.",
  weekEnds: "The week ends {time}.",
  readyToday: "Today's are ready.",
});

import { catalogue } from "../../kit/catalogue.js";

/** The rankings of the daily puzzles: `/parlour today`, `/parlour week` and the summary that is posted each day. */
export const say = catalogue("tables", {
  todayHeading: "Today's dailies · {date}",
  weekHeading: "Dailies · week of {date}",
  digestHeading: "Yesterday's dailies · {date}",

  // Each of these follows a player's name in a ranking, and gives their result.
  overPar: "{over, plural, =0 {on par} other {# over par}}",
  farOverPar: "far over par",
  withHints: "{result} (hints)",
  unsolved: "not solved",

  players: "{players, plural, one {# player} other {# players}}",
  others: "{others, plural, one {# more player} other {# more players}}",
  // This ends a list of players who have the same score, as in "Ann, Ben and 3 others".
  equals: "{others, plural, one {# other} other {# others}}",

  notPlayed: "You have not played it yet",
  begun: "You have started it",
  yourResult: "You: {result}",
  yourPlace: "You: {result}, {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players}",
  yourPlaceToday: "You: {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players}",
  placeSoFar: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players} here so far",
  tooLate: "You finished this daily more than a day late, so it earns no points and no streak.",

  crowned: "The crown goes to {players}, with {points}.",
  lastWeek: "Last week went to {players}, with {points}.",
  weekWinners: "{winners, plural, =1 {Winner of the week} other {Winners of the week}}",
  serverStreak: "Server streak: {days, plural, one {# day} other {# days}}",
  nobodyThisWeek: "Nobody here has finished a daily this week.",
  // `time` is a relative time, such as "in 3 hours".
  nextDailies: "New dailies {time}, at midnight in {zone}.",
  weekEnds: "The week ends {time}.",
  readyToday: "Play today's dailies:",

  dailiesMenu: "Choose a daily",
  otherDailiesMenu: "Play another daily",
  // This button turns to that page.
  pageButton: "Page {page} of {pages}",
});

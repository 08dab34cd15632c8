import { catalogue } from "../../kit/catalogue.js";

/** The list of a channel's matches, and watching one of them. */
export const say = catalogue("watching", {
  heading: "{count, plural, one {# game} other {# games}} of {title} here",
  versus: "{first} v {second}",
  // The line under the players' names in the list of matches. A link follows it, so keep it short.
  game: "{moves, plural, one {# move} other {# moves}}, {mover} to move",
  gameWithoutTurns: "{moves, plural, one {# move} other {# moves}}",
  page: "Page {page} of {pages}",
  noGames: "Nobody is playing a match of {title} here right now.",
  // `board` is a link to the message in which the match is being played.
  playedAt: "Go to the game: {board}",
  notPlaying: "{player} isn't playing a match of {title} here.",

  refreshButton: "Refresh",
  previousButton: "Previous",
  nextButton: "Next",
  playerMenu: "Watch someone",
});

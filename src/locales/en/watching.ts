import { catalogue } from "../../kit/catalogue.js";

/** The list of a channel's matches, and watching one of them. */
export const say = catalogue("watching", {
  heading: "{count, plural, one {# game} other {# games}} of {title} here",
  versus: "{first} v {second}",
  // One row in the list of matches, which is followed by a link. Eight rows must fit in a message, so keep it short.
  game: "{players}: {moves, plural, one {# move} other {# moves}}, {mover} to move.",
  gameWithoutTurns: "{players}: {moves, plural, one {# move} other {# moves}}.",
  page: "Page {page} of {pages}.",
  noGames: "Nobody has a match of {title} here just now.",
  // `board` is a link to the message in which the match is being played.
  playedAt: "The players' board: {board}",
  notPlaying: "{player} isn't playing anyone at {title} here.",

  refreshButton: "Refresh",
  previousButton: "Previous",
  nextButton: "Next",
  playerMenu: "Watch someone",
});

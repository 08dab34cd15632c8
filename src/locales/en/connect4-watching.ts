import { catalogue } from "../../kit/catalogue.js";

/** The list of a channel's games, and watching one of them. */
export const say = catalogue("connect4-watching", {
  heading: "{count, plural, one {# game} other {# games}} of Connect Four here",
  // A link to its board follows. Eight of these must fit in a message, so it has to be short.
  game: "{first} v {second}: {moves, plural, one {# move} other {# moves}}, {mover} to move.",
  page: "Page {page} of {pages}.",
  noGames: "No two people are playing Connect Four here just now.",
  // `board` is a link.
  playedAt: "The players' board: {board}",
  notPlaying: "{player} isn't playing anyone at Connect Four here.",

  refreshButton: "Refresh",
  previousButton: "Previous",
  nextButton: "Next",
  playerMenu: "Watch someone",
});

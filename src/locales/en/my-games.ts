import { catalogue } from "../../kit/catalogue.js";

/** `/parlour games`, and the question of which of a player's two games a typed move is for. */
export const say = catalogue("my-games", {
  command: "Your unfinished games in every channel",
  heading: "You have {count, plural, one {# unfinished game} other {# unfinished games}}",
  none: "You have no unfinished games.",
  against: "{title} against {players}",
  // The line under a game's name. A link follows it, so keep it short.
  yourMove: "Your move",
  yourAnswer: "Waiting for your answer",
  theirMove: "{player} to move",
  notStarted: "Waiting for players",
  openMenu: "Open a game here",

  whichGame:
    "You have more than one game of {title} here. Is {typed} for your {game, select, slow {slow game} other {solo game}}?",
  thisGameButton: "Yes",
  otherGameButton: "No, show my other game",
});

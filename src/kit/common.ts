import { catalogue } from "./catalogue.js";

/** Messages that several games use. They are here because `kit` uses them too, and imports no other folder. */
export const common = catalogue("common", {
  someone: "someone",
  daily: "daily {date}",
  earned: "+{points, plural, one {# point} other {# points}}",
  challengedRecently:
    "You challenged {player} recently, and they have not accepted. You can challenge them again {when}. They can still challenge you.",
  notYours:
    "Only people who have played in this game can {action, select, undo {undo a move} quit {quit it} other {restart it}}. After 15 minutes with no moves, anyone can.",
  noGame: "No game of {title} is going here. Start one with {start}.",
  over: "That game is over. Start another with {start}.",
  startGame: "Start a game",
  giveUp: "Give up",
  confirmGiveUp: "Yes, give up",
  askToQuitDaily: "Give up this daily? Only your first attempt counts.",
  confirmRestart: "Yes, start again",
  keepPlaying: "Keep playing",
  playAgain: "Play again",
  optionLine: "What to do. Leave it out to start a game, or to see yours",
  hint: "Hint",
  undo: "Undo",
  fewestOverPar: "fewest moves over par",
});

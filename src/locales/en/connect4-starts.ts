import { catalogue } from "../../kit/catalogue.js";

/** The buttons and menus that start a game of Connect Four. */
export const say = catalogue("connect4-starts", {
  termsButton: "Other size or pace",
  seatsOption: "A game for {seats} players",
  dailyButton: "Daily puzzle",
  // `depth` is the number of discs that the player needs to win the puzzle.
  puzzleButton: "Win in {depth}",
  computerButton: "Play the computer",
  levelButton: "Play {level, select, easy {easy} medium {medium} hard {hard} other {perfect}}",

  opponentMenu: "Challenge someone",
  computerMenu: "Play the computer",
  moreMenu: "Puzzles, tournaments and more",
  computerOption:
    "{level, select, easy {Easy} medium {Medium} hard {Hard} other {Perfect}}, {first, select, me {you move first} other {the computer moves first}}",

  backButton: "Back",
  termsHeading: "A Connect Four challenge",
  terms:
    "The board has {columns} columns and {rows} rows, and a turn lasts up to {pace, select, slow {3 days} blitz {30 seconds} other {10 minutes}}.",
  termsNextStep:
    "Change the size or pace if you like. Then pick an opponent, or press Open challenge to play anyone.",
  length: "{side, select, columns {{count} columns} other {{count} rows}}",
  paceButton: "{pace, select, slow {Slow pace} blitz {Blitz pace} other {Live pace}}",
});

import { catalogue } from "../../kit/catalogue.js";

/** `/connect4` and its help. */
export const say = catalogue("connect4-command", {
  // Descriptions in Discord's command menu, of at most 100 characters.
  command: "Connect Four, against a friend or the computer",
  commandChallenge: "Challenge someone",
  commandOpen: "Offer a game to anyone in the channel",
  commandComputer: "Play the computer, on 7x6",
  commandDrop: "Drop a disc",
  commandShow: "Post the board again, or watch someone's game privately",
  commandGames: "List the games that people are playing in this channel",
  commandDraw: "Offer a draw, or accept your opponent's offer",
  commandResign: "Give up your game, or withdraw your challenge",
  commandHint: "Against the computer, see privately where each column leads",
  commandReview: "See where a 7x6 game was won and lost",
  commandPuzzle: "Find the forced win",
  optionOpponent: "Who to play",
  optionPlayer: "Whose game to watch",
  optionSize: "Columns first, such as 8x7. The usual board is 7x6",
  optionPace: "live gives 10 minutes a turn, slow 3 days, and blitz 30 seconds",
  optionLevel: "How well it plays",
  optionFirst: "Who moves first",
  optionColumn: "Counted from 1 at the left, or a letter from a",
  optionMoves: "The columns played, such as 4453 or ddec, or a link to them. Leave it out for your last game",
  optionKind: "win in 2, win in 3, win in 4 or daily",

  summary: "Four in a row, against a friend or a computer that can play perfectly.",
  rules:
    "Take turns dropping discs. The first to line up four, across, down or on a slant, wins. A turn lasts up to 10 minutes, or 3 days at the slow pace, or 30 seconds in blitz.",

  // Each of these follows an example command in the help, and explains it or names its alternatives.
  exampleChallenge: "challenge someone",
  exampleOpen: "play whoever accepts",
  exampleComputer: "or easy, medium, perfect",
  exampleDrop: "or press the column's button",
  exampleHint: "against the computer",
  exampleReview: "see where your last game turned",
  examplePuzzle: "or win in 2, 3 or 4",

  // These name what was expected when a line cannot be read.
  aSize: "a size such as 8x7",
  aColumn: "a column number",
  aMoveList: "the columns played, such as 4453",

  noSuchSize:
    "{typed} gives a size I don't have: a board has {fewestColumns} to {mostColumns} columns and {fewestRows} to {mostRows} rows, columns first.",
  computerSize: "{typed} won't do: the computer plays 7×6 only.",
  linkWithoutMoves: "I can't find a game in that link. It needs the columns played, as in {example}.",
  noSuchPuzzle: "{typed} is not a puzzle I have: they are wins in 2, 3 or 4.",
});

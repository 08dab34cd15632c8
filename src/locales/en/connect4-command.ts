import { catalogue } from "../../kit/catalogue.js";

/** `/connect4` and its help. */
export const say = catalogue("connect4-command", {
  // Descriptions in Discord's command menu, of at most 100 characters.
  command: "Connect Four, against a friend or the computer",
  commandChallenge: "Challenge someone",
  commandOpen: "Offer a game to anyone in the channel",
  commandComputer: "Play the computer",
  commandDrop: "Drop a disc",
  commandShow: "Post the board again, or watch someone's game privately",
  commandGames: "List the games that people are playing in this channel",
  commandDraw: "Offer a draw, or accept your opponent's offer",
  commandResign: "Give up your game, or withdraw your challenge",
  commandHint: "Against the computer on 7x6, see privately where each column leads",
  commandReview: "See where a 7x6 game was won and lost",
  commandPuzzle: "Solve a puzzle: find the moves that win",
  optionOpponent: "Who to play",
  optionPlayer: "Whose game to watch",
  optionSize: "Columns first, such as 8x7. The usual board is 7x6",
  optionLine: "How many discs in a row win",
  optionPlayers: "How many people play, counting you",
  optionPace: "live gives 10 minutes a turn, slow 3 days, and blitz 30 seconds",
  optionLevel: "How well it plays",
  optionFirst: "Who moves first",
  optionColumn: "The column: 1, 2, 3… from the left, or a, b, c…",
  optionMoves: "The columns played, such as 4453 or ddec, or a link to them. Leave it out for your last game",
  optionKind: "win in 2, win in 3, win in 4 or daily. Leave it out for a run that gets harder",

  summary: "Four in a row, against a friend or a computer that can play perfectly.",
  rules:
    "Take turns dropping a disc into a column. The first to get four in a row wins: across, down or diagonally. You have 10 minutes for each move (3 days at the slow pace, 30 seconds in blitz).",

  // Each of these follows an example command in the help, and explains it or names its alternatives.
  exampleChallenge: "challenge someone",
  exampleOpen: "play whoever accepts first",
  exampleComputer: "play the computer: easy, medium, hard or perfect",
  exampleDrop: "drop a disc, or press the column's button",
  exampleHint: "get a hint against the computer",
  exampleReview: "see the mistakes in your last game",
  examplePuzzle: "today's puzzle, or choose win in 2, 3 or 4",

  // These name what was expected when a line cannot be read.
  aSize: "a size such as 8x7",
  aColumn: "a column number",
  aMoveList: "the columns played, such as 4453",

  noSuchSize:
    "I don't have the size {typed}. A board has {fewestColumns} to {mostColumns} columns and {fewestRows} to {mostRows} rows. Put the columns first.",
  noSuchLine: "A winning line can't be {typed} discs long.",
  noSuchPlayerCount: "The number of players can't be {typed}.",
  lineTooLong:
    "A line of {line} doesn't fit on a {columns}×{rows} board. Choose a bigger board or a shorter line.",
  chosenTwice: "Give the size, the line and the number of players only once each.",
  linkWithoutMoves: "I can't find a game in that link. It needs the columns played, as in {example}.",
  noSuchPuzzle: "I don't have the puzzle {typed}. Choose win in 2, 3 or 4.",
});

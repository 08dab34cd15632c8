import { catalogue } from "../../kit/catalogue.js";

/** Pinch's messages. "Par" is the fewest moves that solve a board. */
export const say = catalogue("pinch", {
  title: "Pinch",

  // Short labels in a board's heading and status line.
  level: "{level, select, easy {easy} medium {medium} other {hard}}",
  moveCount: "{moves, plural, one {{moves} move} other {{moves} moves}}",
  par: "par {par}",
  // `move` is an arrow and a position, such as ▲3. For a screen reader it is `moveInWords`.
  lastMove: "last {move}",
  hinted: "hinted",

  // These replace the chart for screen readers. "Minus" is written out, because a screen reader may skip a minus sign.
  cellIs: "Cell {position} is {value}.",
  cellIsMinus: "Cell {position} is minus {value}.",
  moveInWords: "{direction, select, up {up at {position}} other {down at {position}}}",

  howToPlay:
    "Make every cell 0. {up} adds 2 to cell 1, and 1 to each cell next to it. {down} subtracts the same.",
  perfect: "Perfect!",
  youDidIt: "You did it!",
  solved:
    "<b>Solved in {moves, plural, one {{moves} move} other {{moves} moves}}</b>, {over, plural, =0 {exactly on par} other {{over} over par}}!",
  solvedWithHints:
    "<b>Solved in {moves, plural, one {{moves} move} other {{moves} moves}}</b>, {over, plural, =0 {exactly on par} other {{over} over par}}, with hints.",
  startsFlat: "<b>Solved</b> already: every cell starts at 0.",
  unfinished: "You left this board unfinished.",
  sharedUnfinished: "Left unfinished after {moves, plural, one {{moves} move} other {{moves} moves}}.",
  sharedUnfinishedWithHints:
    "Left unfinished after {moves, plural, one {{moves} move} other {{moves} moves}}, with hints.",
  unsolvable: "This board <b>cannot be solved</b>.",
  // `changed` is a list of `changedCell`.
  nearestSolvable: "Start with {changed} instead.",
  changedCell: "cell {position} at {value}",
  playNearest: "To do that, use {start}.",
  replayed: "You have played this board before, so it earns no points.",

  everyMoveCounts: "Every move counts, even if you undo or restart.",
  noHintsInRace: "There are no hints in a race.",
  noHintsOnCopy:
    "This board is too close to your race board. You can get hints for it when the race ends, {ends}.",
  nearDaily:
    "This board is too close to the daily for {date}, so it has no hints until you have played that daily.",
  nearLiveBoard:
    "This board is too close to another board that you are still playing. Finish that board, then try again.",
  noSecondGo: "You get only one attempt in a race. You can play this board again when the race ends, {ends}.",

  hintMove:
    "{direction, select, up {Pinch <b>up at {position}</b>.} other {Pinch <b>down at {position}</b>.}}",
  hintDistance: "You can finish in {moves, plural, one {{moves} move} other {{moves} moves}} from here.",
  hintCost: "You used a hint, so this board earns half the points.",
  hintCostDaily: "You used a hint, so you will rank below players who solve this daily without one.",

  levelButton: "{level, select, easy {Easy} medium {Medium} hard {Hard} other {Daily}}",
  raceMenu: "Race your friends",
  raceButton: "{level, select, easy {Easy race} medium {Medium race} other {Hard race}}",
  ownBoardButton: "Your own board",
  // Discord limits a modal's title and label to 45 characters.
  ownBoardTitle: "Your own Pinch board",
  ownBoardLabel: "Up to {most} numbers, such as 3 2 0 1",
  restartButton: "Restart",
  sameBoardButton: "Same board",
  showButton: "Show my board",
  pinchMenu: "{direction, select, up {Pinch a cell up} other {Pinch a cell down}}",
  pinchOption:
    "{direction, select, up {Up at {position}, now {value}} other {Down at {position}, now {value}}}",
  nearestButton: "Nearest solvable board",
  harderButton: "{level, select, medium {Try medium} other {Try hard}}",

  // The questions that ask for confirmation before a button ends or resets a board.
  askToQuit: "Give up this board?",
  askToQuitRace: "Give up the race? You cannot try again.",
  askToRestartRace: "Put this board back to its start? In a race, your moves so far still count.",
  askToRestart: "Put this board back to its start, and lose your moves?",
  askToRestartDaily: "Put this board back to its start? On a daily, your moves so far still count.",
  askToMend: "Switch to the nearest solvable board? You will lose your moves on this one.",
  confirmMendButton: "Yes, change boards",

  // Refusals.
  alreadySolvable: "Your board can already be solved. See it again with {show}.",
  alreadyAtStart: "This board is already at its start. Make a move, such as {example}.",
  noSuchPosition:
    "There is no position {position}. {cells, plural, =1 {The only position is 1} other {Pick a position from 1 to #}}, as in {example}.",
  nothingToUndo: "There is nothing to undo yet. Make a move, such as {example}.",
  undoLimit:
    "Undo goes back only {most, plural, one {# move} other {# moves}}. Pinch the other way instead, or ask for {hint}.",
  tooManyCells: "{typed} has {cells, plural, one {# cell} other {# cells}}, and the limit is {most}.",

  // These complete the error message for a line that could not be parsed, as in "Add a position counted from 1".
  aCellList: "a list of numbers such as 3 2 0 1",
  aPosition: "a position counted from 1",

  // Descriptions in Discord's command menu. Discord limits each to 100 characters.
  command: "A puzzle for one: turn every number into 0",
  commandStart: "Start a board",
  commandUp: "Add 2 to a cell and 1 to its neighbours",
  commandDown: "Take 2 from a cell and 1 from its neighbours",
  commandUndo: "Take back your last move",
  commandRestart: "Play the same board from its start",
  commandHint: "Get a hint for your next move",
  commandShow: "Show your board again",
  commandQuit: "Give up your board",
  optionBoard: "easy, medium, hard, daily, or your own numbers such as 3 2 0 1",
  optionPosition: "Which cell, counted from 1",

  summary: "Turn every number into 0 in as few moves as you can.",
  rules:
    "Make every cell 0. Pinching a cell up adds 2 to it, and 1 to each cell next to it. Pinching it down subtracts the same.",
  rulesExample:
    "Pinching cell 3 up turns {before} into {after}. Par is the fewest moves that can solve the board. On harder boards, the obvious move is often wrong.",

  // On the help page, each of these follows an example command and says what that command does.
  exampleEasy: "starts an easy board (or try medium or hard)",
  exampleDaily: "starts today's board, the same for everyone",
  exampleOwn: "starts a board of your own",
  exampleUp: "pinches the third cell up",
  exampleDown: "pinches the first cell down",
  exampleUndo: "takes back a move",
  exampleRestart: "puts the board back as it began",
  exampleHint: "shows a best move, but halves your points",
});

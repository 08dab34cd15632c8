import { catalogue } from "../../kit/catalogue.js";

/** Pinch's messages. "Par" is the fewest moves that solve a board, and a board is "flat" when every cell is 0. */
export const say = catalogue("pinch", {
  title: "Pinch",

  // Short labels in a board's heading and status line.
  level: "{level, select, easy {easy} medium {medium} other {hard}}",
  moveCount: "{moves, plural, one {{moves} move} other {{moves} moves}}",
  par: "par {par}",
  // `move` is an arrow and a position, such as ▲3. For a screen reader it is `moveInWords`.
  lastMove: "last {move}",
  hinted: "hinted",
  scale: "Scale: a block stands for {unit, number} or less.",

  // These replace the chart for screen readers. "Minus" is written out, because a screen reader may skip a minus sign.
  cellIs: "Cell {position} is {value}.",
  cellIsMinus: "Cell {position} is minus {value}.",
  moveInWords: "{direction, select, up {up at {position}} other {down at {position}}}",

  howToPlay:
    "Make every cell 0. A pinch moves one cell by 2 and its neighbours by 1. For cell 1, that is {up} or {down}.",
  solved:
    "<b>Solved in {moves, plural, one {{moves} move} other {{moves} moves}}</b>, {over, plural, =0 {exactly on par} other {{over} over par}}!",
  solvedWithHints:
    "<b>Solved in {moves, plural, one {{moves} move} other {{moves} moves}}</b>, {over, plural, =0 {exactly on par} other {{over} over par}}, with hints.",
  startsFlat: "<b>Solved</b> already: this board starts flat.",
  unfinished: "You left this board unfinished.",
  sharedUnfinished: "Left unfinished after {moves, plural, one {{moves} move} other {{moves} moves}}.",
  sharedUnfinishedWithHints:
    "Left unfinished after {moves, plural, one {{moves} move} other {{moves} moves}}, with hints.",
  unsolvable: "This board <b>cannot be solved</b>, however you pinch it.",
  // `changed` is a list of `changedCell`.
  nearestSolvable: "The nearest solvable start is {cells}, with {changed} changed.",
  changedCell: "cell {position}",
  playNearest: "Play that one with {start}.",
  replayed: "The same board again, for no points this time.",
  restarted: "Back to the start.",

  everyMoveCounts: "Every move counts, even if you undo it.",
  undoneStillCounts: "Taken back. The move still counts.",
  restartedStillCounts: "Back to the start. Your moves so far still count.",
  noHintsInRace: "There are no hints in a race.",
  noHintsOnCopy: "This board gives away your race's, so it has no hints until that race's deadline, {ends}.",
  nearDaily:
    "This board is too close to the daily for {date}, so it has no hints until you have played that daily.",
  nearLiveBoard:
    "This board is too close to another board that you are still playing. Finish that board, then try again.",
  noSecondGo: "A race gives you one go. You can play this board again after its deadline, {ends}.",

  hintMove:
    "{direction, select, up {Pinch <b>up at {position}</b>.} other {Pinch <b>down at {position}</b>.}}",
  hintDistance: "You are {moves, plural, one {{moves} move} other {{moves} moves}} from flat.",
  hintCost: "With hints, this board earns half its points.",
  hintCostDaily: "With hints, a daily ranks below those solved without.",

  levelButton: "{level, select, easy {Easy} medium {Medium} hard {Hard} other {Daily}}",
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
  askToQuitDaily: "Give up today's board? Only your first attempt counts.",
  askToQuitRace: "Give up the race? You get no second go.",
  askToRestartRace: "Put this board back to its start? In a race, your moves so far still count.",
  askToRestart: "Put this board back to its start, and lose your moves?",
  askToRestartDaily: "Put this board back to its start? On a daily, your moves so far still count.",
  askToMend: "Leave this board and your moves, for the nearest that can be solved?",
  confirmMendButton: "Yes, change boards",

  // Refusals.
  alreadySolvable: "Your board is solvable as it is. See it again with {show}.",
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
  command: "A puzzle for one: pinch a row of numbers flat",
  commandStart: "Start a board",
  commandUp: "Add 2 to a cell and 1 to its neighbours",
  commandDown: "Take 2 from a cell and 1 from its neighbours",
  commandUndo: "Take back your last move",
  commandRestart: "Play the same board from its start",
  commandHint: "Learn a move of a shortest solution",
  commandShow: "Show your board again",
  commandQuit: "Leave your board",
  optionBoard: "easy, medium, hard, daily, or your own numbers such as 3 2 0 1",
  optionPosition: "Which cell, counted from 1",

  summary: "Pinch a row of numbers flat in as few moves as you can.",
  rules:
    "Make every cell 0. Pinching a cell up adds 2 to it and 1 to each neighbour, and pinching it down takes the same away.",
  rulesExample:
    "Up at 3 turns {before} into {after}. Par is the fewest moves that will do. On harder boards, the obvious move is often wrong.",

  // On the help page, each of these follows an example command and says what that command does.
  exampleEasy: "deals a board; so do medium and hard",
  exampleDaily: "deals today's board, the same for everyone",
  exampleOwn: "starts a board of your own",
  exampleUp: "pinches the third cell up",
  exampleDown: "pinches the first cell down",
  exampleUndo: "takes back a move",
  exampleRestart: "puts the board back as it began",
  exampleHint: "names a best move, for half the points",
});

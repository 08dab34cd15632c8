import { catalogue } from "../../kit/catalogue.js";

/**
 * The messages of `/climb`: all of the game Binary Tree World, and the buttons and headings of The Sleeping
 * Tree, whose story is in games/climb/prose.
 */
export const say = catalogue("climb", {
  title: "The Sleeping Tree",

  // The command and its help
  description: "Explore an ancient tree, and wake it",
  whatOption: "What to do, in your own words: {lines}",
  summary: "Explore an ancient tree and wake it, alone or with the whole channel.",
  rules:
    "An ancient tree is asleep. It will wake when its <b>golden bud</b> stands higher than all the <b>canopy</b>. Reshape it: <b>graft</b> a cutting, <b>bend</b> a supple fork, or <b>cut</b> a limb and graft it elsewhere. Climbing is free, and only deeds are moves. Press the buttons, or type in your own words. Anyone in the channel may join in.",
  // `small`, `large`, `right` and `down` are words to type, and stay English.
  exampleStart: "starts a game; you can add small or large",
  exampleClimb: "climbs left; right and down work too",
  exampleChain: "does several things in one go",
  examplePreview: "shows what a deed would do, for free",
  exampleHint: "tells you the best next move",
  exampleDaily: "plays today's tree, privately",
  exampleClassic: "plays the classic game, Binary Tree World",

  // Buttons
  sizeButton: "{size, select, small {Small} medium {Medium} other {Large}}",
  dailyButton: "Daily",
  classicButton: "Binary Tree World",
  leftButton: "Left",
  rightButton: "Right",
  downButton: "Down",
  meditateButton: "Meditate",
  mapButton: "Back to the tree",
  deedsMenu: "Do a deed, or preview one",
  previewMenu: "Preview a deed, for free",
  previewOption: "Preview: {deed}",
  stuckOption: "Can I still win?",
  doItButton: "Do it",
  meditateMenu: "Meditate for a time of your choice",
  meditateOption: "{seconds, plural, one {# second} other {# seconds}}",
  quitButton: "Quit",
  confirmQuitButton: "Yes, quit",
  undoSeveralButton: "Undo {moves}",
  anotherTreeButton: "New tree",
  sameTreeButton: "Same tree",
  biggerTreeButton: "A bigger tree",
  nextTreeButton: "Next tree",
  nextLessonButton: "Next lesson",
  lessonButton: "Lesson first",
  rulesButton: "Rules",
  playDailyButton: "Play the daily",
  replayButton: "Shortest win",
  earlierButton: "Back",
  laterButton: "Next",

  // The questions that ask for confirmation before a button ends a game
  askToQuit: "Give up this climb for everyone?",
  askToQuitClassic: "End this game for everyone, and see where you are in the tree?",

  // Replies to a command that was only partly understood. `yes` and `line` are words to type, and stay English.
  didYouMean: "Did you mean {line}? Nothing has happened yet: press it, or say {yes}.",
  whichDidYouMean: "Did you mean {lines}?",
  askToReplace: "That would throw away this climb. Say {yes} to go ahead with {line}.",
  unknownWord: "I don't know the word {typed}.",
  lostAt: "I stopped understanding at {typed}.",
  nothingToDo: "I didn't find a command in that.",
  tryThese: "You could try {lines}.",
  slip: "If that was a mistake, {undo} takes it back.",
  noCompass: "There are no compass directions here. You can go left, right or down.",
  tooManyOrders: "That is {count} commands, and a line may chain {most} at most. Send it in two parts.",
  notASeed: "{typed} is not a seed from 0 to 999999999.",
  hasOwnSize:
    "{typed} does not fit, since the {kind, select, daily {daily} other {classic}} tree has its own size and seed.",
  contradicts: "{typed} contradicts an earlier word.",

  // Binary Tree World
  classicWelcome: "Welcome to Binary Tree World.",
  classicOpening: "You are at the root of an ancient binary tree.",
  seeNode: "You see a binary node.",
  seeLeaf: "You see a leaf.",
  cannotClimbUp: "You cannot climb any further.",
  alreadyAtRoot: "You are already at the root.",
  cannotClimbDown: "You cannot climb down any further.",
  closeEyes: "You close your eyes and focus on your surroundings.",
  openEyes: "You open your eyes.",
  notUnderstood: "I'm sorry, I do not understand.",
  noUseForWord: "There is no use for {typed} here.",
  secondsOutOfRange: "{typed} is not from one to nine.",
  quitAccepted: "Okay.",
  endedHere: "You ended the game over here:",
  // These replace the drawing of the tree for screen readers.
  treeInWords: "The root forks into two binary nodes, and each of those into two leaves.",
  youAreAt:
    "{path, select, L {You are at the left node.} R {You are at the right node.} LL {You are at the left leaf of the left node.} LR {You are at the right leaf of the left node.} RL {You are at the left leaf of the right node.} RR {You are at the right leaf of the right node.} other {You are at the root.}}",
  goodbye: "Goodbye.",
  classicTakesNoChain: "The classic game takes one command at a time. Begin with {start}.",

  // The heading and the status line. A translation of `opening`, `description`, `rules` or `classicOpening` should add
  // that the story and its commands are in English.
  opening: "{heading}",
  treeSize: "{size, select, small {small} medium {medium} other {large}}",
  treeSizeAndSeed: "{size, select, small {small} medium {medium} other {large}}, seed {seed}",
  // The name of the special rule that applies to a day's daily puzzle.
  twist:
    "{theme, select, twins {Twin Buds} squirrel {The Level Crossing} blossom {The Shut Blossom} bear {The Heavy Side} owl {The Owl on Top} limb {The Cracked Limb} moth {The Moth in the Shade} other {Graft and Bend}}",
  lesson: "lesson {number} of {count}",
  par: "par {par}",
  level: "level {level}",
  budAndCanopy: "Bud at level {bud}, canopy at {canopy}",
  budsAndCanopy: "Buds at {left} and {right}, canopy at {canopy}",
  movesMade: "{moves, plural, one {{moves} move} other {{moves} moves}}",
  carrying: "Carrying: {items}",
  limbOff: "Graft the limb to wake the tree",
  meditating:
    "You close your eyes and focus on your surroundings, for {seconds, plural, one {# second} other {# seconds}}.",
  stillMeditating: "You are meditating, and will open your eyes {when}. Until then you can only {quit}.",
  joins: "{player} joins a game that is under way.",

  // What a newcomer is asked before the daily
  lessonFirst:
    "Only your first attempt at the daily counts, and it has not started yet. Would you like lesson {number} of {count} first? It takes a minute.",
  lessonElsewhere:
    "A game is under way in this channel, so take the lesson in another, with <code>/climb lesson</code>.",

  // Previews
  onlyPreview: "Nothing has happened yet.",
  wouldWake: "That would wake the tree!",
  cannotPreview: "Only deeds, climbs and undoing can be previewed.",
  previewChangesNothing: "That would change nothing.",

  // Hints
  stillWinnable: "Yes, the tree can still be woken from here.",
  hintNotice: "Hints are noted in the score, and a win with one sets no personal best.",
  hintNextMove: "The tree is {moves, plural, one {# move} other {# moves}} from waking. Next: {line}",
  hintTakeBack:
    "I can find no way to win from here. Take back {moves, plural, one {{moves} move} other {{moves} moves}}: {line}",

  // The end of a game, and the result that a player can share
  wonHeading: "The tree wakes",
  quitHeading: "The tree sleeps on",
  won: "Won in {moves, plural, one {{moves} move} other {{moves} moves}} (par {par}).",
  wonWithHints:
    "Won in {moves, plural, one {{moves} move} other {{moves} moves}} (par {par}), with {hints, plural, one {{hints} hint} other {{hints} hints}}.",
  wonWithUndos:
    "Won in {moves, plural, one {{moves} move} other {{moves} moves}} (par {par}), with {undone, plural, one {{undone} move} other {{undone} moves}} taken back.",
  wonWithHintsAndUndos:
    "Won in {moves, plural, one {{moves} move} other {{moves} moves}} (par {par}), with {hints, plural, one {{hints} hint} other {{hints} hints}} and {undone, plural, one {{undone} move} other {{undone} moves}} taken back.",
  verdictPerfect: "Not a step wasted. The owls will speak of this.",
  verdictPerfectBark: "Somebody should carve that in the bark.",
  verdictPerfectGardener: "No gardener could have done it in fewer.",
  verdictPerfectRings: "The tree will keep a ring for this day.",
  verdictPerfectSap: "Not a drop of sap was wasted.",
  verdictNearPar: "A squirrel could hardly have done better.",
  verdictGood: "A sound climb, with a detour or two.",
  verdictSlow: "A gardener's pace, and a gardener's result.",
  verdictVerySlow: "You took the scenic route. The tree is flattered.",
  gaveUp:
    "You climb down after {moves, plural, one {{moves} move} other {{moves} moves}} (par {par}), and leave the tree to its dreams.",
  wokenBy: "Woken by {players}.",
  climbedBy: "Climbed by {players}.",
  otherPlayers: "{count, plural, one {# other} other {# others}}",
  grownFromSeed:
    "{size, select, small {A small tree} medium {A medium tree} other {A large tree}}, from seed {seed}",
  replayHeading:
    "{step, plural, =0 {A shortest win: the tree as it began} other {A shortest win: move # of {par}}}",
  noReplay: "There is no finished tree here to replay. A shortest win can be replayed once a game is over.",
  fewestDeedsOverPar: "fewest deeds over par",
  sharedGaveUp: "Left asleep after {moves, plural, one {{moves} move} other {{moves} moves}} (par {par}).",
});

import { catalogue } from "../../kit/catalogue.js";

export const say = catalogue("guess", {
  title: "Guess-A-Number",
  liarRecord: "Liar",
  fewestTries: "fewest tries",

  // The command and its help
  description: "Find my secret number before your tries run out",
  whatOption: "A number, or {lines}",
  summary: "Find my secret number together, or let me find yours.",
  rules:
    "I think of a whole number, and say whether each guess is too high or too low. Anyone in the channel may guess, and you all share the tries.",
  rulesOfModes: "In the liar game I may lie once. In the reverse game you think of the number, and I guess.",
  exampleGuess: "makes a guess, and starts a game if none is going",
  exampleRange: "sets your own range and tries",
  exampleLiar: "lets me lie once",
  exampleReverse: "has me find your number",
  exampleShow: "shows the game again",
  exampleQuit: "ends the game and tells the number",

  // For the error message about a line that could not be parsed. Each `expected` phrase names what should have been
  // typed.
  expectedGuess: "a number from {low} to {high}",
  expectedRange: "a range such as 1 to 100",
  expectedTries: "a number of tries",
  eitherWay: "{typed} could point either way. Just say <code>higher</code> or <code>lower</code>.",
  expectedAnswerNumber: "the number of an answer",

  // Starting a game
  welcome: "Welcome to Guess-A-Number!",
  newAfterWin: "{winner} found the last number, so this guess begins a new game.",
  newAfterEnd: "The last game is over, so this guess begins a new game.",
  startRangeButton: "Start {low} to {high}",
  rangeBackwards: "{low} to {high} runs backwards. Put the lower number first: {start}.",
  liarRangeTooLarge: "A liar's range holds at most {most, number} numbers. Try {start}.",
  noGame: "No game of Guess-A-Number is going here.",
  gameOver: "That game is over.",
  firstGuessOutOfRange:
    "A guess begins a new one, but {guess} is outside its range. Pick from {low} to {high}, or set your own: {start}.",

  // The board's heading, and its buttons once the game is over
  headingMode: "{mode, select, liar {liar} other {reverse}}",
  headingRange: "{low} to {high}",
  otherGameButton: "{mode, select, liar {Liar game} reverse {Reverse game} other {Ordinary game}}",
  ownRangeButton:
    "{mode, select, liar {Liar, your own range} reverse {Reverse, your own range} other {Your own range}}",

  // Modals. Discord limits a modal's title and label to 45 characters.
  guessLabel: "Your guess, from {low} to {high}",
  guessTitle: "Pick a number!",
  ownRangeTitle: "Your own range",
  ownRangeLabel: "A range, such as 1 to 500",
  ownRangeAndTriesLabel: "A range: 1 to 500, or 1 to 500 in 9 tries",

  // The questions that ask for confirmation before a button ends a game
  askToQuit: "End this game for everyone, and reveal the number?",
  askToQuitReverse: "End this game before I have found your number?",
  askToRestart: "Throw this game away, and start again?",

  // These replace the bar for screen readers. `numbers` is a list of `oneNumber` and `runOfNumbers`.
  oneNumber: "{value}",
  runOfNumbers: "from {low} to {high}",
  numberIs: "The number is {numbers}.",
  numberIsIfHonest: "If I was honest, the number is {numbers}.",
  numberIsIfLied: "If I lied, it is {numbers}.",
  numberIsOnceCaught: "You have caught me lying! The number is {numbers}.",

  // The ordinary game and the liar game, in which the players guess
  guessButton: "Guess",
  guessAgainButton: "Guess again",
  tooLow: "Not enough! Why so modest?",
  tooHigh: "Too much! Quiet down!",
  right: "*Trumpets* YOU WIN!",
  outOfTries: "Sorry, you don't have any more tries!",
  secretWas: "The number was <b>{secret}</b>.",
  lowerBound: "Above <b>{bound}</b>",
  upperBound: "Below <b>{bound}</b>",
  numbersInPlay: "{count, plural, one {{count} number} other {{count} numbers}} in play",
  // `guesses` is a list of `earlierGuess`, the latest first.
  earlierGuesses: "Before that: {guesses}",
  earlierGuess: "{miss, select, tooLow {{guess} too low} other {{guess} too high}}",
  guessed: "{player} guessed {guess}.",
  alreadyGuessed: "That had been guessed before, and it cost a try.",
  alreadyRuledOut: "That was already ruled out, and it cost a try.",
  pickANumber: "{tries, plural, one {# try} other {# tries}} left. Pick a number!",
  anyoneMayGuess: "Anyone may guess, like this: {example}",
  found: "{winner} got it in {tries, plural, one {# try} other {# tries}}.",
  calledOff: "This game was called off.",
  outOfRange: "{guess} is out of range. Pick from {low} to {high}. That cost no try.",
  sameGuessTwice: "{guess} was the last guess too. Pick another number. That cost no try.",
  onlyInReverse:
    "That is for the reverse game, where I do the guessing. Pick a number, or start one with {start}.",
  cannotUndoGuess: "A guess cannot be taken back. Pick another number!",

  // The rules that apply when several people share a game
  ruledOutForFree: "{guess} is already ruled out. Pick from {low} to {high}. That cost no try.",
  letOthersGuess:
    "You had the last {tries} tries, so the next is for someone else. If nobody takes it, you may guess again {when}. That cost no try.",
  noMoreLongShots:
    "{guess} is a long shot, and you have had your share of those in this game. Pick from {low} to {high}. That cost no try.",
  askToProposeQuit: "Ask the other players to end this game, and reveal the number?",
  wantsToGiveUp:
    "{player} wants to give up. The game ends if {needed, plural, one {# more player agrees} other {# more players agree}} with {quit}.",
  alreadyGivingUp:
    "You have already asked to give up. That takes {needed, plural, one {# more player} other {# more players}}, or 5 minutes in which the others make no guess.",
  shareWin: "{players} narrowed it down, and {count, plural, one {shares} other {share}} the win.",
  manyShareWin: "{count} others narrowed it down, and share the win.",
  earnedEach: "+{points, plural, one {# point} other {# points}} each",

  // The liar game, in which the bot may lie once
  mayLie: "I may lie once about too high or too low, but never about a right guess.",
  saidTooLow: "I said too low: {guesses}",
  saidTooHigh: "I said too high: {guesses}",
  colourKey: "{honestColour} if I was honest, {lieColour} if I lied",
  colourKeyOnceCaught: "{lieColour} still possible. You have caught me lying!",
  neverLied: "I never lied this time.",
  liedTooLow: "I lied on try {turn}: I said {guess} was too low, but it was too high.",
  liedTooHigh: "I lied on try {turn}: I said {guess} was too high, but it was too low.",

  // The reverse game, in which the bot guesses
  thinkOfANumber:
    "Think of a number from {low} to {high}. I will find it in {tries, plural, one {# try} other {# tries}} at most.",
  isIt: "Is it <b>{guess}</b>? Or is your number higher or lower, {thinker}?",
  itMustBe: "Is it <b>{guess}</b>? It must be, {thinker}!",
  gotIt: "Got it in {tries, plural, one {# try} other {# tries}}! {thinker} was thinking of <b>{guess}</b>.",
  reverseCalledOff: "This game was called off, and {thinker} keeps the secret.",
  answersClash: "Two of your answers contradict each other.",
  answerClashesWithRange: "That contradicts the range, which is {low} to {high}.",
  answerWas:
    "{answer, select, higher {Answer {turn} was <b>higher than {guess}</b>.} other {Answer {turn} was <b>lower than {guess}</b>.}}",
  takeOneBack: "No whole number fits both. Take one back and I will go on from there, {thinker}.",
  takeItBack: "No whole number fits both. Take it back and I will go on from there, {thinker}.",
  higherButton: "Higher",
  lowerButton: "Lower",
  correctButton: "Correct",
  undoAnswerButton: "{answer, select, higher {Undo “higher than {guess}”} other {Undo “lower than {guess}”}}",
  startAgainButton: "Start again",
  howToAnswer: "Answer {answers}.",
  howToTakeBack: "Take an answer back with {undos}, or begin afresh with {restart}.",
  noNumberFits: "No number fits your answers.",
  notMyGuess: "My guess is {guess}, not {named}.",
  nothingToUndo: "There is nothing to undo yet.",
  noSuchAnswer: "There is no answer {turn}. {undo} takes back your last one.",
  onlyThinkerAnswers:
    "In this game I do the guessing, and only {thinker} knows the number. Have your own turn afterwards with {start}.",
});

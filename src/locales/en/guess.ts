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
  exampleGuess: "makes a guess, and starts a game if needed",
  exampleRange: "sets your own range and tries",
  exampleLiar: "lets me lie once",
  exampleReverse: "lets me guess your number",
  exampleShow: "shows the game again",
  exampleQuit: "ends the game and reveals the number",

  // For the error message about a line that could not be parsed. Each `expected` phrase names what should have been
  // typed.
  expectedGuess: "a number from {low} to {high}",
  expectedRange: "a range such as 1 to 100",
  expectedTries: "a number of tries",
  eitherWay: "I am not sure what {typed} means. Just say <code>higher</code> or <code>lower</code>.",
  expectedAnswerNumber: "the number of an answer",

  // Starting a game
  welcome: "Welcome to Guess-A-Number!",
  newAfterWin: "{winner} found the last number, so this guess begins a new game.",
  newAfterEnd: "The last game is over, so this guess begins a new game.",
  startRangeButton: "Start {low} to {high}",
  rangeBackwards: "{low} to {high} is the wrong way round. Put the lower number first: {start}.",
  liarRangeTooLarge: "The liar game can have at most {most} numbers. Try {start}.",
  noGame: "No game of Guess-A-Number is going here.",
  gameOver: "That game is over.",
  firstGuessOutOfRange:
    "A guess starts a new game, but {guess} is out of range. Pick from {low} to {high}, or set your own range: {start}.",

  // The board's heading, and its buttons once the game is over
  headingMode: "{mode, select, liar {liar} other {reverse}}",
  headingRange: "{low} to {high}",
  otherGameButton: "{mode, select, liar {Liar game} reverse {Reverse game} other {Ordinary game}}",
  ownRangeButton:
    "{mode, select, liar {Liar, your own range} reverse {Reverse, my range} other {Your own range}}",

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
  numbersInPlay: "{count, plural, one {{count} number is} other {{count} numbers are}} still possible",
  // `guesses` is a list of `earlierGuess`, the latest first.
  earlierGuesses: "Before that: {guesses}",
  earlierGuess: "{miss, select, tooLow {{guess} too low} other {{guess} too high}}",
  guessed: "{player} guessed {guess}.",
  alreadyGuessed: "That had been guessed before, and it cost a try.",
  alreadyRuledOut: "That was already ruled out, and it cost a try.",
  pickANumber: "{tries, plural, one {# try} other {# tries}} left. Pick a number!",
  anyoneMayGuess: "Anyone in the channel can guess.",
  found: "{winner} got it in {tries, plural, one {# try} other {# tries}}.",
  calledOff: "This game was called off.",
  outOfRange: "{guess} is out of range. Pick from {low} to {high}. That cost no try.",
  sameGuessTwice: "{guess} was the last guess too. Pick another number. That cost no try.",
  onlyInReverse:
    "That only works in the reverse game, where I guess your number. Pick a number, or start a reverse game with {start}.",
  cannotUndoGuess: "A guess cannot be taken back. Pick another number!",

  // The rules that apply when several people share a game
  ruledOutForFree: "{guess} is already ruled out. Pick from {low} to {high}. That cost no try.",
  letOthersGuess:
    "You made the last {tries} guesses, so it is someone else's turn. If nobody guesses, you may guess again {when}. That cost no try.",
  noMoreLongShots:
    "{guess} is a long shot: it would rule out very few numbers. Everyone shares the tries, so you cannot make more guesses like that. Pick from {low} to {high}. That cost no try.",
  askToProposeQuit: "Ask the other players to end this game, and reveal the number?",
  wantsToGiveUp:
    "{player} wants to give up. The game ends if {needed, plural, one {# more player agrees} other {# more players agree}} with {quit}.",
  alreadyGivingUp:
    "You have already asked to give up. {needed, plural, one {# more player} other {# more players}} must agree. You can also ask again once the others have made no guess for 5 minutes.",
  shareWin: "{players} narrowed it down, and {count, plural, one {shares} other {share}} the win.",
  manyShareWin: "{count} others narrowed it down, and share the win.",
  earnedEach: "+{points, plural, one {# point} other {# points}} each",

  // The liar game, in which the bot may lie once
  mayLie: "I may lie once when I say too high or too low. If you guess the number, I will always tell you.",
  saidTooLow: "I said too low: {guesses}",
  saidTooHigh: "I said too high: {guesses}",
  colourKey: "{honestColour} if I was honest, {lieColour} if I lied",
  colourKeyOnceCaught: "{lieColour} still possible. You have caught me lying!",
  neverLied: "I never lied this time.",
  liedTooLow: "I lied on try {turn}: I said {guess} was too low, but it was too high.",
  liedTooHigh: "I lied on try {turn}: I said {guess} was too high, but it was too low.",

  // The daily, in which each guess is graded
  rulesOfDaily:
    "The daily is a liar game with your own secret number. You score for good guesses, not for luck.",
  exampleDaily: "starts today's game against the liar",
  dailyTask: "Find my number, from <b>{low}</b> to <b>{high}</b>.",
  dailyAim: "Luck does not count. Each time, pick the number that should find mine soonest.",
  scoring: "A weak guess is {weak} penalty, and a bad one is {bad}. Fewer penalties earn more points.",
  guessMenu: "Guess from {low} to {high}",
  ifHonest: "If I was honest: {numbers}",
  ifLied: "If I lied: {numbers}",
  goodGuess: "{guess} was a good guess.",
  poorGuess:
    "{grade, select, weak {{guess} was a weak guess.} other {{guess} was a bad guess.}} Smarter: {best}.",
  penalties: "{penalties, plural, =0 {no penalties} one {# penalty} other {# penalties}}",
  goodGuesses: "Good guesses: {good} of {guesses}",
  dailyRuledOut: "{guess} is already ruled out, so pick another number. That cost you nothing.",

  // The reverse game, in which the bot guesses
  thinkOfANumber:
    "Think of a number from {low} to {high}. I will find it in {tries, plural, one {# try} other {# tries}} at most.",
  isIt: "Is it {guess}?",
  higherOrLower: "Or is your number higher or lower, {thinker}?",
  itMustBe: "It must be, {thinker}! No other number is left.",
  itIs: "It is {guess}!",
  gotIt: "Got it in {tries, plural, one {# try} other {# tries}}! {thinker} was thinking of <b>{guess}</b>.",
  reverseCalledOff: "This game was called off, and {thinker} keeps the secret.",
  answersClash: "Two of your answers contradict each other.",
  answerClashesWithRange: "That cannot be right, because your number must be from {low} to {high}.",
  answerWas:
    "{answer, select, higher {Answer {turn} was <b>higher than {guess}</b>.} other {Answer {turn} was <b>lower than {guess}</b>.}}",
  takeOneBack: "No whole number fits both. Undo the wrong answer and I will keep guessing, {thinker}.",
  takeItBack: "Undo that answer and I will keep guessing, {thinker}.",
  higherButton: "Higher",
  lowerButton: "Lower",
  correctButton: "Correct",
  undoAnswerButton: "{answer, select, higher {Undo “higher than {guess}”} other {Undo “lower than {guess}”}}",
  startAgainButton: "Start again",
  howToAnswer: "Answer {answers}.",
  howToTakeBack: "Take an answer back with {undos}, or start again with {restart}.",
  noNumberFits: "No number fits your answers.",
  notMyGuess: "My guess is {guess}, not {named}.",
  nothingToUndo: "There is nothing to undo yet.",
  noSuchAnswer: "There is no answer {turn}. {undo} takes back your last one.",
  onlyThinkerAnswers:
    "I am guessing {thinker}'s number, so only they can answer. When this game is over, start your own with {start}.",
});

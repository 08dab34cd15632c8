import { say } from "../en/guess.js";
import { translate } from "../translation.js";

export const guess = translate(say, {
  title: "Zahlenraten",
  liarRecord: "Lügenspiel",
  fewestTries: "wenigste Versuche",

  description: "Finde meine Geheimzahl, bevor dir die Versuche ausgehen",
  whatOption: "Eine Zahl oder {lines}",
  summary: "Findet gemeinsam meine Geheimzahl, oder lasst mich eure finden.",
  rules:
    "Ich denke mir eine ganze Zahl aus und sage bei jedem Tipp, ob er zu hoch oder zu niedrig ist. Alle im Kanal dürfen raten, und ihr teilt euch die Versuche.",
  rulesOfModes:
    "Im Lügenspiel darf ich einmal lügen. Beim Rollentausch denkst du dir die Zahl aus, und ich rate.",
  exampleGuess: "gibt einen Tipp ab und startet ein Spiel, falls keins läuft",
  exampleRange: "legt Bereich und Versuche fest",
  exampleLiar: "lässt mich einmal lügen",
  exampleReverse: "lässt mich deine Zahl finden",
  exampleShow: "zeigt das Spiel noch mal",
  exampleQuit: "beendet das Spiel und verrät die Zahl",

  expectedGuess: "eine Zahl von {low} bis {high}",
  expectedRange: "ein Bereich wie 1 bis 100",
  expectedTries: "eine Anzahl von Versuchen",
  eitherWay:
    "{typed} lässt sich so oder so verstehen. Sag einfach <code>höher</code> oder <code>niedriger</code>.",
  expectedAnswerNumber: "die Nummer einer Antwort",

  welcome: "Willkommen beim Zahlenraten!",
  newAfterWin: "{winner} hat die letzte Zahl gefunden, also beginnt mit diesem Tipp ein neues Spiel.",
  newAfterEnd: "Das letzte Spiel ist vorbei, also beginnt mit diesem Tipp ein neues.",
  startRangeButton: "{low} bis {high} starten",
  rangeBackwards: "{low} bis {high} ist verkehrt herum. Nenn die kleinere Zahl zuerst: {start}.",
  liarRangeTooLarge: "Im Lügenspiel umfasst der Bereich höchstens {most, number} Zahlen. Probier {start}.",
  noGame: "Hier läuft gerade kein Zahlenraten.",
  gameOver: "Das Spiel ist vorbei.",
  firstGuessOutOfRange:
    "Ein Tipp startet ein neues Spiel, aber {guess} liegt außerhalb des Bereichs. Wähl eine Zahl von {low} bis {high} oder deinen eigenen Bereich: {start}.",

  headingMode: "{mode, select, liar {Lügenspiel} other {Rollentausch}}",
  headingRange: "{low} bis {high}",
  otherGameButton: "{mode, select, liar {Lügenspiel} reverse {Rollentausch} other {Normales Spiel}}",
  ownRangeButton:
    "{mode, select, liar {Lügenspiel: Bereich} reverse {Rollentausch: Bereich} other {Eigener Bereich}}",

  guessLabel: "Dein Tipp: {low} bis {high}",
  guessTitle: "Wähl eine Zahl!",
  ownRangeTitle: "Dein eigener Bereich",
  ownRangeLabel: "Ein Bereich, etwa 1 bis 500",
  ownRangeAndTriesLabel: "Etwa 1 bis 500 oder 1 bis 500 in 9 Versuchen",

  askToQuit: "Dieses Spiel für alle beenden und die Zahl verraten?",
  askToQuitReverse: "Dieses Spiel beenden, bevor ich deine Zahl gefunden habe?",
  askToRestart: "Dieses Spiel verwerfen und neu starten?",

  oneNumber: "{value}",
  runOfNumbers: "{low} bis {high}",
  numberIs: "Noch möglich: {numbers}.",
  numberIsIfHonest: "Noch möglich, falls ich ehrlich war: {numbers}.",
  numberIsIfLied: "Falls ich gelogen habe: {numbers}.",
  numberIsOnceCaught: "Du hast mich beim Lügen ertappt! Noch möglich: {numbers}.",

  guessButton: "Raten",
  guessAgainButton: "Noch mal raten",
  tooLow: "Zu wenig! Warum so bescheiden?",
  tooHigh: "Zu viel! Immer mit der Ruhe!",
  right: "*Tusch* GEWONNEN!",
  outOfTries: "Schade, alle Versuche sind aufgebraucht!",
  secretWas: "Die Zahl war <b>{secret}</b>.",
  lowerBound: "Über <b>{bound}</b>",
  upperBound: "Unter <b>{bound}</b>",
  numbersInPlay: "{count, plural, one {# Zahl} other {# Zahlen}} übrig",
  earlierGuesses: "Davor: {guesses}",
  earlierGuess: "{miss, select, tooLow {{guess} zu niedrig} other {{guess} zu hoch}}",
  guessed: "{player} tippt auf {guess}.",
  alreadyGuessed: "Den Tipp gab es schon. Das hat trotzdem einen Versuch gekostet.",
  alreadyRuledOut: "Das war schon ausgeschlossen und hat einen Versuch gekostet.",
  pickANumber: "Noch {tries, plural, one {# Versuch} other {# Versuche}}. Wähl eine Zahl!",
  anyoneMayGuess: "Alle dürfen raten, und zwar so: {example}",
  found: "{winner} hat die Zahl im {tries}. Versuch gefunden.",
  calledOff: "Dieses Spiel wurde abgebrochen.",
  outOfRange:
    "{guess} liegt außerhalb des Bereichs. Wähl eine Zahl von {low} bis {high}. Das hat keinen Versuch gekostet.",
  sameGuessTwice:
    "{guess} war schon der letzte Tipp. Wähl eine andere Zahl. Das hat keinen Versuch gekostet.",
  onlyInReverse:
    "Das geht nur beim Rollentausch, wo ich rate. Wähl eine Zahl oder tausch die Rollen mit {start}.",
  cannotUndoGuess: "Getippt ist getippt. Wähl eine andere Zahl!",

  ruledOutForFree:
    "{guess} ist schon ausgeschlossen. Wähl eine Zahl von {low} bis {high}. Das hat keinen Versuch gekostet.",
  letOthersGuess:
    "Du hattest die letzten {tries} Versuche, jetzt ist jemand anderes dran. Wenn niemand will, darfst du {when} wieder raten. Das hat keinen Versuch gekostet.",
  noMoreLongShots:
    "{guess} ist ein gewagter Tipp, und davon hattest du in diesem Spiel schon genug. Wähl eine Zahl von {low} bis {high}. Das hat keinen Versuch gekostet.",
  askToProposeQuit: "Die anderen bitten, dieses Spiel zu beenden und die Zahl aufzudecken?",
  wantsToGiveUp:
    "{player} möchte aufgeben. Das Spiel endet, wenn noch {needed, plural, one {# Person mit {quit} zustimmt} other {# Personen mit {quit} zustimmen}}.",
  alreadyGivingUp:
    "Du hast schon vorgeschlagen aufzugeben. Dazu braucht es noch {needed, plural, one {# Person} other {# Personen}} oder 5 Minuten, in denen die anderen nicht raten.",
  othersStillPlaying:
    "Andere spielen noch. Bitte sie, das Spiel mit {quit} zu beenden, oder warte, bis sie 5 Minuten nicht geraten haben.",
  shareWin:
    "{players} {count, plural, one {hat die Zahl eingekreist und gewinnt} other {haben die Zahl eingekreist und gewinnen}} mit.",
  manyShareWin: "{count} weitere haben die Zahl eingekreist und gewinnen mit.",
  earnedEach: "je +{points, plural, one {# Punkt} other {# Punkte}}",

  mayLie: "Bei „zu hoch“ oder „zu niedrig“ darf ich einmal lügen, bei einem richtigen Tipp nie.",
  saidTooLow: "Angeblich zu niedrig: {guesses}",
  saidTooHigh: "Angeblich zu hoch: {guesses}",
  colourKey: "{honestColour} falls ich ehrlich war, {lieColour} falls ich gelogen habe",
  colourKeyOnceCaught: "{lieColour} noch möglich. Du hast mich beim Lügen ertappt!",
  neverLied: "Diesmal habe ich gar nicht gelogen.",
  liedTooLow: "Im {turn}. Versuch habe ich gelogen: {guess} war nicht zu niedrig, sondern zu hoch.",
  liedTooHigh: "Im {turn}. Versuch habe ich gelogen: {guess} war nicht zu hoch, sondern zu niedrig.",

  thinkOfANumber:
    "Denk dir eine Zahl von {low} bis {high} aus. Ich finde sie in höchstens {tries, plural, one {# Versuch} other {# Versuchen}}.",
  isIt: "Ist es die <b>{guess}</b>? Oder ist deine Zahl höher oder niedriger, {thinker}?",
  itMustBe: "Ist es die <b>{guess}</b>? Sie muss es sein, {thinker}!",
  gotIt: "Gefunden, im {tries}. Versuch! {thinker} hat an die <b>{guess}</b> gedacht.",
  reverseCalledOff: "Dieses Spiel wurde abgebrochen, und {thinker} behält das Geheimnis für sich.",
  answersClash: "Zwei deiner Antworten widersprechen sich.",
  answerClashesWithRange: "Das widerspricht dem Bereich von {low} bis {high}.",
  answerWas:
    "{answer, select, higher {Antwort {turn} war <b>höher als {guess}</b>.} other {Antwort {turn} war <b>niedriger als {guess}</b>.}}",
  takeOneBack:
    "Keine ganze Zahl passt zu beiden. Nimm eine Antwort zurück, dann mache ich dort weiter, {thinker}.",
  takeItBack:
    "Keine ganze Zahl passt zu beidem. Nimm die Antwort zurück, dann mache ich dort weiter, {thinker}.",
  higherButton: "Höher",
  lowerButton: "Niedriger",
  correctButton: "Richtig",
  undoAnswerButton:
    "{answer, select, higher {Doch nicht höher als {guess}} other {Doch nicht niedriger als {guess}}}",
  startAgainButton: "Neu starten",
  howToAnswer: "Antworte mit {answers}.",
  howToTakeBack: "Nimm mit {undos} eine Antwort zurück oder fang mit {restart} von vorn an.",
  noNumberFits: "Keine Zahl passt zu deinen Antworten.",
  notMyGuess: "Mein Tipp ist {guess}, nicht {named}.",
  nothingToUndo: "Es gibt noch nichts zurückzunehmen.",
  noSuchAnswer: "Antwort {turn} gibt es nicht. {undo} nimmt deine letzte zurück.",
  onlyThinkerAnswers:
    "In diesem Spiel rate ich, und nur {thinker} kennt die Zahl. Danach kannst du mit {start} selbst ran.",
});

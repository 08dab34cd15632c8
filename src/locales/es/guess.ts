import { say } from "../en/guess.js";
import { translate } from "../translation.js";

export const guess = translate(say, {
  title: "Adivina el número",
  liarRecord: "Mentiroso",
  fewestTries: "mínimo de intentos",

  description: "Adivina mi número secreto antes de quedarte sin intentos",
  whatOption: "Un número, o {lines}",
  summary: "Adivina mi número secreto en equipo, o deja que yo adivine el tuyo.",
  rules:
    "Pienso un número entero y te digo si cada intento es demasiado alto o demasiado bajo. Cualquiera del canal puede probar, y los intentos se comparten.",
  rulesOfModes:
    "En el modo mentiroso puedo mentir una vez. En el modo al revés, tú piensas el número y yo adivino.",
  exampleGuess: "prueba un número, y empieza una partida si no hay ninguna",
  exampleRange: "fija tu propio rango y tus intentos",
  exampleLiar: "me deja mentir una vez",
  exampleReverse: "me pone a adivinar tu número",
  exampleShow: "vuelve a mostrar la partida",
  exampleQuit: "termina la partida y revela el número",

  expectedGuess: "un número de {low} a {high}",
  expectedRange: "un rango como 1 a 100",
  expectedTries: "un número de intentos",
  eitherWay: "{typed} se puede entender de dos maneras. Di solo <code>mayor</code> o <code>menor</code>.",
  expectedAnswerNumber: "el número de una respuesta",

  welcome: "¡Te doy la bienvenida a Adivina el número!",
  newAfterWin: "{winner} acertó el número anterior, así que este intento abre una partida nueva.",
  newAfterEnd: "La partida anterior terminó, así que este intento abre una nueva.",
  startRangeButton: "Jugar de {low} a {high}",
  rangeBackwards: "El rango de {low} a {high} está invertido. Pon primero el número menor: {start}.",
  liarRangeTooLarge:
    "En el modo mentiroso, el rango tiene como máximo {most, number} números. Prueba {start}.",
  noGame: "Aquí no hay ninguna partida de Adivina el número en curso.",
  gameOver: "Esa partida ya terminó.",
  firstGuessOutOfRange:
    "Un intento abre una partida nueva, pero {guess} queda fuera de su rango. Elige de {low} a {high}, o fija el tuyo: {start}.",

  headingMode: "{mode, select, liar {mentiroso} other {al revés}}",
  headingRange: "de {low} a {high}",
  otherGameButton: "{mode, select, liar {Modo mentiroso} reverse {Modo al revés} other {Modo normal}}",
  ownRangeButton:
    "{mode, select, liar {Mentiroso, tu rango} reverse {Al revés, tu rango} other {Tu propio rango}}",

  guessLabel: "Elige de {low} a {high}",
  guessTitle: "¡Elige un número!",
  ownRangeTitle: "Tu propio rango",
  ownRangeLabel: "Un rango, como 1 a 500",
  ownRangeAndTriesLabel: "Un rango: 1 a 500, o 1 a 500 en 9 intentos",

  askToQuit: "¿Terminar la partida para todos y revelar el número?",
  askToQuitReverse: "¿Terminar la partida antes de que adivine tu número?",
  askToRestart: "¿Descartar esta partida y empezar de nuevo?",

  oneNumber: "el {value}",
  runOfNumbers: "alguno del {low} al {high}",
  numberIs: "El número es {numbers}.",
  numberIsIfHonest: "Si dije la verdad, el número es {numbers}.",
  numberIsIfLied: "Si mentí, es {numbers}.",
  numberIsOnceCaught: "¡Descubriste mi mentira! El número es {numbers}.",

  guessButton: "Adivinar",
  guessAgainButton: "Otro intento",
  tooLow: "¡Demasiado bajo! ¿Por qué tanta modestia?",
  tooHigh: "¡Demasiado alto! ¡No exageres!",
  right: "*Trompetas* ¡GANASTE!",
  outOfTries: "¡Lo siento, no te quedan intentos!",
  secretWas: "El número era el <b>{secret}</b>.",
  lowerBound: "Mayor que <b>{bound}</b>",
  upperBound: "Menor que <b>{bound}</b>",
  numbersInPlay: "{count, plural, one {# número} other {# números}} en juego",
  earlierGuesses: "Antes: {guesses}",
  earlierGuess: "{miss, select, tooLow {{guess} (bajo)} other {{guess} (alto)}}",
  guessed: "{player} probó el {guess}.",
  alreadyGuessed: "Ese ya se había probado, y costó un intento.",
  alreadyRuledOut: "Ese ya estaba descartado, y costó un intento.",
  pickANumber: "{tries, plural, one {Queda # intento} other {Quedan # intentos}}. ¡Elige un número!",
  anyoneMayGuess: "Cualquiera puede probar, así: {example}",
  found: "{winner} acertó en {tries, plural, one {# intento} other {# intentos}}.",
  calledOff: "Esta partida se canceló.",
  outOfRange: "{guess} está fuera del rango. Elige de {low} a {high}. No gastaste ningún intento.",
  sameGuessTwice: "El {guess} se acaba de probar. Elige otro número. No gastaste ningún intento.",
  onlyInReverse:
    "Eso es para el modo al revés, donde adivino yo. Elige un número, o empieza una partida así con {start}.",
  cannotUndoGuess: "Un intento no se puede deshacer. ¡Elige otro número!",

  ruledOutForFree: "El {guess} ya está descartado. Elige de {low} a {high}. No gastaste ningún intento.",
  letOthersGuess:
    "Los últimos {tries} intentos fueron tuyos, así que el siguiente es para otra persona. Si nadie lo usa, podrás volver a probar {when}. No gastaste ningún intento.",
  noMoreLongShots:
    "El {guess} es muy arriesgado, y ya arriesgaste bastante en esta partida. Elige de {low} a {high}. No gastaste ningún intento.",
  askToProposeQuit: "¿Proponer a los demás terminar la partida y revelar el número?",
  wantsToGiveUp:
    "{player} quiere rendirse. La partida termina si {needed, plural, one {# persona más lo acepta} other {# personas más lo aceptan}} con {quit}.",
  alreadyGivingUp:
    "Ya pediste rendirte. Hace falta que {needed, plural, one {lo acepte # persona más} other {lo acepten # personas más}}, o que los demás pasen 5 minutos sin probar ningún número.",
  othersStillPlaying:
    "Hay más gente jugando esta partida. Pídeles que la terminen con {quit}, o espera a que lleven 5 minutos sin probar ningún número.",
  shareWin:
    "{players} {count, plural, one {ayudó a acorralar el número y comparte} other {ayudaron a acorralar el número y comparten}} la victoria.",
  manyShareWin: "Otras {count} personas ayudaron a acorralar el número y comparten la victoria.",
  earnedEach: "+{points, plural, one {# punto} other {# puntos}} por persona",

  mayLie: "Puedo mentir una vez al decir “demasiado alto” o “demasiado bajo”, pero nunca niego un acierto.",
  saidTooLow: "Dije “demasiado bajo”: {guesses}",
  saidTooHigh: "Dije “demasiado alto”: {guesses}",
  colourKey: "{honestColour} si dije la verdad, {lieColour} si mentí",
  colourKeyOnceCaught: "{lieColour} aún posibles. ¡Descubriste mi mentira!",
  neverLied: "Esta vez no mentí.",
  liedTooLow: "Mentí en el intento {turn}: dije que {guess} era demasiado bajo, pero era demasiado alto.",
  liedTooHigh: "Mentí en el intento {turn}: dije que {guess} era demasiado alto, pero era demasiado bajo.",

  thinkOfANumber:
    "Piensa un número de {low} a {high}. Lo adivinaré en {tries, plural, one {# intento} other {# intentos}} como máximo.",
  isIt: "¿Es el <b>{guess}</b>? ¿O tu número es mayor o menor, {thinker}?",
  itMustBe: "¿Es el <b>{guess}</b>? ¡Tiene que serlo, {thinker}!",
  gotIt:
    "¡Acerté en {tries, plural, one {# intento} other {# intentos}}! {thinker} pensaba en el <b>{guess}</b>.",
  reverseCalledOff: "Esta partida se canceló, y {thinker} se queda con el secreto.",
  answersClash: "Dos de tus respuestas se contradicen.",
  answerClashesWithRange: "Eso contradice el rango, que va de {low} a {high}.",
  answerWas:
    "{answer, select, higher {En la respuesta {turn} dijiste <b>mayor que {guess}</b>.} other {En la respuesta {turn} dijiste <b>menor que {guess}</b>.}}",
  takeOneBack: "Ningún número entero cumple las dos. Deshaz una y sigo desde ahí, {thinker}.",
  takeItBack: "Ningún número entero cumple ambas cosas. Deshaz la respuesta y sigo desde ahí, {thinker}.",
  higherButton: "Mayor",
  lowerButton: "Menor",
  correctButton: "Correcto",
  undoAnswerButton:
    "{answer, select, higher {Deshacer “mayor que {guess}”} other {Deshacer “menor que {guess}”}}",
  startAgainButton: "Reiniciar",
  howToAnswer: "Responde {answers}.",
  howToTakeBack: "Deshaz una respuesta con {undos}, o empieza de nuevo con {restart}.",
  noNumberFits: "Ningún número encaja con tus respuestas.",
  notMyGuess: "Yo dije {guess}, no {named}.",
  nothingToUndo: "Aún no hay nada que deshacer.",
  noSuchAnswer: "No hay respuesta {turn}. {undo} deshace la última.",
  onlyThinkerAnswers:
    "En esta partida adivino yo, y solo {thinker} sabe el número. Después podrás jugar tú con {start}.",
});

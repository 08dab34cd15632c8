import { say } from "../en/guess.js";
import { translate } from "../translation.js";

export const guess = translate(say, {
  title: "Nombre mystère",
  liarRecord: "Menteur",
  fewestTries: "minimum d’essais",

  description: "Trouve mon nombre secret avant d’épuiser tes essais",
  whatOption: "Un nombre, ou {lines}",
  summary: "Trouve mon nombre secret avec tout le salon, ou laisse-moi trouver le tien.",
  rules:
    "Je pense à un nombre entier, et je dis si chaque proposition est trop haute ou trop basse. Tout le salon peut jouer, et les essais sont en commun.",
  rulesOfModes:
    "En mode menteur, je peux mentir une fois. En mode inversé, tu choisis le nombre et je le cherche.",
  exampleGuess: "propose un nombre, et lance une partie au besoin",
  exampleRange: "fixe ton intervalle et tes essais",
  exampleLiar: "m’autorise un mensonge",
  exampleReverse: "me fait chercher ton nombre",
  exampleShow: "réaffiche la partie",
  exampleQuit: "termine la partie et révèle le nombre",

  expectedGuess: "un nombre de {low} à {high}",
  expectedRange: "un intervalle comme 1 à 100",
  expectedTries: "un nombre d’essais",
  eitherWay:
    "{typed} peut se comprendre dans les deux sens. Dis seulement <code>plus grand</code> ou <code>plus petit</code>.",
  expectedAnswerNumber: "le numéro d’une réponse",

  welcome: "Bienvenue au Nombre mystère !",
  newAfterWin: "{winner} a trouvé le dernier nombre : cette proposition lance une nouvelle partie.",
  newAfterEnd: "La dernière partie est terminée : cette proposition en lance une nouvelle.",
  startRangeButton: "Jouer de {low} à {high}",
  rangeBackwards: "De {low} à {high}, c’est à l’envers. Mets le plus petit nombre en premier : {start}.",
  liarRangeTooLarge: "En mode menteur, l’intervalle compte au plus {most, number} nombres. Essaie {start}.",
  noGame: "Aucune partie de Nombre mystère n’est en cours ici.",
  gameOver: "Cette partie est terminée.",
  firstGuessOutOfRange:
    "Une proposition en lance une nouvelle, mais {guess} sort de son intervalle. Choisis un nombre de {low} à {high}, ou fixe ton intervalle : {start}.",

  headingMode: "{mode, select, liar {menteur} other {inversé}}",
  headingRange: "de {low} à {high}",
  otherGameButton: "{mode, select, liar {Mode menteur} reverse {Mode inversé} other {Mode classique}}",
  ownRangeButton: "{mode, select, liar {Menteur sur mesure} reverse {Inversé sur mesure} other {Sur mesure}}",

  guessLabel: "Ta proposition, de {low} à {high}",
  guessTitle: "Choisis un nombre !",
  ownRangeTitle: "Ton intervalle sur mesure",
  ownRangeLabel: "Un intervalle, comme 1 à 500",
  ownRangeAndTriesLabel: "Exemple : 1 à 500, ou 1 à 500 en 9 essais",

  askToQuit: "Terminer cette partie pour tout le monde, et révéler le nombre ?",
  askToQuitReverse: "Terminer cette partie avant que j’aie trouvé ton nombre ?",
  askToRestart: "Effacer cette partie et recommencer ?",

  oneNumber: "{value}",
  runOfNumbers: "de {low} à {high}",
  numberIs: "Encore possible : {numbers}.",
  numberIsIfHonest: "Si j’ai dit vrai : {numbers}.",
  numberIsIfLied: "Si j’ai menti : {numbers}.",
  numberIsOnceCaught: "Mon mensonge est démasqué ! Encore possible : {numbers}.",

  guessButton: "Proposer",
  guessAgainButton: "Proposer à nouveau",
  tooLow: "Pas assez ! Pourquoi tant de modestie ?",
  tooHigh: "C’est trop ! On se calme !",
  right: "*Fanfare* C’EST GAGNÉ !",
  outOfTries: "Dommage, il ne te reste plus d’essais !",
  secretWas: "Le nombre était <b>{secret}</b>.",
  lowerBound: "Plus de <b>{bound}</b>",
  upperBound: "Moins de <b>{bound}</b>",
  numbersInPlay: "{count, plural, one {# nombre possible} other {# nombres possibles}}",
  earlierGuesses: "Avant cela : {guesses}",
  earlierGuess: "{miss, select, tooLow {{guess} trop bas} other {{guess} trop haut}}",
  guessed: "{player} a proposé {guess}.",
  alreadyGuessed: "Ce nombre avait déjà été proposé, et il coûte un essai.",
  alreadyRuledOut: "Ce nombre était déjà exclu, et il coûte un essai.",
  pickANumber: "Il reste {tries, plural, one {# essai} other {# essais}}. Choisis un nombre !",
  anyoneMayGuess: "Tout le monde peut jouer, comme ceci : {example}",
  found: "{winner} a trouvé en {tries, plural, one {# essai} other {# essais}}.",
  calledOff: "Cette partie a été annulée.",
  outOfRange: "{guess} sort de l’intervalle. Choisis un nombre de {low} à {high}. Aucun essai perdu.",
  sameGuessTwice: "{guess} vient d’être proposé. Choisis un autre nombre. Aucun essai perdu.",
  onlyInReverse:
    "Ça, c’est pour le mode inversé, où c’est moi qui cherche. Choisis un nombre, ou lance ce mode avec {start}.",
  cannotUndoGuess: "Une proposition ne s’annule pas. Choisis un autre nombre !",

  ruledOutForFree: "{guess} est déjà exclu. Choisis un nombre de {low} à {high}. Aucun essai perdu.",
  letOthersGuess:
    "Tu as joué les {tries} derniers essais : le prochain est pour quelqu’un d’autre. Si personne ne le prend, tu pourras rejouer {when}. Aucun essai perdu.",
  noMoreLongShots:
    "{guess}, c’est un pari risqué, et tu as épuisé les tiens pour cette partie. Choisis un nombre de {low} à {high}. Aucun essai perdu.",
  askToProposeQuit: "Demander aux autres de terminer cette partie, et de révéler le nombre ?",
  wantsToGiveUp:
    "{player} veut abandonner. La partie s’arrête si {needed, plural, one {# autre personne accepte} other {# autres personnes acceptent}} avec {quit}.",
  alreadyGivingUp:
    "Tu as déjà demandé à abandonner. Il faut encore l’accord {needed, plural, one {d’une personne} other {de # personnes}}, ou 5 minutes sans proposition des autres.",
  othersStillPlaying:
    "D’autres jouent encore cette partie. Demande-leur de l’arrêter avec {quit}, ou attends 5 minutes sans proposition de leur part.",
  shareWin:
    "{players} {count, plural, one {a resserré l’étau, et partage} other {ont resserré l’étau, et partagent}} la victoire.",
  manyShareWin: "{count} autres ont resserré l’étau, et partagent la victoire.",
  earnedEach: "+{points, plural, one {# point} other {# points}} par personne",

  mayLie: "Je peux mentir une fois sur « trop haut » ou « trop bas », mais jamais sur le bon nombre.",
  saidTooLow: "J’ai dit « trop bas » pour : {guesses}",
  saidTooHigh: "J’ai dit « trop haut » pour : {guesses}",
  colourKey: "{honestColour} si j’ai dit vrai, {lieColour} si j’ai menti",
  colourKeyOnceCaught: "{lieColour} encore possible. Mon mensonge est démasqué !",
  neverLied: "Cette fois, je n’ai pas menti.",
  liedTooLow:
    "J’ai menti à l’essai {turn} : j’ai dit que {guess} était trop bas, alors qu’il était trop haut.",
  liedTooHigh:
    "J’ai menti à l’essai {turn} : j’ai dit que {guess} était trop haut, alors qu’il était trop bas.",

  thinkOfANumber:
    "Pense à un nombre de {low} à {high}. Je le trouverai en {tries, plural, one {# essai} other {# essais}} au plus.",
  isIt: "C’est <b>{guess}</b>, {thinker} ? Sinon, ton nombre est-il plus grand ou plus petit ?",
  itMustBe: "C’est <b>{guess}</b> ? Forcément, {thinker} !",
  gotIt: "Trouvé en {tries, plural, one {# essai} other {# essais}} ! {thinker} pensait à <b>{guess}</b>.",
  reverseCalledOff: "Cette partie a été annulée, et {thinker} garde son secret.",
  answersClash: "Deux de tes réponses se contredisent.",
  answerClashesWithRange: "Cela contredit l’intervalle, qui va de {low} à {high}.",
  answerWas:
    "{answer, select, higher {La réponse {turn} était <b>plus grand que {guess}</b>.} other {La réponse {turn} était <b>plus petit que {guess}</b>.}}",
  takeOneBack: "Aucun nombre entier ne convient aux deux. Annules-en une et je repartirai de là, {thinker}.",
  takeItBack:
    "Aucun nombre entier ne convient aux deux. Annule cette réponse et je repartirai de là, {thinker}.",
  higherButton: "Plus grand",
  lowerButton: "Plus petit",
  correctButton: "C’est ça",
  undoAnswerButton:
    "{answer, select, higher {Annuler « plus de {guess} »} other {Annuler « moins de {guess} »}}",
  startAgainButton: "Recommencer",
  howToAnswer: "Réponds {answers}.",
  howToTakeBack: "Annule une réponse avec {undos}, ou repars de zéro avec {restart}.",
  noNumberFits: "Aucun nombre ne correspond à tes réponses.",
  notMyGuess: "J’ai proposé {guess}, pas {named}.",
  nothingToUndo: "Il n’y a encore rien à annuler.",
  noSuchAnswer: "Il n’y a pas de réponse {turn}. {undo} annule la dernière.",
  onlyThinkerAnswers:
    "Dans cette partie, c’est moi qui cherche, et il n’y a que {thinker} qui connaisse le nombre. Tu pourras ensuite me faire chercher le tien avec {start}.",
});

import { catalogue } from "../../kit/catalogue.js";

/** Messages that apply to every game: who may play it, the limits on open games, and errors. */
export const say = catalogue("host", {
  unknownCommand: "I don't know {typed}.",
  beginWith: "Begin with {commands}, or see <code>/parlour help</code>.",
  lineTooLong: "That line is too long: the limit is {limit} characters.",
  tooManyWaiting:
    "You already have {limit} commands waiting, which is the limit. Please try again in a moment.",

  failed: "Something went wrong on my side, and it has been logged. Your game is safe: please try again.",
  unsaved:
    "I can't use my storage just now, so that did not go through. Your games are safe: please try again in a moment.",
  perhapsSaved:
    "My storage did not answer, so I can't tell whether that went through. In a moment, press a button or ask me to <code>show</code> the game to see where it stands.",
  setAside:
    "Something saved here could not be read. I have set it aside for whoever runs this bot, and you can play on.",
  newerFormat:
    "That needs something saved by a newer version of Parlour (format {format}), so I have left it as it is. Ask whoever runs this bot to upgrade it.",
  unknownGame: "That needs a game of {game}, which this bot no longer offers, so I have left it as it is.",

  thinking: "Thinking…",
  keptMovingOn: "The game kept moving on while I was thinking. Please ask again.",
  answeredAlready: "That has been answered already.",
  oneAtATime:
    "I'm still working on your last hint or review, and do one at a time. Ask again when it arrives.",
  tooMuchToThinkAbout:
    "Sorry, I have {limit} things to think about already, which is my limit. Please ask again in a few seconds.",

  typeInstead: "Type your answer after {line}.",
  clearedAway: "That game has been cleared away. <code>/parlour help</code> starts another in one press.",
  noSeat: "You have no seat in that game. Start your own with {start}.",
  startOwnButton: "Start my own",
  alreadyGoing: "A game of {title} is already going here. {show} brings it up.",
  otherIsPlaying: "{player} is already in a game of {title} here. Try again when it is over.",
  alreadyPlaying: "You are already playing a game of {title} here. {show} brings it up, and {quit} ends it.",
  replaceOwn: "That would end the game of {title} that you have going. Are you sure?",
  replaceShared: "That would end the game of {title} that is going here, for everyone. Are you sure?",
  replaceButton: "End it and go on",
  quitFirst: "That would end a game of {title} that is still going. If you mean to, {quit} ends it.",
  // `channels` is a list of one to three channels.
  tooManyOpenGames:
    "You have reached the limit of {limit} open games. Finish or quit one before you play another. The games that have waited longest are in {channels}.",
  tooManyMatches:
    "This channel already has {limit} games of {title}, which is the limit. Wait for one to end, or play in another channel.",

  shareButton: "Share",
  nothingToShare: "You have no finished daily here to share. Try <code>/pinch start daily</code>.",
  sharedAlready: "You have already shared this result.",

  forgetQuestion:
    "This deletes your results, ratings, streaks and games, in every server, and it can't be undone. You resign any game that is still going, and get no second attempt at today's dailies.",
  playItButton: "Play this daily",
  forgetButton: "Forget me",
  forgotten: "Done. I have deleted everything that I stored about you.",
  forgottenButForFiles:
    "Done. I have deleted all my records of you. Old copies may stay in the database's own files until the database rewrites them.",
  forgottenMeanwhile: "You asked me to forget you while I was working on that, so I stopped.",
  partlyForgotten:
    "I have deleted what I could. Some data is left, because it is damaged, was saved by a newer version of Parlour, or belongs to a game that this bot no longer offers. Ask whoever runs this bot to fix that, and then ask me again.",
});

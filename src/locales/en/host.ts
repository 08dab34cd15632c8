import { catalogue } from "../../kit/catalogue.js";

/** Messages that apply to every game: who may play it, the limits on open games, and errors. */
export const say = catalogue("host", {
  unknownCommand: "I don't know {typed}.",
  beginWith: "Start with {commands}, or see <code>/parlour help</code>.",
  lineTooLong: "That line is too long: the limit is {limit} characters.",
  tooManyWaiting:
    "You already have {limit} commands waiting, which is the limit. Please try again in a moment.",

  failed: "Something went wrong on my side, and it has been logged. Your game is safe: please try again.",
  unsaved:
    "I can't save anything right now, so that did not go through. Your games are safe: please try again in a moment.",
  perhapsSaved:
    "My database did not answer, so I can't tell whether that went through. Wait a moment, then press a button or use the game's <code>show</code> command to check.",
  setAside:
    "Some saved data here could not be read. I have set it aside for the bot's owner to look at, and you can keep playing.",
  newerFormat:
    "I can't open that, because it was saved by a newer version of Parlour (format {format}). Nothing is lost. Ask whoever runs this bot to upgrade it.",
  unknownGame: "I can't open that, because this bot no longer offers {game}. Nothing was changed.",

  thinking: "Thinking…",
  keptMovingOn: "The game kept changing while I was thinking. Please ask again.",
  answeredAlready: "I have already answered that.",
  oneAtATime:
    "I'm still working on your last hint or review, and I can only do one at a time. Ask again when it arrives.",
  tooMuchToThinkAbout:
    "Sorry, I'm busy with {limit} other requests, which is my limit. Please ask again in a few seconds.",

  typeInstead: "Type your answer after {line}.",
  clearedAway: "That game is no longer available. Use <code>/parlour help</code> to start another.",
  noSeat: "You aren't playing in that game. Start your own with {start}.",
  startOwnButton: "Start my own",
  alreadyGoing: "A game of {title} is already going here. Use {show} to see it.",
  otherIsPlaying: "{player} is already in a game of {title} here. Try again when it is over.",
  alreadyPlaying:
    "You are already playing a game of {title} here. Use {show} to see it, or {quit} to end it.",
  replaceOwn: "That would end your current game of {title}. Are you sure?",
  replaceShared: "That would end this channel's game of {title}, for everyone. Are you sure?",
  replaceButton: "Yes, end it",
  quitFirst: "That would end a game of {title} that is still going. Use {quit} to end it first.",
  // `channels` is a list of one to three channels.
  tooManyOpenGames:
    "You have reached the limit of {limit} open games. Finish or quit one before you play another. The games that have waited longest are in {channels}.",
  tooManyMatches:
    "This channel already has {limit} games of {title}, which is the limit. Wait for one to end, or play in another channel.",

  shareButton: "Share",
  nothingToShare: "You have no finished daily here to share. Try <code>/pinch start daily</code>.",
  sharedAlready: "You have already shared this result.",

  forgetQuestion:
    "This deletes your name, results, ratings, streaks and games in every server, and it can't be undone. You resign any game that is still going, and get no second attempt at today's dailies.",
  playItButton: "Play this daily",
  forgetButton: "Forget me",
  forgotten: "Done. I have deleted everything that I stored about you.",
  forgottenButForFiles:
    "Done. I have deleted all my records of you. Old copies may stay in the database's own files until the database rewrites them.",
  forgottenMeanwhile: "You asked me to forget you while I was working on that, so I stopped.",
  partlyForgotten:
    "I have deleted what I could. Some data is left, because it is damaged, was saved by a newer version of Parlour, or belongs to a game that this bot no longer offers. Ask whoever runs this bot to fix that, and then ask me again.",
});

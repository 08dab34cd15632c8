import { catalogue } from "../../kit/catalogue.js";

/** `/parlour settings` and `/parlour reset`, and the choice of a time zone. */
export const say = catalogue("settings", {
  aZone: "a time zone",
  unknownZone:
    "I know of no time zone called {typed}. Try a large city near you, such as {city}, a name such as {name}, or an offset such as {offset}.",
  whichZone: "That could be more than one time zone. Did you mean {zones}?",

  title: "This server's settings",
  zone: "Time zone: {zone}. Dailies turn over at midnight there, for everyone who has no zone of their own.",
  language: "Language: {language}. What everyone sees is in that language.",
  noLanguage: "Language: <code>auto</code>. What everyone sees follows this server's language in Discord.",
  // `time` is a relative time, such as "in 3 hours".
  digestHere:
    "Digest: <code>here</code>. Yesterday's results are posted at 9 each morning, if anyone played. The next is due {time}.",
  digestElsewhere: "Digest: on, in {channel}. The next is due {time}.",
  digestOff: "Digest: <code>off</code>.",
  digestRefused: "Digest: <code>off</code>. It turned itself off, since I could no longer post in {channel}.",
  soloPublic: "Solo: <code>public</code>. Everyone sees solo games, stats and tables.",
  soloPrivate:
    "Solo: <code>private</code>. New solo games, stats and tables are shown only to whoever asks for them.",
  digestHereButton: "Post the digest here",
  digestOffButton: "Stop the digest",
  soloPublicButton: "Make solo games public",
  soloPrivateButton: "Make solo games private",

  noServer: "Settings belong to a server. For your own time zone, use {me}.",
  mayNotChange: "Only someone with the Manage Server permission may change these settings.",
  mayNotReset: "Only someone with the Manage Server permission may reset records.",
  cannotPost:
    "I cannot post in this channel, so nothing has changed. I need to be added to the server, with View Channel and Send Messages here. In a private thread, mention Parlour in a message to add it to the thread.",

  askToStartSeason:
    "Start a new season of {games}? Everyone's results, points and ratings here go back to nothing, and that cannot be undone. Daily streaks and this week's tables stay.",
  askToRemovePlayer:
    "Remove the scores of {player} in {games}? Their results, points, ratings and places in this week's tables go from this server, and that cannot be undone.",
  startSeasonButton: "Start a new season",
  removePlayerButton: "Remove the scores",
  cancelButton: "Cancel",
  seasonStarted: "A new season of {games} has begun.",
  playerRemoved: "The scores of {player} in {games} have been removed.",
  resetOutOfDate: "Records here have been reset since that question was asked, so nothing has changed.",
});

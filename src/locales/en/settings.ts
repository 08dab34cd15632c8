import { catalogue } from "../../kit/catalogue.js";

/** `/parlour settings` and `/parlour reset`, and the choice of a time zone. */
export const say = catalogue("settings", {
  aZone: "a time zone",
  aRole: "a role",
  unknownZone:
    "I don't know a time zone called {typed}. Try a large city near you, such as {city}, a name such as {name}, or an offset such as {offset}.",
  whichZone: "That could be more than one time zone. Did you mean {zones}?",

  title: "This server's settings",
  // Each setting is a label with its value. Its note is shown below it, in small text.
  zone: "<b>Time zone:</b> {zone}",
  zoneNote:
    "New daily puzzles come out at midnight there, unless a player has their own time zone. To change it: {settings}",
  language: "<b>Language:</b> {language}",
  languageNote: "Shared games and tables are in this language.",
  noLanguage: "<b>Language:</b> <code>auto</code>",
  noLanguageNote: "Shared games and tables are in this server's Discord language.",
  digestHere: "<b>Digest:</b> <code>here</code>",
  // `time` is a relative time, such as "in 3 hours".
  digestOnNote:
    "I post yesterday's results at {hour}:00 each day, if anyone played. The next post is {time}.",
  digestElsewhere: "<b>Digest:</b> on, in {channel}",
  digestOff: "<b>Digest:</b> <code>off</code>",
  digestOffNote: "The digest posts yesterday's results at {hour}:00 each day.",
  digestRefused: "It turned itself off, because I could no longer post in {channel}.",
  ping: "<b>Ping:</b> {role}",
  pingNote: "Only the digest pings this role.",
  cannotPingNote: "<b>I am not allowed to ping this role.</b> In its settings, allow anyone to mention it.",
  pingOff: "<b>Ping:</b> <code>off</code>",
  pingOffNote: "The digest can ping a role: {settings}",
  soloPublic: "<b>Solo:</b> <code>public</code>",
  soloPublicNote: "Everyone can see one-player games, stats and leaderboards.",
  soloPrivate: "<b>Solo:</b> <code>private</code>",
  soloPrivateNote:
    "New one-player games, stats and leaderboards are shown only to the person who asks for them.",
  digestHereButton: "Post the digest here",
  digestOffButton: "Stop the digest",
  pingOffButton: "Stop the ping",
  soloPublicButton: "Make solo games public",
  soloPrivateButton: "Make solo games private",
  languageMenu: "Change the language",
  autoLanguageOption: "Same as Discord",

  noServer: "These settings only work in a server. To change your own settings, use {me}.",
  mayNotChange: "Only someone with the Manage Server permission may change these settings.",
  mayNotReset: "Only someone with the Manage Server permission may reset records.",
  neverEveryone: "I never ping everyone, so nothing has changed. Choose a role that people can join.",
  cannotPost:
    "I cannot post in this channel, so nothing has changed. I need to be added to the server, with View Channel and Send Messages here. In a private thread, mention Parlour in a message to add it to the thread.",

  askToStartSeason:
    "<b>Start a new season of {games}?</b>\nThis resets everyone's results, points and ratings in this server, and it can't be undone. Daily streaks and this week's tables are kept.",
  askToRemovePlayer:
    "<b>Remove the scores of {player} in {games}?</b>\nThis deletes their results, points, ratings and places in this week's tables in this server, and it can't be undone.",
  startSeasonButton: "Start a new season",
  removePlayerButton: "Remove the scores",
  cancelButton: "Cancel",
  seasonStarted: "A new season of {games} has begun.",
  playerRemoved: "The scores of {player} in {games} have been removed.",
  resetOutOfDate:
    "That button is out of date, because someone has reset scores since it was shown. Nothing has changed.",
});

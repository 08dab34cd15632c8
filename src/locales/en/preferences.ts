import { catalogue } from "../../kit/catalogue.js";

/** The messages of `/parlour me`, with which a player sets their own preferences. Each note is shown below a setting. */
export const say = catalogue("preferences", {
  title: "Your settings, in every server",
  ownZoneNote: "You get new daily puzzles at midnight there.",
  noZoneNote: "This is the default here. To choose your own: {me}",
  ownLanguageNote: "Messages that only you see are in this language.",
  noLanguageNote: "Messages that only you see are in your device's language.",
  boardsInEmoji: "<b>Boards:</b> <code>emoji</code>",
  boardsInEmojiNote: "If you use a screen reader, switch to words.",
  challengesOn: "<b>Challenges:</b> <code>on</code>",
  challengesOnNote: "Anyone can challenge you.",
  challengesOff: "<b>Challenges:</b> <code>off</code>",
  challengesOffNote: "You can still start and join games.",
  stopChallengesButton: "Turn off challenges",
  allowChallengesButton: "Turn on challenges",
  boardsInWords: "<b>Boards:</b> <code>words</code>",
  boardsInWordsNote:
    "Boards are described for a screen reader, privately if other people are playing too. If you are in a game now, use its <code>show</code> command once.",
  serverButton: "This server's settings",
});

import { catalogue } from "../../kit/catalogue.js";

/** The messages of `/parlour me`, with which a player sets their own preferences. */
export const say = catalogue("preferences", {
  title: "Your preferences, in every server",
  ownZone: "Time zone: {zone}. Your dailies turn over at midnight there.",
  noZone: "Time zone: none of your own, so here your dailies follow {zone}. To choose one: {me}.",
  ownLanguage: "Language: {language}. What only you see is in that language.",
  noLanguage: "Language: <code>auto</code>. What only you see follows your device. To choose one: {me}.",
  boardsInEmoji: "Boards: <code>emoji</code>. They are drawn as pictures.",
  boardsInWords:
    "Boards: <code>words</code>. They are described in short sentences, for a screen reader. If others share a board, its description comes to you privately. For a game that is under way, use its <code>show</code> once.",
});

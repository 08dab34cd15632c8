import { catalogue } from "../../kit/catalogue.js";

export const say = catalogue("terminal", {
  lastPlayed: "You last played {title}: <code>show</code> brings it up.",
  keys: "Tab completes, and <code>exit</code> leaves.",
  lineWithName: "<code>{line} @name</code>",
  farewell: "Every game is saved. Until next time!",
});

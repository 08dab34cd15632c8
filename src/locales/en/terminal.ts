import { catalogue } from "../../kit/catalogue.js";

export const say = catalogue("terminal", {
  lastPlayed: "You last played {title}. Type <code>show</code> to see it.",
  keys: "Press Tab to complete a command. Type <code>exit</code> to leave.",
  lineWithName: "<code>{line} @name</code>",
  farewell: "Every game is saved. Until next time!",
});

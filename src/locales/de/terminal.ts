import { say } from "../en/terminal.js";
import { translate } from "../translation.js";

export const terminal = translate(say, {
  lastPlayed: "Zuletzt hast du „{title}“ gespielt: <code>show</code> zeigt dir das Spiel.",
  keys: "Tab vervollständigt, <code>exit</code> beendet.",
  lineWithName: "<code>{line} @name</code>",
  farewell: "Alle Spiele sind gespeichert. Bis zum nächsten Mal!",
});

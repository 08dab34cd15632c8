import { say } from "../en/terminal.js";
import { translate } from "../translation.js";

export const terminal = translate(say, {
  lastPlayed: "Ton dernier jeu était {title} : <code>show</code> réaffiche la partie.",
  keys: "Tab complète la ligne, et <code>exit</code> quitte.",
  lineWithName: "<code>{line} @nom</code>",
  farewell: "Toutes les parties sont enregistrées. À la prochaine !",
});

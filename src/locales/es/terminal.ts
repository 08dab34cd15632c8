import { say } from "../en/terminal.js";
import { translate } from "../translation.js";

export const terminal = translate(say, {
  lastPlayed: "Tu última partida fue de {title}: puedes verla con <code>show</code>.",
  keys: "Tab autocompleta, y con <code>exit</code> sales.",
  lineWithName: "<code>{line} @name</code>",
  farewell: "Todas las partidas están guardadas. ¡Hasta la próxima!",
});

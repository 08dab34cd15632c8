import { say } from "../en/terminal.js";
import { translate } from "../translation.js";

export const terminal = translate(say, {
  lastPlayed: "Seu último jogo foi {title}: veja com <code>show</code>.",
  keys: "Tab completa, e <code>exit</code> sai.",
  lineWithName: "<code>{line} @nome</code>",
  farewell: "Todas as partidas estão salvas. Até a próxima!",
});

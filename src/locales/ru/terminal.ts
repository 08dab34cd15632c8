import { say } from "../en/terminal.js";
import { translate } from "../translation.js";

export const terminal = translate(say, {
  lastPlayed: "Твоя последняя игра — «{title}»: <code>show</code> покажет её.",
  keys: "Tab дополняет команду, <code>exit</code> — выход.",
  lineWithName: "<code>{line} @name</code>",
  farewell: "Все игры сохранены. До встречи!",
});

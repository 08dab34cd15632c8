import { definitions, parlour } from "../commands/index.js";
import { firstWord } from "../commands/line.js";
import { tidy } from "../parser/words.js";

const NAMES = definitions.map(({ name }) => name);
/** These need no `/parlour` before them. `stop` does, since it could be meant for a game. */
const SHORTCUTS = ["help", "stats", "top", "forget", "share"];

export const nameIn = (line: string): string => firstWord(tidy(line))[0];

export const isExit = (line: string): boolean => firstWord(tidy(line)).join(" ") === "exit ";

/** What to put before a typed line so that it names its command. */
export function impliedCommand(typed: string, lastGame: string | undefined): string {
  const line = tidy(typed);
  const [word, rest] = firstWord(line);
  if (NAMES.includes(word)) return "";
  const helpForGame = word === "help" && lastGame === "climb" && !NAMES.includes(nameIn(rest));
  if (SHORTCUTS.includes(word) && !helpForGame) return `${parlour.definition.name} `;
  return lastGame === undefined || line.startsWith("/") ? "" : `${lastGame} `;
}

/** The commands that the first word could become. */
export function commandsLike(typed: string): string[] {
  const names = typed.startsWith("/") ? NAMES.map((name) => `/${name}`) : [...NAMES, ...SHORTCUTS, "exit"];
  return names.filter((name) => name.startsWith(typed.toLowerCase())).map((name) => `${name} `);
}

import { definitions, gameNamed, parlour } from "../commands/index.js";
import { firstWord } from "../commands/line.js";
import { tidy } from "../parser/words.js";

const PARLOUR = parlour.definition.name;
const NAMES = definitions.map(({ name }) => name);
/** These need no `/parlour` before them. `stop` does, since it could be meant for a game. */
const SHORTCUTS = ["help", "stats", "top", "forget", "share"];

export const nameIn = (line: string): string => firstWord(tidy(line))[0];

export const isExit = (line: string): boolean => firstWord(tidy(line)).join(" ") === "exit ";

/** A typed line as the host takes it, beginning with its command's name. */
export function wholeLine(typed: string, lastGame: string | undefined): string {
  const line = tidy(typed).replace(/^(\/?)connect[ -](?:4|four)\b/i, "$1connect4");
  const [word, rest] = firstWord(line);
  const named = gameNamed(nameIn(rest));
  if (NAMES.includes(word)) return line;
  if (word === "play" && named) return `${named.game.name} ${named.help.quickStart}`;
  if (word === "menu") return `${PARLOUR} help`;
  if ((word === "help" || word === "rules") && !named) {
    // The adventure has help of its own, about where the player stands.
    const answersItself =
      lastGame !== undefined && gameNamed(lastGame)?.read(line, undefined).kind === "read";
    return answersItself ? `${lastGame} ${line}` : `${PARLOUR} help ${rest || (lastGame ?? "")}`;
  }
  if (SHORTCUTS.includes(word)) return `${PARLOUR} ${line}`;
  return lastGame === undefined || line.startsWith("/") ? line : `${lastGame} ${line}`;
}

/** The commands that the first word could become. */
export function commandsLike(typed: string): string[] {
  const names = typed.startsWith("/") ? NAMES.map((name) => `/${name}`) : [...NAMES, ...SHORTCUTS, "exit"];
  return names.filter((name) => name.startsWith(typed.toLowerCase())).map((name) => `${name} `);
}

import type { SomeGameCommand } from "../commands/command.js";
import { firstWord } from "../commands/line.js";
import { TRANSLATIONS } from "../locales/index.js";
import { unaccented } from "../parser/vocabulary.js";
import { tidy } from "../parser/words.js";

type Games = readonly SomeGameCommand[];

const PARLOUR = "parlour";
/** These need no `/parlour` before them. `stop` does, since it could be meant for a game. */
const SHORTCUTS = ["help", "today", "week", "stats", "top", "privacy", "forget", "share"];

const commandNames = (games: Games): string[] => [...games.map(({ game }) => game.name), PARLOUR];

export const gameNamed = (games: Games, name: string | undefined): SomeGameCommand | undefined =>
  games.find(({ game }) => game.name === name);

export const nameIn = (line: string): string => firstWord(tidy(line))[0];

export const isExit = (line: string): boolean => firstWord(tidy(line)).join(" ") === "exit ";

/** In any language, since as a move a "sim" or a "ja" would tell the bot that it had guessed right. */
export const isYes = (line: string): boolean =>
  /^y(es)?[.!]?$/i.test(tidy(line)) ||
  TRANSLATIONS.some(({ vocabulary }) =>
    vocabulary.words.yes.some((yes) => unaccented(yes) === unaccented(tidy(line)).replace(/[.!]$/, "")),
  );

/** The adventure has help of its own, about where the player stands. Parlour answers for any other game. */
function helpFor(games: Games, game: string | undefined, asked: string): string {
  const answersItself = gameNamed(games, game)?.read(asked, undefined).kind === "read";
  return answersItself ? `${game} ${asked}` : `${PARLOUR} help ${firstWord(asked)[1] || (game ?? "")}`;
}

/** A typed line as the host takes it, beginning with its command's name. */
export function wholeLine(games: Games, typed: string, lastGame: string | undefined): string {
  const line = tidy(typed).replace(/^(\/?)connect[ -](?:4|four)\b/i, "$1connect4");
  const [word, rest] = firstWord(line);
  const named = gameNamed(games, nameIn(rest));
  if (rest.toLowerCase() === "help" && gameNamed(games, word)) return helpFor(games, word, "help");
  if (commandNames(games).includes(word)) return line;
  if (word === "play" && named) return `${named.game.name} ${named.help.quickStart}`;
  if (word === "menu") return `${PARLOUR} help`;
  if ((word === "help" || word === "rules") && !named) return helpFor(games, lastGame, line);
  if (SHORTCUTS.includes(word)) return `${PARLOUR} ${line}`;
  return lastGame === undefined || line.startsWith("/") ? line : `${lastGame} ${line}`;
}

/** The commands that the first word could become. */
export function commandsLike(games: Games, typed: string): string[] {
  const commands = commandNames(games);
  const names = typed.startsWith("/")
    ? commands.map((name) => `/${name}`)
    : [...commands, ...SHORTCUTS, "exit"];
  return names.filter((name) => name.startsWith(typed.toLowerCase())).map((name) => `${name} `);
}

import type { SomeGameCommand } from "../commands/command.js";
import { firstWord } from "../commands/line.js";
import { TRANSLATIONS } from "../locales/index.js";
import { unaccented } from "../parser/vocabulary.js";
import { tidy } from "../parser/words.js";

type Games = readonly SomeGameCommand[];

const PARLOUR = "parlour";
/**
 * The `/parlour` subcommands that may be typed alone in the terminal, such as `help`. `stop` is left out, because a
 * player who types it may mean to quit the current game.
 */
const SHORTCUTS = ["help", "today", "week", "stats", "top", "privacy", "forget", "share"];

const commandNames = (games: Games): string[] => [...games.map(({ game }) => game.name), PARLOUR];

export const gameNamed = (games: Games, name: string | undefined): SomeGameCommand | undefined =>
  games.find(({ game }) => game.name === name);

export const nameIn = (line: string): string => firstWord(tidy(line))[0];

export function isExit(line: string): boolean {
  const [word, rest] = firstWord(tidy(line));
  return word === "exit" && rest === "";
}

/**
 * Whether the typed line is "yes" in any supported language. Without the translations, a "ja" meant to confirm a
 * question would go to Guess-A-Number as the answer "correct".
 */
export const isYes = (line: string): boolean =>
  /^y(es)?[.!]?$/i.test(tidy(line)) ||
  TRANSLATIONS.some(({ vocabulary }) =>
    vocabulary.words.yes.some((yes) => unaccented(yes) === unaccented(tidy(line)).replace(/[.!]$/, "")),
  );

/**
 * The full command to run when the player types `help` or `rules`. It goes to the game if the game's own grammar
 * accepts it, and otherwise to `/parlour help`.
 */
function helpFor(games: Games, game: string | undefined, asked: string): string {
  const answersItself = gameNamed(games, game)?.read(asked, undefined).kind === "read";
  return answersItself ? `${game} ${asked}` : `${PARLOUR} help ${firstWord(asked)[1] || (game ?? "")}`;
}

/**
 * Expands a typed line into a full command. A line that names no command goes to the game that was played last, so
 * "undo" may become "pinch undo".
 */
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

export function commandsLike(games: Games, typed: string): string[] {
  const commands = commandNames(games);
  const names = typed.startsWith("/")
    ? commands.map((name) => `/${name}`)
    : [...commands, ...SHORTCUTS, "exit"];
  return names.filter((name) => name.startsWith(typed.toLowerCase())).map((name) => `${name} `);
}

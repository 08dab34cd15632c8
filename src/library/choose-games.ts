import type { SomeGameCommand } from "../commands/command.js";
import { gameNamed } from "../commands/index.js";
import { CommandNames } from "../commands/names.js";
import { definitionsOf } from "../commands/parlour.js";
import { english } from "../locales/en/index.js";
import { LANGUAGE_NAMES, Languages } from "../locales/index.js";
import { type GameParts, partsOfGame } from "./defined-games.js";
import { builtInGames, type ParlourOptions } from "./parlour.js";

/** More games than this would not fit in the message of `/parlour help`. */
const MOST_GAMES = 8;
/**
 * Discord's limit on a command's description. A longer one makes Discord reject the whole registration,
 * including the bot's other commands.
 */
export const LONGEST_SUMMARY = 100;

interface Chosen {
  readonly games: readonly SomeGameCommand[];
  /** Parlour's own messages, together with those of the games made with `defineGame`. */
  readonly languages: Languages;
  readonly names: CommandNames;
}

function resolved(choice: NonNullable<ParlourOptions["games"]>[number]): GameParts {
  if (typeof choice !== "string") return partsOfGame(choice);
  const rules = gameNamed(choice);
  if (rules) return { rules, patterns: {} };
  throw new Error(`Parlour has no game "${choice}": its own are ${builtInGames.join(", ")}.`);
}

const repeatIn = (names: readonly string[]): string | undefined =>
  names.find((name, index) => names.indexOf(name) !== index);

function requireSummaryToFit({ game, definition }: SomeGameCommand, languages: Languages): void {
  for (const [id, language] of LANGUAGE_NAMES) {
    const { length } = languages.of(id).plain(definition.description);
    if (length < 1 || length > LONGEST_SUMMARY)
      throw new Error(
        `The summary of "${game.name}" must have from 1 to ${LONGEST_SUMMARY} characters, and in ${language} it has ${length}.`,
      );
  }
}

/** Resolves the options `games` and `names`. Throws with the cause if the games cannot be offered together. */
export function chooseGames(
  choices: ParlourOptions["games"] = builtInGames,
  newNames?: ParlourOptions["names"],
): Chosen {
  if (!Array.isArray(choices) || choices.length < 1 || choices.length > MOST_GAMES)
    throw new Error(`The option \`games\` must list from 1 to ${MOST_GAMES} games.`);
  const chosen = choices.map(resolved);
  const games = chosen.map(({ rules }) => rules);
  const name = repeatIn(games.map(({ game }) => game.name));
  if (name) throw new Error(`Two games are named "${name}": offer only one of them.`);
  const id = repeatIn([english, ...chosen].flatMap(({ patterns }) => Object.keys(patterns)));
  if (id) throw new Error(`Two catalogues have the message "${id}": give yours another name.`);
  const names = new CommandNames(definitionsOf(games), newNames);
  const languages = new Languages(
    chosen.map(({ patterns, translations }) => ({ ...translations, en: patterns })),
    (text) => names.publicText(text),
  );
  for (const rules of games) requireSummaryToFit(rules, languages);
  return { games, languages, names };
}

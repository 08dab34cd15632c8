import { tidy } from "../parser/words.js";
import type { Definition, SomeGameCommand } from "./command.js";

export const LONGEST_LINE = 200;

/** Splits off the first word, in lower case and without the marks around it. */
export function firstWord(line: string): readonly [word: string, rest: string] {
  const [, word = "", rest = ""] = /^[\s"'/]*([\p{L}\p{N}]*)(?:[:,]|[.!?"']+$)?\s*(.*)$/su.exec(line) ?? [];
  return [word.toLowerCase(), rest];
}

function without(words: readonly string[], line: string): string {
  const [word, rest] = firstWord(line);
  return words.includes(word) ? without(words, rest) : line;
}

/** Copying a command in Discord gives `/pinch start board:3 2 0 1`. */
function withoutLabels({ options = [] }: Definition, line: string): string {
  if (!line.includes(":")) return line;
  return options.reduce((rest, { name }) => rest.replace(new RegExp(`\\b${name}: *`, "gi"), ""), line);
}

/** What follows a command's name, less the repeats and labels that come of pasting a command into itself. */
export function argumentsOf(definition: Definition, line: string): string {
  const rest = without([definition.name], withoutLabels(definition, tidy(line)));
  const [word, more] = firstWord(rest);
  const subcommand = definition.subcommands?.find(({ name }) => name === word);
  if (subcommand === undefined) return rest;
  return `${word} ${without([definition.name, word], withoutLabels(subcommand, more))}`.trim();
}

/** Whether a game's line is its own or one of its contests', and what is left of it to read. */
export function addressee(game: SomeGameCommand, line: string): { rules: SomeGameCommand; line: string } {
  const [word, rest] = firstWord(line);
  const contest = game.contests?.find(({ definition }) => definition.name === word);
  return contest ? { rules: contest, line: rest } : { rules: game, line };
}

import { tidy } from "../parser/words.js";
import type { Definition, SomeGameCommand } from "./command.js";

export const LONGEST_LINE = 200;

/**
 * Splits command text into its first word and the rest. The word is returned in lower case, without quotes or
 * punctuation.
 */
export function firstWord(line: string): readonly [word: string, rest: string] {
  const [, word = "", rest = ""] = /^[\s"'/]*([\p{L}\p{N}]*)(?:[:,]|[.!?"']+$)?\s*(.*)$/su.exec(line) ?? [];
  return [word.toLowerCase(), rest];
}

function without(words: readonly string[], line: string): string {
  const [word, rest] = firstWord(line);
  return words.includes(word) ? without(words, rest) : line;
}

/**
 * Removes option labels such as "board:". A command that was copied from Discord includes them, as in
 * `/pinch start board:3 2 0 1`. A `named` option keeps its name once, without the colon.
 */
function withoutLabels({ options = [] }: Definition, line: string): string {
  if (!line.includes(":")) return line;
  return options.reduce(
    (rest, { name, named }) =>
      named
        ? rest.replace(new RegExp(`\\b(?:${name} )?${name}: *`, "gi"), `${name} `)
        : rest.replace(new RegExp(`\\b${name}: *`, "gi"), ""),
    line,
  );
}

/**
 * Cleans up the text after a command's name. Players sometimes paste a whole command into its own option, giving
 * `/pinch start /pinch start easy`, so repeated command names and option labels are removed.
 */
export function argumentsOf(definition: Definition, line: string): string {
  const rest = without([definition.name], withoutLabels(definition, tidy(line)));
  const [word, more] = firstWord(rest);
  const subcommand = definition.subcommands?.find(({ name }) => name === word);
  if (subcommand === undefined) return rest;
  return `${word} ${without([definition.name, word], withoutLabels(subcommand, more))}`.trim();
}

/**
 * Decides whether command text is for the game or for one of its contests. In `/pinch race join`, the race gets "join".
 * In `/pinch undo`, the game gets "undo".
 */
export function addressee(game: SomeGameCommand, line: string): { rules: SomeGameCommand; line: string } {
  const [word, rest] = firstWord(line);
  const contest = game.contests?.find(({ definition }) => definition.name === word);
  return contest ? { rules: contest, line: rest } : { rules: game, line };
}

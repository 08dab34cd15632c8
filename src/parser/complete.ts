import { empty, keywordsIn } from "./parser.js";
import { type Grammar, tidy, wordsOf } from "./words.js";

function nextWords(grammar: Grammar<unknown>, line: string): string[] {
  const words = wordsOf(line);
  const { furthest } = grammar.skip(empty()).run(words, 0);
  if (furthest?.at !== words.length) return [];
  return keywordsIn(furthest.expected);
}

/** The lines that finish the word being typed, or add one more, as the grammar's own failures reveal. */
export function completions(grammar: Grammar<unknown>, typed: string): string[] {
  const line = tidy(typed);
  const stem = line.slice(0, line.lastIndexOf(" ") + 1);
  const begun = line.slice(stem.length).toLowerCase();
  const finished = nextWords(grammar, stem)
    .filter((word) => word.startsWith(begun) && word !== begun)
    .map((word) => stem + word);
  const extended = line === "" ? [] : nextWords(grammar, line).map((word) => `${line} ${word}`);
  return [...new Set([...finished, ...extended])];
}

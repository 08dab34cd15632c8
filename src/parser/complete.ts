import { linesBegunBy, typingFor } from "./names.js";
import { empty, keywordsIn } from "./parser.js";
import { interpret, type Typing } from "./vocabulary.js";
import { type Grammar, tidy, wordsOf } from "./words.js";

function nextWords(grammar: Grammar<unknown>, stem: string, begun: string, typing?: Typing): string[] {
  const words = interpret(wordsOf(stem), typing);
  const { furthest } = grammar.skip(empty()).run(words, 0);
  if (furthest?.at !== words.length) return [];
  const keywords = keywordsIn(furthest.expected);
  return linesBegunBy(begun, keywords, typingFor(keywords, typing)).filter(
    (word) => word.length > begun.length,
  );
}

/**
 * Autocomplete: returns the typed text with its last word finished, or with one more word added. The words are the
 * keywords that the parser expects when it reaches the end of the text.
 */
export function completions(grammar: Grammar<unknown>, typed: string, typing?: Typing): string[] {
  const line = tidy(typed);
  const stem = line.slice(0, line.lastIndexOf(" ") + 1);
  const finished = nextWords(grammar, stem, line.slice(stem.length), typing).map((word) => stem + word);
  const extended = line === "" ? [] : nextWords(grammar, line, "", typing).map((word) => `${line} ${word}`);
  return [...new Set([...finished, ...extended])];
}

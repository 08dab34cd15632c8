import type { Translation } from "../locales/translation.js";
import { type Typing, unaccented } from "./vocabulary.js";

// Grammars use English keywords. These functions translate the keywords for suggestions and error messages.

function nameIn(translation: Translation | undefined, keyword: string): string | undefined {
  const words: Partial<Record<string, readonly string[]>> = translation?.vocabulary.words ?? {};
  return words[keyword]?.[0];
}

/**
 * A keyword's names in order of preference: in the player's language, in English, and in any other language that they
 * may type.
 */
export const namesOf = (keyword: string, typing?: Typing): readonly [string, ...string[]] => [
  nameIn(typing?.own, keyword) ?? keyword,
  keyword,
  ...(typing?.others ?? []).flatMap((other) => nameIn(other, keyword) ?? []),
];

/**
 * Chooses the language for a list of keywords. It returns the player's languages if every keyword has a translation,
 * and otherwise undefined, which means English, so that a list never mixes languages.
 */
export const typingFor = (keywords: readonly string[], typing?: Typing): Typing | undefined =>
  keywords.every((keyword) => nameIn(typing?.own ?? typing?.others[0], keyword)) ? typing : undefined;

const begins = (line: string, start: string): boolean => unaccented(line).startsWith(unaccented(start));

/**
 * Filters English suggestions to those that start with `typed`. Each keyword is first translated into whichever of the
 * player's languages matches what they typed.
 */
export function linesBegunBy(typed: string, lines: readonly string[], typing?: Typing): string[] {
  const agrees = (start: string): boolean => begins(start, typed) || begins(typed, start);
  const extend = (start: string, keyword: string): string =>
    namesOf(keyword, typing)
      .map((name) => `${start}${name} `)
      .find(agrees) ?? `${start}${keyword} `;
  return lines
    .map((line) => line.split(" ").reduce(extend, "").trimEnd())
    .filter((line) => begins(line, typed));
}

import type { Translation } from "../locales/translation.js";
import { type Typing, unaccented } from "./vocabulary.js";

// What to call a grammar's keywords when they are offered to a player.

function nameIn(translation: Translation | undefined, keyword: string): string | undefined {
  const words: Partial<Record<string, readonly string[]>> = translation?.vocabulary.words ?? {};
  return words[keyword]?.[0];
}

/** Best first: in the player's language, in English, and in the others that they may type. */
export const namesOf = (keyword: string, typing?: Typing): readonly [string, ...string[]] => [
  nameIn(typing?.own, keyword) ?? keyword,
  keyword,
  ...(typing?.others ?? []).flatMap((other) => nameIn(other, keyword) ?? []),
];

/** Some keywords, such as most subcommands, have only English names. A list with one of those is all English. */
export const typingFor = (keywords: readonly string[], typing?: Typing): Typing | undefined =>
  keywords.every((keyword) => nameIn(typing?.own ?? typing?.others[0], keyword)) ? typing : undefined;

const begins = (line: string, start: string): boolean => unaccented(line).startsWith(unaccented(start));

/** The lines that `typed` is the start of, with each keyword under the best of its names that agrees with it. */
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

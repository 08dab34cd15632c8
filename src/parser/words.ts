import { alt, many, type Parser, readToken } from "./parser.js";

/** One token of command text: a word, a number, a mention or a punctuation mark. */
export interface Word {
  readonly text: string;
  /** Whether a space came before this token. The parser needs that to tell `1,000` from `1, 000`. */
  readonly spaced: boolean;
  /** The English keywords that this word translates, if it is a word of another language. */
  readonly means?: readonly string[];
  /** This word's value, if it is a number in another language. A word with a value never matches a keyword. */
  readonly value?: number;
}

export type Grammar<A> = Parser<Word, A>;

const FULL_WIDTH_OFFSET = 0xfee0;
/**
 * Matches plain words separated by single spaces, which `tidy` would not change. Buttons send such text, so checking
 * for it saves running every replacement.
 */
const ALREADY_TIDY = /^\w+(?: \w+)*$/;

/**
 * Replaces the curly quotes, dashes, full-width characters and invisible characters that come from phone keyboards and
 * pasting. Unicode NFKC normalisation is not used, because it would turn 5² into 52.
 */
export function tidy(line: string): string {
  if (ALREADY_TIDY.test(line)) return line;
  return line
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/\p{Default_Ignorable_Code_Point}|\u20e3/gu, "")
    .replace(/[\p{Dash}➖]/gu, "-")
    .replace(/[‘’‚‛′´ʼ]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/。/g, ".")
    .replace(/…/g, "...")
    .replace(/、/g, ",")
    .replace(/[\s\p{Cc}`\u2800]+/gu, " ")
    .trim();
}

// Matches one token: a mention, a word or number, or any other single character. 2.5, .5, 1e3 and 3-2 each stay one
// token, so that no part of them is read as a whole number.
const WORD =
  /<@[!&]?\d+>|@[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*|[+-]?(?:(?<![\p{L}.])\.(?=\d))?[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|['_+-](?=[\p{L}\p{N}])|(?<=\d)\.(?=\d))*|\S/gu;

export function wordsOf(line: string): Word[] {
  const tidied = tidy(line);
  return [...tidied.matchAll(WORD)].map((found) => ({
    text: found[0],
    spaced: tidied[found.index - 1] === " ",
  }));
}

export function phrase(words: readonly Word[]): string {
  return words.map(({ text, spaced }, index) => (spaced && index > 0 ? ` ${text}` : text)).join("");
}

/** Matches `word` or one of its synonyms, ignoring case. Only `word` appears in suggestions and error messages. */
export function match<const W extends string>(word: W, ...synonyms: readonly string[]): Grammar<W> {
  const accepted = new Set([word, ...synonyms].map((each) => each.toLowerCase()));
  const fits = ({ text, means, value }: Word): boolean =>
    value === undefined &&
    (accepted.has(text.toLowerCase()) || means?.some((each) => accepted.has(each)) === true);
  return readToken((next) => (fits(next) ? word : undefined), [{ kind: "word", word }]);
}

export function oneOf<const W extends string>(words: readonly W[]): Grammar<W> {
  return alt(...words.map((word) => match(word)));
}

export function skipping(...words: readonly string[]): Grammar<unknown> {
  return many(match("", ...words).hidden());
}

/** Matches one word, in lower case, against `pattern`, and returns the match followed by its capture groups. */
export function shaped(pattern: RegExp): Grammar<readonly string[]> {
  return readToken((next) => pattern.exec(next.text.toLowerCase()) ?? undefined);
}

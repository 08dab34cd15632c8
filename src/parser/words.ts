import { alt, many, type Parser, readToken } from "./parser.js";

/** A word, a number, a mention or one mark of punctuation. */
export interface Word {
  readonly text: string;
  /** Whether a space came before it, which tells `1,000` from `1, 000`. */
  readonly spaced: boolean;
  /** The English keywords that it stands for in another language. */
  readonly means?: readonly string[];
  /** The number that it is in another language. It is then no keyword. */
  readonly value?: number;
}

export type Grammar<A> = Parser<Word, A>;

const FULL_WIDTH_OFFSET = 0xfee0;
/** As the line of every button is. */
const ALREADY_TIDY = /^\w+(?: \w+)*$/;

/** Undoes what phones and pasting do to text. Not NFKC, which would turn 5² into 52. */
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

// 2.5, .5, 1e3 and 3-2 each stay one word, so that no part of them is read as a number.
const WORD =
  /<@!?\d+>|@[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*|[+-]?(?:(?<![\p{L}.])\.(?=\d))?[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|['_+-](?=[\p{L}\p{N}])|(?<=\d)\.(?=\d))*|\S/gu;

export function wordsOf(line: string): Word[] {
  const tidied = tidy(line);
  return [...tidied.matchAll(WORD)].map((found) => ({
    text: found[0],
    spaced: tidied[found.index - 1] === " ",
  }));
}

/** The words as they were typed, but tidied. */
export function phrase(words: readonly Word[]): string {
  return words.map(({ text, spaced }, index) => (spaced && index > 0 ? ` ${text}` : text)).join("");
}

/** That word or any of its synonyms, in any case. Only the first is ever suggested. */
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

/** Passes over any run of these words or marks. */
export function skipping(...words: readonly string[]): Grammar<unknown> {
  return many(match("", ...words).hidden());
}

/** The groups of one word that fits `pattern` in lower case, the whole word first. */
export function shaped(pattern: RegExp): Grammar<readonly string[]> {
  return readToken((next) => pattern.exec(next.text.toLowerCase()) ?? undefined);
}

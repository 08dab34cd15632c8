import type { Translation } from "../locales/translation.js";
import { isLargeScale, isNumberWord, isScale } from "./number-words.js";
import { phrase, type Word } from "./words.js";

/** The languages that a line may be in besides English. `own` is its writer's, which alone says how thousands are marked. */
export interface Typing {
  readonly own?: Translation;
  readonly others: readonly Translation[];
}

/** As many words as "neuf cent quatre vingt dix neuf mille" has, twice over. */
const LONGEST_PHRASE = 14;
const IS_LETTERS = /^\p{L}[\p{L}\p{M}'-]*$/u;
const DOTTED_THOUSANDS = /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+$/;

/** Without case or accents. */
export const unaccented = (text: string): string =>
  text.toLowerCase().replaceAll("ß", "ss").normalize("NFD").replace(/\p{M}/gu, "");

/** The same, and without anything between the letters. */
export const folded = (text: string): string => unaccented(text).replace(/\P{L}/gu, "");

/** A vocabulary, folded for looking up. */
class Dictionary {
  private readonly keywords = new Map<string, { readonly keyword: string; readonly words: number }[]>();
  readonly dotsThousands: boolean;
  private readonly numbers: ReadonlyMap<string, number>;
  /** The names of 100 and more, largest and then longest first. */
  private readonly large: readonly (readonly [string, number])[];
  private readonly and: string | undefined;
  /** The words that numbers' names are made of. */
  private readonly numberParts: ReadonlySet<string>;

  constructor({ vocabulary: { words, numbers, and }, locale }: Translation) {
    for (const [keyword, entries] of Object.entries(words))
      for (const entry of entries) {
        const meaning = { keyword, words: entry.split(/[ '’-]/).length };
        this.keywords.set(folded(entry), [...(this.keywords.get(folded(entry)) ?? []), meaning]);
      }
    this.numbers = new Map(Object.entries(numbers).map(([name, value]) => [folded(name), value]));
    this.large = [...this.numbers]
      .filter(([, value]) => value >= 100)
      .sort((a, b) => b[1] - a[1] || b[0].length - a[0].length);
    this.and = and && folded(and);
    this.numberParts = new Set([...Object.keys(numbers), and ?? ""].join(" ").split(/[ -]/).map(folded));
    this.dotsThousands = (10_000).toLocaleString(locale).includes(".");
  }

  /** An entry's spaces may be left out, but none may be put in: "a un" is not "aún". */
  keywordsFor(run: readonly Word[]): string[] {
    const meanings = this.keywords.get(folded(phrase(run))) ?? [];
    return meanings.flatMap(({ keyword, words }) => (run.length <= words ? keyword : []));
  }

  /** The number that a run of words spells, however it is spaced. A keyword is no part of one: "um a" is not "uma". */
  valueIn(run: readonly Word[]): number | undefined {
    const words = run.map(({ text }) => folded(text));
    const hasKeyword = words.some((word) => this.keywords.has(word) && !this.numberParts.has(word));
    return hasKeyword ? undefined : this.number(words.join(""));
  }

  /** The number below `limit` that those letters spell: so many of some large number, and then a smaller one. */
  private number(letters: string, limit = Number.POSITIVE_INFINITY): number | undefined {
    const named = this.numbers.get(letters);
    if (named !== undefined) return named < limit ? named : undefined;
    for (const [name, value] of this.large) {
      const at = value < limit ? letters.indexOf(name) : -1;
      const place = 10 ** Math.floor(Math.log10(value));
      if (at < 0 || (at > 0 && value !== place)) continue;
      const times = at === 0 ? 1 : this.number(letters.slice(0, at), Math.min(value, 1000));
      const rest = this.remainder(letters.slice(at + name.length), place);
      if (times && rest !== undefined && times * value + rest < limit) return times * value + rest;
    }
    return undefined;
  }

  private remainder(letters: string, limit: number): number | undefined {
    if (letters === "") return 0;
    const afterAnd = this.and && letters.startsWith(this.and) ? letters.slice(this.and.length) : "";
    return this.number(letters, limit) || this.number(afterAnd, limit) || undefined;
  }
}

const dictionaries = new WeakMap<Translation, Dictionary>();

function dictionaryOf(translation: Translation): Dictionary {
  const dictionary = dictionaries.get(translation) ?? new Dictionary(translation);
  dictionaries.set(translation, dictionary);
  return dictionary;
}

/** A run of words as one, if it means anything. Where two languages give it different values, it has neither. */
function lookUp(run: readonly Word[], books: readonly Dictionary[]): Word | undefined {
  const text = phrase(run);
  // The French "six" and the German "Million" may be part of a number in English.
  if (isNumberWord(text)) return undefined;
  const [value, other] = new Set(books.flatMap((book) => book.valueIn(run) ?? []));
  const means = books.flatMap((book) => book.keywordsFor(run));
  const spaced = run[0]?.spaced === true;
  if (value !== undefined && other === undefined) return { text, spaced, value };
  return means.length > 0 ? { text, spaced, means } : undefined;
}

type Phrase = readonly [word: Word, length: number];

/** The longest phrase that begins those words, and how many of them it takes. */
function firstPhrase(words: readonly Word[], books: readonly Dictionary[]): Phrase | undefined {
  const end = words.findIndex(({ text }) => !IS_LETTERS.test(text));
  const [longest, shorter] = words
    .slice(0, end < 0 ? words.length : end)
    .flatMap((_, last): Phrase[] => {
      const word = lookUp(words.slice(0, last + 1), books);
      return word ? [[word, last + 1]] : [];
    })
    .reverse();
  // In "mil e dois mil", the "dois" begins another number.
  const isScaleAt = (at: number): boolean => isScale(lookUp(words.slice(at, at + 1), books)?.value);
  const takesTooMuch = longest && shorter && isScaleAt(longest[1]) && isScaleAt(shorter[1] - 1);
  return takesTooMuch ? shorter : longest;
}

/** Marks the words that mean something in those languages. A phrase, or a number in words, becomes one word. */
export function interpret(words: readonly Word[], { own, others }: Typing = { others: [] }): readonly Word[] {
  const books = [...(own ? [own] : []), ...others].map(dictionaryOf);
  if (books.length === 0) return words;
  const result: Word[] = [];
  let next = 0;
  for (const [at, word] of words.entries()) {
    if (at < next) continue;
    const [found = word, length = 1] = firstPhrase(words.slice(at, at + LONGEST_PHRASE), books) ?? [];
    const isDotted = own && dictionaryOf(own).dotsThousands && DOTTED_THOUSANDS.test(word.text);
    // "2 mil e cem" is meant as one number, and must not be read as two. The grammar takes a plain "2 mil".
    const before = words[at - 1]?.text ?? "";
    const followsNumber = isNumberWord(before) || (/^[+-]?\d/.test(before) && !isLargeScale(found.value));
    const isHalfSpelt = (found.value ?? 0) >= 100 && followsNumber;
    if (isDotted) result.push({ ...word, value: Number(word.text.replaceAll(".", "")) });
    else result.push(isHalfSpelt ? { ...found, value: undefined } : found);
    next = at + length;
  }
  return result;
}

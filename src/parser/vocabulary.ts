import type { Translation } from "../locales/translation.js";
import { isLargeScale, isNumberWord, isScale } from "./number-words.js";
import { phrase, type Word } from "./words.js";

/**
 * The languages, besides English, in which a player may type commands. `own` is the player's language, which also
 * decides whether "1.000" means a thousand.
 */
export interface Typing {
  readonly own?: Translation;
  readonly others: readonly Translation[];
}

/** The most words that are looked up as one phrase. It is enough for 999,999 in French, which takes 13. */
const LONGEST_PHRASE = 14;
const IS_LETTERS = /^\p{L}[\p{L}\p{M}'-]*$/u;
const DOTTED_THOUSANDS = /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+$/;

export const unaccented = (text: string): string =>
  text.toLowerCase().replaceAll("ß", "ss").normalize("NFD").replace(/\p{M}/gu, "");

/**
 * Only the letters of the text, in lower case and without accents, so that spaces and hyphens do not affect a lookup.
 */
export const folded = (text: string): string => unaccented(text).replace(/\P{L}/gu, "");

/** One language's keywords and number names, indexed by their `folded` spelling. */
class Dictionary {
  private readonly keywords = new Map<string, { readonly keyword: string; readonly words: number }[]>();
  readonly dotsThousands: boolean;
  private readonly numbers: ReadonlyMap<string, number>;
  /**
   * The names and values of the numbers from 100 up, with the largest value first and, for equal values, the longest
   * name first.
   */
  private readonly large: readonly (readonly [string, number])[];
  private readonly and: string | undefined;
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

  /**
   * The English keywords that these words translate. Lookups ignore spaces, so the input may not have more words than
   * the dictionary entry. Otherwise the Spanish "a un" would match "aún".
   */
  keywordsFor(run: readonly Word[]): string[] {
    const meanings = this.keywords.get(folded(phrase(run))) ?? [];
    return meanings.flatMap(({ keyword, words }) => (run.length <= words ? keyword : []));
  }

  /**
   * The number that these words spell, ignoring the spaces between them. Words that include a keyword are not a number,
   * so that the Portuguese "um a" ("one to") is not read as "uma" ("one").
   */
  valueIn(run: readonly Word[]): number | undefined {
    const words = run.map(({ text }) => folded(text));
    const hasKeyword = words.some((word) => this.keywords.has(word) && !this.numberParts.has(word));
    return hasKeyword ? undefined : this.number(words.join(""));
  }

  /**
   * The number that the letters spell, if it is below `limit`. A compound name is read as a multiplier, a large number
   * and a remainder, as in "two", "thousand" and "five".
   */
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

/**
 * Merges a run of words into one `Word`, if it is a number or a keyword in any of the languages. If two languages read
 * it as different numbers, it is not treated as a number.
 */
function lookUp(run: readonly Word[], books: readonly Dictionary[]): Word | undefined {
  const text = phrase(run);
  // English number words are not translated, even if another language has the same word, like the French "six".
  // `numberInWords` parses them.
  if (isNumberWord(text)) return undefined;
  const [value, other] = new Set(books.flatMap((book) => book.valueIn(run) ?? []));
  const means = books.flatMap((book) => book.keywordsFor(run));
  const spaced = run[0]?.spaced === true;
  if (value !== undefined && other === undefined) return { text, spaced, value };
  return means.length > 0 ? { text, spaced, means } : undefined;
}

type Phrase = readonly [word: Word, length: number];

function firstPhrase(words: readonly Word[], books: readonly Dictionary[]): Phrase | undefined {
  const end = words.findIndex(({ text }) => !IS_LETTERS.test(text));
  const [longest, shorter] = words
    .slice(0, end < 0 ? words.length : end)
    .flatMap((_, last): Phrase[] => {
      const word = lookUp(words.slice(0, last + 1), books);
      return word ? [[word, last + 1]] : [];
    })
    .reverse();
  // Use the second longest phrase if the longest takes the start of a following number. In the Portuguese "mil e dois
  // mil" ("1000 and 2000"), the longest phrase is "mil e dois" (1002).
  const isScaleAt = (at: number): boolean => isScale(lookUp(words.slice(at, at + 1), books)?.value);
  const takesTooMuch = longest && shorter && isScaleAt(longest[1]) && isScaleAt(shorter[1] - 1);
  return takesTooMuch ? shorter : longest;
}

/**
 * Annotates each foreign word with its English keywords or its numeric value. A phrase of several words becomes one
 * `Word`.
 */
export function interpret(words: readonly Word[], { own, others }: Typing = { others: [] }): readonly Word[] {
  const books = [...(own ? [own] : []), ...others].map(dictionaryOf);
  if (books.length === 0) return words;
  const result: Word[] = [];
  let next = 0;
  for (const [at, word] of words.entries()) {
    if (at < next) continue;
    const [found = word, length = 1] = firstPhrase(words.slice(at, at + LONGEST_PHRASE), books) ?? [];
    const isDotted = own && dictionaryOf(own).dotsThousands && DOTTED_THOUSANDS.test(word.text);
    // A spelt number of 100 or more straight after another number gets no value, so that the command is refused and not
    // misread. The Portuguese "2 mil e cem" means 2100, and would be read as 2 and 1100. A plain "2 mil" is allowed.
    const before = words[at - 1]?.text ?? "";
    const followsNumber = isNumberWord(before) || (/^[+-]?\d/.test(before) && !isLargeScale(found.value));
    const isHalfSpelt = (found.value ?? 0) >= 100 && followsNumber;
    if (isDotted) result.push({ ...word, value: Number(word.text.replaceAll(".", "")) });
    else result.push(isHalfSpelt ? { ...found, value: undefined } : found);
    next = at + length;
  }
  return result;
}

import { say } from "../locales/en/reading.js";
import { largeScale, numberInWords } from "./number-words.js";
import {
  alt,
  empty,
  many,
  notBefore,
  optional,
  Parser,
  type Problem,
  pure,
  readToken,
  sat,
} from "./parser.js";
import { type Grammar, match, phrase, shaped, skipping, type Word } from "./words.js";

const PLAIN = /^[+-]?\d+$/;
/** With its thousands marked. One full stop could be a decimal point, so it takes two. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,'_ ])\d{3}(?:\1\d{3})*|(?:\.\d{3}){2,})$/;

/** Any word that begins like a number is taken for one, so that a refusal can say what is wrong with it. */
const numeral: Grammar<string> = shaped(/^[+-]?\.?\d.*/).map(([word = ""]) => word);

const interpreted: Grammar<string> = readToken(({ value }) => value?.toString());

const isTightComma = (word: Word | undefined): boolean => word?.text === "," && !word.spaced;
const isTightDigits = (word: Word | undefined): boolean => word?.spaced === false && /^\d/.test(word.text);

const group: Grammar<string> = alt(
  sat<Word>(isTightComma)
    .andThen(sat<Word>(isTightDigits))
    .atomic()
    .map(({ text }) => `,${text}`),
  shaped(/^\d{3}$/).map(([digits]) => ` ${digits}`),
);

const groupedNumeral = numeral.bind((head) => many(group).map((groups) => head + groups.join("")));

/** Adding zero turns -0 into 0, which is what JSON would make of it. */
const fromDigits = (digits: string): number => Number(digits.replace(/[^\d-]/g, "")) + 0;

const notWhole: Problem = (typed) => say.notWhole({ typed });
const tooManyDigits: Problem = (typed) => say.tooManyDigits({ typed });
const ambiguousCommas: Problem = (typed) => say.ambiguousCommas({ typed });

/** What may follow a scale, as the 500 of "2 thousand 500" does. The 5 of "1 thousand and 5 thousand" may not. */
const remainderBelow = (scale: number): Grammar<number> =>
  skipping("and")
    .andThen(
      alt(
        shaped(/^\d+$/).map(([digits]) => Number(digits)),
        numberInWords,
      ),
    )
    .skip(notBefore(largeScale))
    .bind((rest) => (rest < scale ? pure<Word, number>(rest) : empty<Word>()))
    .atomic();

/** "5 thousand", or "5 mil". */
const scaledNumeral: Grammar<string> = shaped(/^([+-]?)(\d{1,6})$/)
  .bind(([, sign, digits]) =>
    largeScale.bind((scale) =>
      optional(remainderBelow(scale)).map((rest = 0) => `${sign}${Number(digits) * scale + rest}`),
    ),
  )
  .atomic();

function wholeNumber(digits: Grammar<string>, ...shapes: readonly RegExp[]): Grammar<number> {
  const magnitude = alt(interpreted, scaledNumeral, digits, numberInWords.map(String));
  const sign = alt(match("minus", "negative").as("-"), match("plus").as("+"));
  return alt(
    magnitude,
    sign.bind((mark) => magnitude.label(say.aNumber()).map((rest) => mark + rest)),
  )
    .check((written) => (shapes.some((shape) => shape.test(written)) ? undefined : notWhole))
    .map(fromDigits)
    .check((value) => (Number.isSafeInteger(value) ? undefined : tooManyDigits))
    .label(say.aNumber());
}

/** A whole number, in digits or words. */
export const number: Grammar<number> = wholeNumber(numeral, PLAIN);

/** A number that stands alone, and so may have thousands separators: 8,192 or 8 192. */
export const largeNumber: Grammar<number> = wholeNumber(groupedNumeral, PLAIN, GROUPED);

/** The problem with a value outside these limits. */
export function beyond(value: number, low: number, high: number): Problem | undefined {
  if (value >= low && value <= high) return undefined;
  return (typed) => say.pastLimit({ typed, low, high });
}

export function inRange(parser: Grammar<number>, low: number, high: number): Grammar<number> {
  return parser.check((value) => beyond(value, low, high));
}

/** How far the words run on from `at`, joined by commas with no space on either side. */
function endOfRun(words: readonly Word[], at: number): number {
  return isTightComma(words[at + 1]) && isTightDigits(words[at + 2]) ? endOfRun(words, at + 2) : at;
}

/**
 * In a list, `1,500` could be one number or two. Commas are taken as separators only where thousands make
 * no sense (`3,2,100`), or where three or more numbers so joined are the whole list (`100,200,300`).
 */
const notThousands: Grammar<undefined> = new Parser((words, at) => {
  const last = endOfRun(words, at);
  const run = phrase(words.slice(at, last + 1));
  const midway = isTightComma(words[at - 1]) && isTightDigits(words[at]);
  const wholeList =
    last - at > 2 && words.every(({ text }, index) => (index >= at && index <= last) || !/\d/.test(text));
  const doubtful = /,0\d\d\b/.test(run) || (last > at && GROUPED.test(run) && !wholeList);
  if (midway || !doubtful) return { ok: true, value: undefined, next: at };
  return { ok: false, furthest: { at: last, since: at, expected: [], problem: ambiguousCommas } };
});

/** The `000` of `1 000` is no number of its own. */
const notLooseGroup: Grammar<unknown> = optional(shaped(/^0\d\d$/)).check((found) => found && notWhole);

/** One or more of `item`, with any usual separators and brackets. */
export function numberList(item: Grammar<number>): Grammar<number[]> {
  const element = notThousands.andThen(item).skip(skipping(",", ";", "|", "/", "and", '"', "'"));
  return skipping("[", "(", "{", "<", '"', "'")
    .andThen(element.bind((first) => many(notLooseGroup.andThen(element)).map((rest) => [first, ...rest])))
    .skip(skipping("]", ")", "}", ">"));
}

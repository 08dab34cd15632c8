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
/**
 * Matches a number with thousands separators, such as 8,192. A single full stop could be a decimal point, so full stops
 * count as separators only if there are two or more.
 */
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,'_ ])\d{3}(?:\1\d{3})*|(?:\.\d{3}){2,})$/;

/**
 * Accepts any word that starts like a number, such as "2.5", so that the error message can say what is wrong with that
 * number.
 */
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

/** Converts digits to a number, ignoring separators. Adding zero turns -0 into 0, as saving it in JSON would. */
const fromDigits = (digits: string): number => Number(digits.replace(/[^\d-]/g, "")) + 0;

const notWhole: Problem = (typed) => say.notWhole({ typed });
const tooManyDigits: Problem = (typed) => say.tooManyDigits({ typed });
const ambiguousCommas: Problem = (typed) => say.ambiguousCommas({ typed });

/**
 * Parses the part of a number after "thousand", "million" or "billion", such as the 500 in "2 thousand 500". In "1
 * thousand and 5 thousand", the 5 starts a second number and does not match.
 */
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

/** Parses digits followed by a multiplier word, such as "5 thousand" or the Spanish "5 mil". */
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

export const number: Grammar<number> = wholeNumber(numeral, PLAIN);

/**
 * Parses a whole number that may have thousands separators, such as 8,192 or 8 192. Lists use `number` instead, because
 * commas and spaces separate their items.
 */
export const largeNumber: Grammar<number> = wholeNumber(groupedNumeral, PLAIN, GROUPED);

export function beyond(value: number, low: number, high: number): Problem | undefined {
  if (value >= low && value <= high) return undefined;
  return (typed) => say.pastLimit({ typed, low, high });
}

export function inRange(parser: Grammar<number>, low: number, high: number): Grammar<number> {
  return parser.check((value) => beyond(value, low, high));
}

/** The index of the last number in a run such as `1,2,3`, which starts at `at` and has no spaces around its commas. */
function endOfRun(words: readonly Word[], at: number): number {
  return isTightComma(words[at + 1]) && isTightDigits(words[at + 2]) ? endOfRun(words, at + 2) : at;
}

/**
 * Refuses `1,500` in a list, where it could be one number or two. A comma with no space after it separates numbers only
 * if it cannot be a thousands separator (`3,2,100`), or if the whole list is three or more numbers joined that way
 * (`100,200,300`).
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

/** Refuses `1 000` in a list, where the `000` would otherwise be read as a separate 0. */
const notLooseGroup: Grammar<unknown> = optional(shaped(/^0\d\d$/)).check((found) => found && notWhole);

export function numberList(item: Grammar<number>): Grammar<number[]> {
  const element = notThousands.andThen(item).skip(skipping(",", ";", "|", "/", "and", '"', "'"));
  return skipping("[", "(", "{", "<", '"', "'")
    .andThen(element.bind((first) => many(notLooseGroup.andThen(element)).map((rest) => [first, ...rest])))
    .skip(skipping("]", ")", "}", ">"));
}

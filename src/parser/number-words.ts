import { say } from "../locales/en/reading.js";
import { alt, notBefore, optional, pure, readToken } from "./parser.js";
import { type Grammar, match, skipping, type Word } from "./words.js";

const UNITS = "zero one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** The English names of 0 to 99. Each name's index is its value. */
const NAMES = [
  ...UNITS,
  ...TEENS,
  ...TENS.flatMap((tens) => [tens, ...UNITS.slice(1).map((unit) => `${tens}-${unit}`)]),
];

const SCALES = [
  ["hundred", 100],
  ["thousand", 1e3],
  ["million", 1e6],
  ["billion", 1e9],
] as const;

export const isNumberWord = (word: string): boolean =>
  NAMES.includes(word.toLowerCase()) || SCALES.some(([name]) => name === word.toLowerCase());

/**
 * Whether a value is a "scale": a hundred, a thousand, a million or a billion. The name of a scale multiplies the
 * number before it, as in "two hundred".
 */
export const isScale = (value: number | undefined): boolean => SCALES.some(([, scale]) => scale === value);

/**
 * Whether a value is a thousand, a million or a billion, whose names may follow digits, as in "5 thousand". A hundred
 * is excluded, because some languages never put a number before its name.
 */
export const isLargeScale = (value: number | undefined): boolean => isScale(value) && value !== 100;

/** Parses the name of a thousand, a million or a billion, in any language. */
export const largeScale: Grammar<number> = readToken(({ text, value }) => {
  const scale = value ?? SCALES.find(([name]) => name === text.toLowerCase())?.[1];
  return isLargeScale(scale) ? scale : undefined;
});

function named(low: number, high: number): Grammar<number> {
  return readToken((word) => {
    const value = NAMES.indexOf(word.text.toLowerCase());
    return value >= low && value <= high ? value : undefined;
  });
}

const belowHundred = named(1, 99).bind((value) =>
  value >= 20 && value % 10 === 0 ? optional(named(1, 9)).map((unit = 0) => value + unit) : pure(value),
);

/**
 * Extends the parser `smaller` with one more multiplier word. Given "thousand", a parser of numbers up to 999 also
 * reads "two thousand" and "a thousand and one".
 */
function scaled(smaller: Grammar<number>, [name, scale]: readonly [string, number]): Grammar<number> {
  // Parses the part after the multiplier word, such as "and one". That part must not be followed by the same word: in
  // "one hundred and two hundred", the "two" starts a second number.
  const remainder = skipping("and")
    .andThen(smaller)
    .skip(notBefore(match(name)))
    .check((rest) => (rest < scale ? undefined : (typed) => say.tooLargeForScale({ typed, scale: name })))
    .atomic();
  const times = (count: number): Grammar<number> =>
    match(name)
      .hidden()
      .andThen(optional(remainder))
      .map((rest = 0) => count * scale + rest);
  return alt(
    smaller.bind((count) => alt<Word, number>(times(count), pure(count))),
    match("a").andThen(times(1)).atomic().hidden(),
  );
}

export const numberInWords: Grammar<number> = alt(named(0, 0), SCALES.reduce(scaled, belowHundred));

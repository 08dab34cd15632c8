import { alt, empty, many, optional, Parser, pure, readToken, sat } from "./parser.js";
import { type Grammar, match, shaped, skipping, type Word } from "./words.js";

const SMALL = (
  "zero one two three four five six seven eight nine ten " +
  "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
).split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** Every one-word number up to ninety-nine. */
const NUMBER_WORDS = new Map<string, number>([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.flatMap((tens, index) =>
    SMALL.slice(0, 10).map(
      (unit, value) => [value ? `${tens}-${unit}` : tens, 20 + 10 * index + value] as const,
    ),
  ),
]);

const numberWord = (low: number, high: number): Grammar<number> =>
  readToken((word) => {
    const value = NUMBER_WORDS.get(word.text.toLowerCase());
    return value !== undefined && value >= low && value <= high ? value : undefined;
  });

const belowHundred = numberWord(1, 99).bind((value) =>
  value >= 20 && value % 10 === 0
    ? optional(numberWord(1, 9)).map((unit) => value + (unit ?? 0))
    : pure(value),
);

/** "<smaller> thousand and <smaller>", or just "<smaller>". */
function scaled(smaller: Grammar<number>, name: string, scale: number): Grammar<number> {
  const remainder = optional(skipping("and").andThen(smaller));
  const times = (count: number): Grammar<number> =>
    match(name)
      .hidden()
      .andThen(remainder.map((rest) => count * scale + (rest ?? 0)));
  return alt(
    smaller.bind((count) => alt(times(count), pure(count))),
    match("a").hidden().andThen(times(1)),
  );
}

const inWords = alt(
  numberWord(0, 0),
  scaled(
    scaled(scaled(scaled(belowHundred, "hundred", 100), "thousand", 1e3), "million", 1e6),
    "billion",
    1e9,
  ),
);

// Adding zero turns -0 into 0, which is what JSON would make of it.
const fromDigits = (digits: string): number => Number(digits) + 0;
const inDigits = shaped(/^[+-]?\d+$/).map(([digits = ""]) => fromDigits(digits));

/** Fails on a word that only looks like a whole number, and says why. */
const misfit: Grammar<never> = shaped(/^[+-]?\.?\d/)
  .check(() => "is not a whole number in plain digits")
  .andThen(empty());

function wholeNumber(digits: Grammar<number>): Grammar<number> {
  const unsigned = alt(digits, inWords);
  const negative = match("minus", "negative")
    .andThen(unsigned.check((value) => (value < 0 ? "already has a minus sign" : undefined)))
    .map((value) => 0 - value);
  return alt(unsigned, negative, misfit)
    .check((value) => (Number.isSafeInteger(value) ? undefined : "is far too large"))
    .label("a number");
}

/** A whole number, in digits or English words. */
export const number: Grammar<number> = wholeNumber(inDigits);

const isGroup = (word: Word | undefined): boolean => word !== undefined && /^\d{3}$/.test(word.text);
const isTightComma = (word: Word | undefined): boolean => word?.text === "," && !word.spaced;

const groupAfterComma = sat<Word>(isTightComma).andThen(sat<Word>((word) => isGroup(word) && !word.spaced));
const groupAfterSpace = sat<Word>(isGroup);

const inGroups = alt(
  // One full stop could be a decimal point, so it takes two to mark thousands.
  shaped(/^[+-]?\d{1,3}(?:(?:['_]\d{3})+|(?:\.\d{3}){2,})$/).map(([digits = ""]) =>
    digits.replace(/['_.]/g, ""),
  ),
  shaped(/^[+-]?[1-9]\d{0,2}$/).bind(([head = ""]) =>
    many(alt(groupAfterComma, groupAfterSpace)).map(
      (groups) => head + groups.map(({ text }) => text).join(""),
    ),
  ),
).map(fromDigits);

/** A number that stands alone, and so may have thousands separators: 8,192 or 8 192. */
export const largeNumber: Grammar<number> = wholeNumber(alt(inGroups, inDigits));

/** In a list, `1,000` could be one number or two. `100,200,300` is safely three. */
const notThousands: Grammar<undefined> = new Parser((words, at) => {
  const word = words[at];
  const suspect = isGroup(word) && !word?.spaced && isTightComma(words[at - 1]);
  const spacedList = (): boolean =>
    words.some(
      (each, index) => each.spaced && /\d/.test(each.text) && /[\d,;]/.test(words[index - 1]?.text ?? ""),
    );
  if (!suspect || !(word?.text.startsWith("0") || spacedList()))
    return { ok: true, value: undefined, next: at };
  const problem =
    "could be a number of its own or the end of a larger one, so leave that comma out or put a space after it";
  return { ok: false, furthest: { at, expected: [], problem } };
});

/** One or more of `item`, with any usual separators and brackets. */
export function numberList(item: Grammar<number>): Grammar<number[]> {
  const separator = skipping(",", ";", "|", "/", "and", '"', "'");
  const element = notThousands.andThen(item).skip(separator);
  return skipping("[", "(", "{", "<", '"', "'")
    .andThen(element.bind((first) => many(element).map((rest) => [first, ...rest])))
    .skip(skipping("]", ")", "}", ">"));
}

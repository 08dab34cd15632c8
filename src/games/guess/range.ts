/** The whole numbers from `low` to `high` inclusive. The range is empty if `low` is greater than `high`. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/** The highest guess that was too low, and the lowest that was too high. */
export interface Bounds {
  readonly tooLow?: number;
  readonly tooHigh?: number;
}

/** The bot's answer to a wrong guess. */
export type Miss = keyof Bounds;

export const sizeOf = ({ low, high }: Range): number => high - low + 1;

export const holds = ({ low, high }: Range, value: number): boolean => value >= low && value <= high;

export const middleOf = (range: Range): number => range.low + Math.floor((sizeOf(range) - 1) / 2);

/** Groups ascending numbers into ranges of consecutive numbers: 1, 2, 3, 7 gives 1 to 3 and 7 to 7. */
export function runsOf(values: readonly number[]): Range[] {
  const highs = values.filter((value, index) => values[index + 1] !== value + 1);
  return values
    .filter((value, index) => values[index - 1] !== value - 1)
    .map((low, index) => ({ low, high: highs[index] ?? low }));
}

export const spelled = ({ low, high }: Range): string => `${low} to ${high}`;

/** The tries that a binary search needs, in the worst case, to find one of `count` numbers. */
export const halvings = (count: number): number => Math.ceil(Math.log2(count + 1));

export function narrowed(bounds: Bounds, guess: number, miss: Miss): Bounds {
  const tighter = miss === "tooLow" ? Math.max : Math.min;
  return { ...bounds, [miss]: tighter(guess, bounds[miss] ?? guess) };
}

export function remaining({ low, high }: Range, { tooLow, tooHigh }: Bounds): Range {
  return { low: tooLow === undefined ? low : tooLow + 1, high: tooHigh === undefined ? high : tooHigh - 1 };
}

import { halvings, type Miss, type Range, sizeOf } from "./range.js";

/** The most numbers in a liar's range. */
export const MOST_SUSPECTS = 1000;

/** A number that could still be the secret. */
export interface Suspect {
  readonly value: number;
  /** Whether it could only be if an answer so far was the lie. */
  readonly needsLie: boolean;
}

export const suspectsIn = (range: Range): Suspect[] =>
  Array.from({ length: sizeOf(range) }, (_, index) => ({ value: range.low + index, needsLie: false }));

/** An answer uses up the lie of each number that it speaks against, and clears those that had none left. */
export function afterAnswer(suspects: readonly Suspect[], guess: number, miss: Miss): Suspect[] {
  const fits = (value: number): boolean => (miss === "tooLow" ? value > guess : value < guess);
  return suspects
    .filter(({ value, needsLie }) => value !== guess && (fits(value) || !needsLie))
    .map((suspect) => (fits(suspect.value) ? suspect : { ...suspect, needsLie: true }));
}

/**
 * Halves the ways that the game could still go, rather than the numbers (Berlekamp's volume). With `tries`
 * to come, a number with its lie in hand counts once for each place that the lie could fall.
 */
export function carefulGuess(suspects: readonly Suspect[]): number | undefined {
  const clean = suspects.filter(({ needsLie }) => !needsLie).length;
  let tries = 0;
  while (suspects.length + clean * tries >= 2 ** (tries + 1)) tries++;

  // Whichever the answer, a clean number survives once. The rest of its weight goes to one side only.
  const pull = ({ needsLie }: Suspect): number => (needsLie ? 1 : Math.max(1, tries - 1));
  let rest = suspects.reduce((total, suspect) => total + pull(suspect), 0) / 2;
  return suspects.find((suspect) => {
    rest -= pull(suspect);
    return rest <= 0;
  })?.value;
}

/** The tries that `carefulGuess` needs at worst, found by playing out every answer. */
export function triesNeeded(suspects: readonly Suspect[]): number {
  const guess = carefulGuess(suspects);
  if (guess === undefined || suspects.every(({ needsLie }) => needsLie)) return halvings(suspects.length);
  const after = (miss: Miss): number => triesNeeded(afterAnswer(suspects, guess, miss));
  return 1 + Math.max(after("tooLow"), after("tooHigh"));
}

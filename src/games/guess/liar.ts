import { halvings, type Miss, type Range, sizeOf } from "./range.js";

/** The largest range of a liar game, which tracks each possible number separately. */
export const MOST_SUSPECTS = 1000;

/** A number that could still be the secret. */
export interface Suspect {
  readonly value: number;
  /** Whether this number can be the secret only if one of the answers so far was the lie. */
  readonly needsLie: boolean;
}

export const suspectsIn = (range: Range): Suspect[] =>
  Array.from({ length: sizeOf(range) }, (_, index) => ({ value: range.low + index, needsLie: false }));

/**
 * Updates the suspects after an answer. A number that contradicts the answer now needs the lie, and a number that
 * already needed the lie is removed.
 */
export function afterAnswer(suspects: readonly Suspect[], guess: number, miss: Miss): Suspect[] {
  const fits = (value: number): boolean => (miss === "tooLow" ? value > guess : value < guess);
  return suspects
    .filter(({ value, needsLie }) => value !== guess && (fits(value) || !needsLie))
    .map((suspect) => (fits(suspect.value) ? suspect : { ...suspect, needsLie: true }));
}

/**
 * A good guess against the liar. It halves the number of ways that the game could still go (Berlekamp's volume), and
 * not the number of suspects. A suspect that needs no lie yet counts once for each remaining try on which the lie could
 * come, and once for no lie at all.
 */
export function carefulGuess(suspects: readonly Suspect[]): number | undefined {
  const clean = suspects.filter(({ needsLie }) => !needsLie).length;
  let tries = 0;
  while (suspects.length + clean * tries >= 2 ** (tries + 1)) tries++;

  // A number that needs no lie survives either answer. Only the rest of its weight depends on which side of the guess
  // it is.
  const pull = ({ needsLie }: Suspect): number => (needsLie ? 1 : Math.max(1, tries - 1));
  let rest = suspects.reduce((total, suspect) => total + pull(suspect), 0) / 2;
  return suspects.find((suspect) => {
    rest -= pull(suspect);
    return rest <= 0;
  })?.value;
}

/** The tries that `carefulGuess` needs in the worst case, found by playing out every sequence of answers. */
export function triesNeeded(suspects: readonly Suspect[]): number {
  const guess = carefulGuess(suspects);
  if (guess === undefined || suspects.every(({ needsLie }) => needsLie)) return halvings(suspects.length);
  const after = (miss: Miss): number => triesNeeded(afterAnswer(suspects, guess, miss));
  return 1 + Math.max(after("tooLow"), after("tooHigh"));
}

import { halvings, type Miss, type Range, runsOf, sizeOf } from "./range.js";
import type { Clue } from "./rules.js";

/**
 * The most numbers that the range of a liar game may hold. The limit exists because that game tracks each possible
 * number separately.
 */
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
 * Updates the numbers that could be the secret after the bot answers a guess. The bot lies at most once, so a number
 * that contradicts one answer is marked `needsLie`, and a number that contradicts two is removed.
 */
export function afterAnswer(suspects: readonly Suspect[], guess: number, miss: Miss): Suspect[] {
  const fits = (value: number): boolean => (miss === "tooLow" ? value > guess : value < guess);
  return suspects
    .filter(({ value, needsLie }) => value !== guess && (fits(value) || !needsLie))
    .map((suspect) => (fits(suspect.value) ? suspect : { ...suspect, needsLie: true }));
}

export const suspectsLeft = (range: Range, clues: readonly Clue[]): Suspect[] =>
  clues.reduce((left, { guess, miss }) => afterAnswer(left, guess, miss), suspectsIn(range));

/** The ranges of numbers that can be the secret if the bot has `lied`, or if it has not. */
export const runsIf = (suspects: readonly Suspect[], lied: boolean): Range[] =>
  runsOf(suspects.flatMap(({ value, needsLie }) => (needsLie === lied ? value : [])));

/**
 * A good guess in the game where the bot may lie once. It halves the number of ways that the game could still go
 * (Berlekamp's volume). A number that fits every answer so far counts once for each remaining try on which the lie
 * could come, and once for no lie at all.
 */
export function carefulGuess(suspects: readonly Suspect[]): number | undefined {
  const clean = suspects.filter(({ needsLie }) => !needsLie).length;
  let tries = 0;
  while (suspects.length + clean * tries >= 2 ** (tries + 1)) tries++;

  // `pull` is the weight that a number loses if the answer goes against it. A number that needs the lie is eliminated
  // and loses 1. Any other number survives, but loses its ways of being lied about later.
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

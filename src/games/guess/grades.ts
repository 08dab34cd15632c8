import type { Suspect } from "./liar.js";

// Grades a guess in the daily by how many more tries the game takes after it, on average, than after the best guess.
// A grade depends only on the earlier answers, and never on the secret, on the lie, or on whether the guess was right.

/** The most numbers in a daily's range. The search below grows with the fourth power of this. */
export const MOST_GRADED = 50;
/** In the daily, the lie comes on any try up to this one with equal chance, unless the game has ended by then. */
export const LAST_LIE = 8;

export type Grade = "good" | "weak" | "bad";

export const PENALTIES: Readonly<Record<Grade, number>> = { good: 0, weak: 1, bad: 2 };

/** The most extra tries that a good guess and a weak guess may cost on average. */
const GOOD_WITHIN = 0.1;
const WEAK_WITHIN = 0.3;

// A position is four counts. The numbers that fit every answer (`clean`) are always next to each other, with the numbers
// that need the lie `below` and `above` them. A case is a secret together with a try for the lie, and all cases are
// equally likely. A number that needs the lie is one case, and a clean number is `ways` cases.

/**
 * A clean number has one case for each try on which the lie may still come. The count stops at this in a long game, so
 * that every number which the board shows as possible keeps a chance.
 */
const FEWEST_WAYS = 2;

const SIDE = MOST_GRADED + 1;
/** The results of `fewestTries`, which every daily shares. A 0 marks a position that has not been searched. */
const known = new Uint16Array(SIDE ** 3 * (LAST_LIE + 1));

/** How many guesses a perfect player still needs, summed over every secret and every timing of the lie that remain possible. */
function fewestTries(below: number, clean: number, above: number, ways: number): number {
  // A position and its mirror image take the same tries.
  if (below < above) return fewestTries(above, clean, below, ways);
  const key = ((ways * SIDE + clean) * SIDE + below) * SIDE + above;
  let fewest = known[key] ?? 0;
  if (fewest > 0) return fewest;
  for (let index = 0; index < below + clean + above; index++)
    fewest = Math.min(fewest || Infinity, triesWith(index, below, clean, above, ways));
  known[key] = fewest;
  return fewest;
}

/** As `fewestTries`, if the next guess is the possible number at `index`. */
function triesWith(index: number, below: number, clean: number, above: number, ways: number): number {
  const cases = below + clean * ways + above;
  const next = Math.max(FEWEST_WAYS, ways - 1);
  const under = index - below;
  const over = clean - 1 - under;
  // A guess outside the clean numbers has one answer that agrees with them, and one that proves a lie.
  if (under < 0)
    return cases + fewestTries(-under - 1, clean, above, next) + fewestTries(index + clean, 0, 0, 0);
  if (over < 0) return triesWith(above + over, above, clean, below, ways);
  return cases + fewestTries(under, over, above, next) + fewestTries(below, under, over, next);
}

export interface Verdict {
  readonly grade: Grade;
  /** A guess that perfect play would have made. */
  readonly best: number;
}

/** Grades a guess that was made after that many `answers`, which left those `suspects`. */
export function verdictOn(guess: number, suspects: readonly Suspect[], answers: number): Verdict {
  const clean = suspects.filter(({ needsLie }) => !needsLie).length;
  const below = Math.max(
    0,
    suspects.findIndex(({ needsLie }) => !needsLie),
  );
  const [above, ways] = [suspects.length - below - clean, Math.max(FEWEST_WAYS, LAST_LIE - answers)];
  const tries = suspects.map((_, index) => triesWith(index, below, clean, above, ways));
  const fewest = Math.min(...tries);
  const taken = tries[suspects.findIndex(({ value }) => value === guess)] ?? Infinity;
  const extra = (taken - fewest) / (below + clean * ways + above);
  const best = suspects[tries.indexOf(fewest)]?.value ?? guess;
  if (extra <= GOOD_WITHIN) return { grade: "good", best };
  return { grade: extra <= WEAK_WITHIN ? "weak" : "bad", best };
}

import type { Context, Finished } from "../../kit/game.js";
import { type Moved, type Refused, refused } from "../../kit/outcome.js";
import { seeded } from "../../kit/random.js";
import { SOMEONE } from "../../kit/text.js";
import { weekdayOf } from "../../kit/time.js";
import { say } from "../../locales/en/guess.js";
import { LAST_LIE, MOST_GRADED, PENALTIES, type Verdict, verdictOn } from "./grades.js";
import { replayed, stepHunt } from "./hunt.js";
import { type Suspect, suspectsLeft } from "./liar.js";
import { holds, type Range, sizeOf } from "./range.js";
import type { Hunt } from "./state.js";

/** How many more numbers each day of the week has than the day before. Sunday has up to `MOST_GRADED`. */
const GROWTH = 3;
const HIGHEST = 99;

/** The day's range, which is the same for everyone. */
export function dailyRange(day: number): Range {
  const random = seeded("guess daily", day);
  const size = MOST_GRADED - GROWTH * (6 - weekdayOf(day)) - random.int(0, GROWTH - 1);
  const low = random.int(1, HIGHEST - size + 1);
  return { low, high: low + size - 1 };
}

/**
 * A daily has a try for every number, so that bad luck cannot lose it. Anyone can work out the seed that `setup` gets
 * for a daily, so `secret` is only a placeholder until the first guess.
 */
export const newDaily = (range: Range): Hunt => ({
  mode: "liar",
  graded: true,
  range,
  tries: sizeOf(range),
  secret: range.low,
  guesses: [],
  players: [],
  quit: false,
});

/** Picks the player's own secret and lie, from the unpredictable seed of their first guess. */
const withSecret = (hunt: Hunt, seed: number): Hunt => ({
  ...hunt,
  secret: seeded("secret", seed).int(hunt.range.low, hunt.range.high),
  lieAt: seeded("lie", seed).int(1, LAST_LIE),
});

export const stillPossible = (hunt: Hunt): Suspect[] => suspectsLeft(hunt.range, replayed(hunt)[1].clues);

/** Makes a guess. One that is already ruled out is refused, so that a double tap costs nothing. */
export function stepDaily(hunt: Hunt, guess: number, context: Context): Moved<Hunt> | Refused {
  if (!holds(hunt.range, guess)) return refused(say.outOfRange({ guess, ...hunt.range }));
  if (!stillPossible(hunt).some(({ value }) => value === guess)) return refused(say.dailyRuledOut({ guess }));
  return stepHunt(hunt.guesses.length === 0 ? withSecret(hunt, context.seed) : hunt, guess, context);
}

/** The verdict on each guess so far, given the answers before it. */
export function verdictsOf(hunt: Hunt): Verdict[] {
  const [, { clues }] = replayed(hunt);
  return hunt.guesses.map((guess, turn) =>
    verdictOn(guess, suspectsLeft(hunt.range, clues.slice(0, turn)), turn),
  );
}

export const penaltiesIn = (verdicts: readonly Verdict[]): number =>
  verdicts.reduce((total, { grade }) => total + PENALTIES[grade], 0);

/** A finished daily's result. Penalties take the place of moves over par, so the number of tries does not matter. */
export function dailyResult(hunt: Hunt): Finished {
  if (hunt.quit) return { ranking: [] };
  const [player = SOMEONE] = hunt.players;
  return { ranking: [[player]], scores: [{ player, mode: "liar" }], overPar: penaltiesIn(verdictsOf(hunt)) };
}

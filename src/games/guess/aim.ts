import { afterAnswer, suspectsIn } from "./liar.js";
import { type Bounds, narrowed, type Range, remaining, sizeOf } from "./range.js";
import type { Clue } from "./rules.js";
import type { Hunt } from "./state.js";

/** Three nested ranges that rate how sensible the next guess is, given the answers so far. */
export interface Aim {
  /** From the lowest to the highest number that could still be the secret. */
  readonly open: Range;
  /**
   * The numbers that could still be the secret, without their lowest and highest eighths. A guess outside this range is
   * called a long shot.
   */
  readonly useful: Range;
  /** The middle half of the numbers that could still be the secret. A guess outside this range is called careless. */
  readonly careful: Range;
}

/**
 * Builds the three ranges. `without(n)` must return the numbers that could be the secret, with 1/n of them removed from
 * each end.
 */
const aimFrom = (without: (parts: number) => Range): Aim => ({
  open: without(Number.POSITIVE_INFINITY),
  useful: without(8),
  careful: without(4),
});

const plainAim = (open: Range): Aim =>
  aimFrom((parts) => {
    const margin = Math.floor(sizeOf(open) / parts);
    return { low: open.low + margin, high: open.high - margin };
  });

/**
 * The ranges for a game in which the bot may lie once. A sensible guess halves either all the possible secrets or only
 * those that fit every answer, so each range spans the middle of both `groups`.
 */
const liarAim = (groups: readonly (readonly number[])[]): Aim =>
  aimFrom((parts) => {
    const kept = groups.flatMap((values) => {
      const margin = Math.floor(values.length / parts);
      return values.slice(margin, values.length - margin);
    });
    return { low: Math.min(...kept), high: Math.max(...kept) };
  });

/**
 * The ranges for rating a guess (see `Aim`) at the start of the game and after each clue. They use only what the
 * players were told, so they reveal neither the secret nor the lie.
 */
export function aimsThrough({ mode, range }: Hunt, clues: readonly Clue[]): Aim[] {
  let bounds: Bounds = {};
  let suspects = mode === "liar" ? suspectsIn(range) : [];
  const current = (): Aim =>
    mode === "plain"
      ? plainAim(remaining(range, bounds))
      : liarAim(
          [suspects, suspects.filter(({ needsLie }) => !needsLie)].map((group) =>
            group.map(({ value }) => value),
          ),
        );
  const aims = [current()];
  for (const { guess, miss } of clues) {
    bounds = narrowed(bounds, guess, miss);
    suspects = afterAnswer(suspects, guess, miss);
    aims.push(current());
  }
  return aims;
}

import { afterAnswer, suspectsIn } from "./liar.js";
import { type Bounds, narrowed, type Range, remaining, sizeOf } from "./range.js";
import type { Clue } from "./rules.js";
import type { Hunt } from "./state.js";

/** Three nested ranges for judging a guess, given the answers so far. */
export interface Aim {
  /** From the lowest to the highest number that could still be the secret. */
  readonly open: Range;
  /**
   * The possible numbers without their lowest and highest eighths. A guess outside this range is called a long shot.
   */
  readonly useful: Range;
  /** The middle half of the possible numbers. A guess outside this range is called careless. */
  readonly careful: Range;
}

/** `without(n)` must return the possible numbers, with an nth of them removed from each end. */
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
 * Against the liar, it is sensible to split either all the possible numbers or only those that need no lie. Each range
 * therefore spans the middle of both groups.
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
 * The aim before the first clue, followed by the aim after each clue. The aims use only what the players were told, so
 * they reveal neither the secret nor the lie.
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

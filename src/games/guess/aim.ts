import { afterAnswer, suspectsIn } from "./liar.js";
import { type Bounds, narrowed, type Range, remaining, sizeOf } from "./range.js";
import type { Clue } from "./rules.js";
import type { Hunt } from "./state.js";

/** Where a guess is worth making, by the answers so far. Each range lies within the one before. */
export interface Aim {
  /** From the least to the greatest number that could still be the secret. */
  readonly open: Range;
  /** All but the outer eighths of those numbers. A guess beyond this is a long shot. */
  readonly useful: Range;
  /** Their middle half. A guess beyond this is careless. */
  readonly careful: Range;
}

/** `without` gives what is left when one such part of the numbers is taken from each end. */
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

/** It is sound to divide either all the suspects or those that need no lie, and to ask again between them. */
const liarAim = (groups: readonly (readonly number[])[]): Aim =>
  aimFrom((parts) => {
    const kept = groups.flatMap((values) => {
      const margin = Math.floor(values.length / parts);
      return values.slice(margin, values.length - margin);
    });
    return { low: Math.min(...kept), high: Math.max(...kept) };
  });

/** The aim before any of the clues, and after each. It tells nothing of the secret or the lie that they do not. */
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

import { type Cells, sum } from "./board.js";
import { netPinches } from "./solution.js";

// Two boards are the same puzzle when the same pinches solve them, so it is their solutions that are compared.

/** How many moves from another a board may be, and still give it away. */
export const FEW_MOVES = 3;
/** Shorter solutions are alike by chance: every board ends with one of a handful. */
const LEAST_TELLING_PAR = 4;

type Solution = readonly number[];

const lengthOf = (solution: Solution): number => sum(solution.map(Math.abs));
const times = (solution: Solution, factor: number): Solution => solution.map((count) => count * factor);

/** The fewest moves between them, wherever in a row as long or longer `part` is put. It needs a still cell each side. */
function distance(whole: Solution, part: Solution): number {
  const framed = [0, ...part, 0];
  const offsets = Array.from({ length: whole.length - part.length + 1 }, (_, offset) => offset - 1);
  return Math.min(
    ...offsets.map((offset) => lengthOf(framed.map((count, index) => count - (whole[offset + index] ?? 0)))),
  );
}

/** Without the positions at either end that are never pinched. */
const trimmed = (solution: Solution): Solution =>
  solution.slice(solution.findIndex(Boolean), solution.findLastIndex(Boolean) + 1);

/** Whether `copy` is within `slack` moves of `real`, be it mirrored, negated, multiplied or shifted along a row. */
export function isCopy(copy: Cells, real: Cells, slack: number): boolean {
  const [theirs, ours] = [netPinches(copy), netPinches(real)];
  if (theirs === undefined || ours === undefined) return false;
  const shorter = Math.min(lengthOf(theirs), lengthOf(ours));
  if (shorter < LEAST_TELLING_PAR) return false;
  const multiple = Math.max(1, Math.round(lengthOf(theirs) / lengthOf(ours)));
  const images = [ours, ours.toReversed()].flatMap((side) =>
    [1, -1, multiple, -multiple].map((factor) => times(side, factor)),
  );
  // Most of the solution must be common to both.
  const allowed = Math.min(slack, Math.ceil(shorter / 2) - 1);
  return images.some((image) => distance(theirs, image) <= allowed || distance(theirs, trimmed(image)) === 0);
}

import { type Cells, sum } from "./board.js";
import { netPinches } from "./solution.js";

// Two boards are the same puzzle if the same pinches solve both, so this file compares solutions and not cells.

/** A copy that is within this many moves of a board still gives away that board's solution. */
export const FEW_MOVES = 3;
/** Solutions shorter than this are not compared. There are so few of them that unrelated boards often share one. */
const LEAST_TELLING_PAR = 4;

type Solution = readonly number[];

const lengthOf = (solution: Solution): number => sum(solution.map(Math.abs));
const times = (solution: Solution, factor: number): Solution => solution.map((count) => count * factor);

/**
 * How many moves separate two solutions, when `part` is placed at the best offset within the longer `whole`. The
 * position on each side of `part` is compared with zero, because a pinch there would change the cells that `part`
 * covers.
 */
function distance(whole: Solution, part: Solution): number {
  const framed = [0, ...part, 0];
  const offsets = Array.from({ length: whole.length - part.length + 1 }, (_, offset) => offset - 1);
  return Math.min(
    ...offsets.map((offset) => lengthOf(framed.map((count, index) => count - (whole[offset + index] ?? 0)))),
  );
}

/** Removes the positions at both ends of a solution that are never pinched. */
const trimmed = (solution: Solution): Solution =>
  solution.slice(solution.findIndex(Boolean), solution.findLastIndex(Boolean) + 1);

/**
 * Whether `copy` is within `slack` moves of `real`, even if the copy is mirrored, negated, multiplied or shifted along
 * the row.
 */
export function isCopy(copy: Cells, real: Cells, slack: number): boolean {
  const [theirs, ours] = [netPinches(copy), netPinches(real)];
  if (theirs === undefined || ours === undefined) return false;
  const shorter = Math.min(lengthOf(theirs), lengthOf(ours));
  if (shorter < LEAST_TELLING_PAR) return false;
  const multiple = Math.max(1, Math.round(lengthOf(theirs) / lengthOf(ours)));
  const images = [ours, ours.toReversed()].flatMap((side) =>
    [1, -1, multiple, -multiple].map((factor) => times(side, factor)),
  );
  // The allowed difference is kept under half of the shorter solution, so that the boards share most of their moves.
  const allowed = Math.min(slack, Math.ceil(shorter / 2) - 1);
  return images.some((image) => distance(theirs, image) <= allowed || distance(theirs, trimmed(image)) === 0);
}

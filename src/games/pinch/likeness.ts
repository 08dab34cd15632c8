import { type Cells, sum } from "./board.js";
import { netPinches } from "./solution.js";

// Detects whether one Pinch board is a copy of another. Two boards are the same puzzle if the same pinches solve both,
// so solutions are compared and not cells.

/** How many moves two boards may be apart while one still counts as a copy that gives away the other's solution. */
export const FEW_MOVES = 3;
/**
 * The shortest solution, in moves, that is checked for being a copy. There are so few shorter solutions that unrelated
 * boards often share one.
 */
const LEAST_TELLING_PAR = 4;

type Solution = readonly number[];

const lengthOf = (solution: Solution): number => sum(solution.map(Math.abs));
const times = (solution: Solution, factor: number): Solution => solution.map((count) => count * factor);

/**
 * How many pinches two solutions differ by, when the shorter `part` is lined up at its best offset within `whole`.
 * `part` is padded with a 0 at each end, because a pinch just outside it would still change its cells.
 */
function distance(whole: Solution, part: Solution): number {
  const framed = [0, ...part, 0];
  const offsets = Array.from({ length: whole.length - part.length + 1 }, (_, offset) => offset - 1);
  return Math.min(
    ...offsets.map((offset) => lengthOf(framed.map((count, index) => count - (whole[offset + index] ?? 0)))),
  );
}

const trimmed = (solution: Solution): Solution =>
  solution.slice(solution.findIndex(Boolean), solution.findLastIndex(Boolean) + 1);

/** A string that two solvable boards share if one is the other mirrored, negated or shifted along the row. */
export function puzzleKey(cells: Cells): string {
  const solution = trimmed(netPinches(cells) ?? []);
  const images = [solution, solution.toReversed()].flatMap((side) => [side, times(side, -1)]);
  return images.map(String).sort().join(" ");
}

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
  // For short solutions the slack is reduced to under half of their length, so that a copy must share most of its moves
  // with the real board.
  const allowed = Math.min(slack, Math.ceil(shorter / 2) - 1);
  return images.some((image) => distance(theirs, image) <= allowed || distance(theirs, trimmed(image)) === 0);
}

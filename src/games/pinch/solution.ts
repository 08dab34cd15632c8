import { type Cells, isFlat, LARGEST_CELL, type Move, pinched, sum } from "./board.js";

/**
 * Given the net pinches (ups minus downs) at the first position, finds from left to right the net pinches at each later
 * position that bring the cell before it to 0. The result has one extra item at its end, which is 0 only if the last
 * cell ends at 0 too.
 */
function sweep(cells: Cells, first: number): number[] {
  const net = [first];
  for (const cell of cells) net.push(0 - cell - 2 * (net.at(-1) ?? 0) - (net.at(-2) ?? 0));
  return net;
}

/**
 * The net number of pinches that each position needs, with up as 1 and down as -1, or undefined if the board cannot be
 * solved. The order of pinches does not matter, so the count at the first position determines all the others. On a
 * board of n cells, each extra pinch at the first position changes the last cell's error by n + 1, so at most one count
 * makes that error 0.
 */
export function netPinches(cells: Cells): number[] | undefined {
  const lack = sweep(cells, 0).at(-1) ?? 0;
  const shift = (cells.length + 1) * (-1) ** cells.length;
  return lack % shift === 0 ? sweep(cells, 0 - lack / shift).slice(0, -1) : undefined;
}

/** The board's par: the fewest moves that solve it. It is undefined if the board cannot be solved. */
export function parOf(cells: Cells): number | undefined {
  const net = netPinches(cells);
  return net && sum(net.map(Math.abs));
}

/**
 * The move that flattens the board most, which a greedy player would pick. It leaves the smallest sum of absolute
 * values, with ties going to the smallest sum of squares.
 */
export function bestLooking(cells: Cells, moves: readonly Move[]): Move | undefined {
  return moves
    .map((move) => {
      const after = pinched(cells, move);
      return { move, bulk: sum(after.map(Math.abs)), spikes: sum(after.map((cell) => cell * cell)) };
    })
    .sort((a, b) => a.bulk - b.bulk || a.spikes - b.spikes)[0]?.move;
}

export function hintFor(cells: Cells): Move | undefined {
  const needed = (netPinches(cells) ?? []).flatMap((count, index): Move[] =>
    count === 0 ? [] : [{ position: index + 1, direction: count > 0 ? "up" : "down" }],
  );
  return bestLooking(cells, needed);
}

function nudges(cells: Cells): Cells[] {
  return cells.flatMap((cell, index) =>
    [cell - 1, cell + 1]
      .filter((nudged) => Math.abs(nudged) <= LARGEST_CELL)
      .map((nudged) => cells.with(index, nudged)),
  );
}

function easiest(boards: readonly Cells[]): Cells | undefined {
  return boards
    .filter((board) => !isFlat(board))
    .map((board) => ({ board, par: parOf(board) ?? Infinity }))
    .filter(({ par }) => par < Infinity)
    .sort((a, b) => a.par - b.par)[0]?.board;
}

/**
 * For a board that cannot be solved, returns the closest solvable board that is not all zeros. Changing one cell by 1
 * is enough, unless that would take the cell past `LARGEST_CELL`, in which case two such changes are made.
 */
export function nearestSolvable(cells: Cells): Cells | undefined {
  if (netPinches(cells) !== undefined) return undefined;
  return easiest(nudges(cells)) ?? easiest(nudges(cells).flatMap(nudges));
}

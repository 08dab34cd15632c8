import { type Cells, isFlat, LARGEST_CELL, type Move, pinched, sum } from "./board.js";

/** The pinches that flatten every cell but the last, given the first's, and then what the last still lacks. */
function sweep(cells: Cells, first: number): number[] {
  const net = [first];
  for (const cell of cells) net.push(0 - cell - 2 * (net.at(-1) ?? 0) - (net.at(-2) ?? 0));
  return net;
}

/**
 * How often each position must be pinched, up counting as 1 and down as -1, if the board can be solved.
 * Pinches commute, so the first count decides the rest. Each pinch at the first position shifts what the
 * last cell lacks by n + 1, so at most one count leaves it lacking nothing.
 */
export function netPinches(cells: Cells): number[] | undefined {
  const lack = sweep(cells, 0).at(-1) ?? 0;
  const shift = (cells.length + 1) * (-1) ** cells.length;
  return lack % shift === 0 ? sweep(cells, 0 - lack / shift).slice(0, -1) : undefined;
}

/** The fewest moves that flatten the board, if any do. */
export function parOf(cells: Cells): number | undefined {
  const net = netPinches(cells);
  return net && sum(net.map(Math.abs));
}

/** The one of `moves` that leaves the least on the board and, after that, leaves it most even. */
export function bestLooking(cells: Cells, moves: readonly Move[]): Move | undefined {
  return moves
    .map((move) => {
      const after = pinched(cells, move);
      return { move, bulk: sum(after.map(Math.abs)), spikes: sum(after.map((cell) => cell * cell)) };
    })
    .sort((a, b) => a.bulk - b.bulk || a.spikes - b.spikes)[0]?.move;
}

/** A move of a shortest solution, unless the board is flat or cannot be solved. */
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
 * The closest board that can be solved and is not yet flat, if this one cannot. Changing one cell by 1
 * always does it, unless the limit on cells is in the way, and then two such changes do.
 */
export function nearestSolvable(cells: Cells): Cells | undefined {
  if (netPinches(cells) !== undefined) return undefined;
  return easiest(nudges(cells)) ?? easiest(nudges(cells).flatMap(nudges));
}

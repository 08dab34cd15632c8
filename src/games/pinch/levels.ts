import { type Random, seeded } from "../../kit/random.js";
import { type Cells, type Move, opposite, pinched } from "./board.js";
import { bestLooking, hintFor, parOf } from "./solution.js";

export const LEVELS = ["easy", "medium", "hard", "daily"] as const;
export type Level = (typeof LEVELS)[number];

type Limits = readonly [least: number, most: number];

interface Recipe {
  readonly cells: Limits;
  readonly par: Limits;
  /**
   * The least and most traps that a board of this level has. A trap is a turn on which the move that flattens the board
   * most is not part of a shortest solution.
   */
  readonly traps: Limits;
  /**
   * The points for solving a board of this level. The daily level has none, because daily puzzles are scored by how
   * many more moves they took than the shortest solution.
   */
  readonly points?: number;
}

export const RECIPES: Readonly<Record<Level, Recipe>> = {
  easy: { cells: [4, 5], par: [4, 6], traps: [0, 0], points: 2 },
  medium: { cells: [5, 5], par: [6, 8], traps: [1, 2], points: 4 },
  hard: { cells: [6, 6], par: [8, 10], traps: [4, 10], points: 8 },
  daily: { cells: [5, 5], par: [7, 10], traps: [2, 4] },
};

/** The most that a dealt board's values, and 0, may differ by. Its chart then shows one block for each unit. */
const WIDEST_SPAN = 8;

const isInside = (value: number, [least, most]: Limits): boolean => value >= least && value <= most;

const everyMove = (cells: Cells): Move[] =>
  cells.flatMap((_, index) => {
    const up: Move = { position: index + 1, direction: "up" };
    return [up, opposite(up)];
  });

/**
 * Counts the traps along a shortest solution: the turns on which the move that flattens the board most is a wrong move.
 */
function trapsIn(cells: Cells): number {
  const right = hintFor(cells);
  const greedy = bestLooking(cells, everyMove(cells));
  if (right === undefined || greedy === undefined) return 0;
  const next = pinched(cells, right);
  const strays = parOf(pinched(cells, greedy)) !== parOf(next);
  return Number(strays) + trapsIn(next);
}

/**
 * Makes a board by pinching an all-zero one `par` times. Each position is pinched in only one direction, so no pinches
 * cancel out and the shortest solution has exactly `par` moves.
 */
function scrambled(size: number, par: number, random: Random): Cells {
  const flat = Array.from({ length: size }, () => 0);
  const moves = flat.map(
    (_, index): Move => ({ position: index + 1, direction: random.pick(["up", "down"]) }),
  );
  return Array.from({ length: par }, () => random.pick(moves)).reduce(pinched, flat);
}

function deal({ cells, par, traps }: Recipe, random: Random): Cells {
  for (;;) {
    const board = scrambled(random.int(...cells), random.int(...par), random);
    const span = Math.max(0, ...board) - Math.min(0, ...board);
    if (span <= WIDEST_SPAN && isInside(trapsIn(board), traps)) return board;
  }
}

/**
 * Generates a solvable board. The same level and seed always give the same board. A daily uses its date as the seed.
 */
export const generated = (level: Level, seed: number): Cells =>
  deal(RECIPES[level], seeded("pinch", level, seed));

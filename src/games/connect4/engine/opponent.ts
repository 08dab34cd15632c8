import { type Random, seeded } from "../../../kit/random.js";
import { pickByEye, urgentColumns } from "./foresight.js";
import { Grid, type GridPosition } from "./grid.js";
import { openColumns } from "./position.js";
import { ANY_SCORE, bestMove, boundMove } from "./scores.js";
import { bestColumns } from "./search.js";
import type { Solver } from "./solver.js";

export const LEVELS = ["easy", "medium", "hard", "perfect"] as const;
export type Level = (typeof LEVELS)[number];

interface Choice {
  readonly column: number;
  /**
   * False if the `perfect` level hit its search limit, so the column is the best found so far and may not be the best
   * there is.
   */
  readonly proved: boolean;
}

/** The limit of the search at `medium` and `hard`, which keeps a reply on the largest board well under a second. */
const SEARCH_NODES = 400_000;
const SOLVER_NODES = 5_000_000;
const FALLBACK_NODES_A_COLUMN = 50_000;

const EASY_SEES_WIN = 0.7;
const EASY_SEES_THREAT = 0.4;
/**
 * How many discs ahead each difficulty level looks. Each move picks one depth from the level's list at random, so that
 * the computer sometimes makes mistakes.
 */
const FORESIGHT = { medium: [0, 1, 1, 2, 2, 2, 2, 3], hard: [4, 5, 6, 6, 7, 7] };

function easyColumn(grid: Grid, random: Random): number {
  const noticed = [
    ...grid.winning("mine").filter(() => random.fraction() < EASY_SEES_WIN),
    ...grid.winning("theirs").filter(() => random.fraction() < EASY_SEES_THREAT),
  ];
  return (noticed[0] ?? random.pick(grid.open())).number;
}

function bestProvedColumn(solver: Solver, moves: string): number {
  return openColumns(moves)
    .map((column) => ({
      column,
      ...boundMove(solver, moves, column, ANY_SCORE, { nodes: FALLBACK_NODES_A_COLUMN }),
    }))
    .reduce((best, next) => ((next.lower - best.lower || next.upper - best.upper) > 0 ? next : best)).column;
}

/** The move that wins fastest or, in a lost position, loses slowest. */
export function perfectMove(solver: Solver, moves: string): Choice {
  const column =
    urgentColumns(moves)[0] ??
    solver.bookMove(moves) ??
    bestMove(solver, moves, { nodes: SOLVER_NODES })?.column;
  return column === undefined
    ? { column: bestProvedColumn(solver, moves), proved: false }
    : { column, proved: true };
}

/**
 * The computer's move in an unfinished game. The same `seed` is passed for every move of a game. `perfect` needs the
 * standard board, and the other levels play any.
 */
export function chooseMove(solver: Solver, position: GridPosition, level: Level, seed: number): Choice {
  if (level === "perfect") return perfectMove(solver, position.moves);
  const random = seeded("connect4", level, seed, position.moves);
  const grid = new Grid(position);
  if (level === "easy") return { column: easyColumn(grid, random), proved: true };
  const columns = bestColumns(grid, random.pick(FORESIGHT[level]), SEARCH_NODES).map(({ number }) => number);
  return { column: pickByEye(columns, random, position.columns), proved: true };
}

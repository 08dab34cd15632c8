import type { Solver } from "../games/connect4/engine/solver.js";
import { columnScores, exactScore } from "../games/connect4/solver/exact.js";
import { createSolver } from "../games/connect4/solver/index.js";
import { readSolvable } from "../games/connect4/solver/solvable.js";

/** The columns played on 7×6: `"4453"`, `"ddec"`, `[4, 4, 5, 3]` or a link with `?pos=4453`. `""` is the empty board. */
export type Position = string | readonly number[];

export interface SolveOptions {
  /** Set this if the position's digits number the columns from 0 instead of 1. */
  readonly zeroBased?: boolean;
}

let solver: Solver | undefined;

/** The solver is created on first use and then kept, because its transposition table speeds up later calls. */
function sharedSolver(): Solver {
  solver ??= createSolver();
  return solver;
}

const isDigit = (column: unknown): boolean => /^\d$/.test(String(column));

function movesOf(position: Position, { zeroBased = false }: SolveOptions): string {
  if (typeof position !== "string" && !(Array.isArray(position) && position.every(isDigit)))
    throw new TypeError(
      'A position is a string of columns, such as "4453", or an array such as [4, 4, 5, 3].',
    );
  const reading = readSolvable(String(position), zeroBased);
  if ("moves" in reading) return reading.moves;
  const advice = reading.hasZero ? " If the columns count from 0, pass { zeroBased: true }." : "";
  throw new RangeError(`Cannot solve that position: ${reading.problem}.${advice}`);
}

/**
 * The exact score for the side to move: 0 is a draw, a win is 22 minus the winner's count of discs, and a loss is
 * the negative of that. The call blocks its thread, for many seconds if few moves have been played.
 */
export function solve(position: Position, options: SolveOptions = {}): number {
  const moves = movesOf(position, options);
  return exactScore(sharedSolver(), moves);
}

/** Scores a move in each column, from left to right, with null for a full column. The call blocks as `solve` does. */
export function analyze(position: Position, options: SolveOptions = {}): (number | null)[] {
  const moves = movesOf(position, options);
  return columnScores(sharedSolver(), moves);
}

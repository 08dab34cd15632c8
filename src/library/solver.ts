import type { Solver } from "../games/connect4/engine/solver.js";
import { columnScores, exactScore } from "../games/connect4/solver/exact.js";
import { createSolver } from "../games/connect4/solver/index.js";
import { readSolvable } from "../games/connect4/solver/solvable.js";

/** The columns played on 7×6: `"4453"`, `"ddec"`, `[4, 4, 5, 3]` or a link with `?pos=4453`. `""` is the empty board. */
export type Position = string | readonly number[];

export interface SolveOptions {
  /** Digits count the columns from 0. */
  readonly zeroBased?: boolean;
}

let solver: Solver | undefined;

/** Made at the first question and kept, since later ones profit from its table. */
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
 * the negative of that. It blocks its thread, which in an opening can be for many seconds.
 */
export function solve(position: Position, options: SolveOptions = {}): number {
  const moves = movesOf(position, options);
  return exactScore(sharedSolver(), moves);
}

/** What each column scores for the side that plays it, from the left, or null if it is full. It blocks as `solve` does. */
export function analyze(position: Position, options: SolveOptions = {}): (number | null)[] {
  const moves = movesOf(position, options);
  return columnScores(sharedSolver(), moves);
}

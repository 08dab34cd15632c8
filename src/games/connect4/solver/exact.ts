import { COLUMNS, hasRoom } from "../engine/position.js";
import { ANY_SCORE, boundMove, unlimited } from "../engine/scores.js";
import type { Solver } from "../engine/solver.js";

/** The position's exact score. The search is unlimited, so an opening position can take many seconds. */
export const exactScore = (solver: Solver, moves: string): number =>
  solver.bound(moves, ANY_SCORE, unlimited()).lower;

/** What each column scores for the side that plays it, from the left, or null if it is full. */
export const columnScores = (solver: Solver, moves: string): (number | null)[] =>
  COLUMNS.map((column) =>
    hasRoom(moves, column) ? boundMove(solver, moves, column, ANY_SCORE, unlimited()).lower : null,
  );

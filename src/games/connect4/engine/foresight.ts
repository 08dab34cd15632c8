// Asks the solver to look only a few discs ahead, as people do. Unless a search hits its limit, a choice depends only
// on the position and the random numbers, and not on what the solver has cached from earlier searches.

import type { Random } from "../../../kit/random.js";
import { COLUMNS, openColumns, winningColumns, winScore } from "./position.js";
import { atLeast, boundMove } from "./scores.js";
import type { Budget, Solver } from "./solver.js";

/** A column's weight in a random choice, by its distance from the edge. Like people, the computer prefers the centre. */
const PULL = [1, 2, 4, 7, 11];

export function pickByEye(columns: readonly number[], random: Random, width = COLUMNS.length): number {
  const weight = (column: number): number => PULL[Math.min(column - 1, width - column)] ?? 0;
  return random.pick(columns.flatMap((column) => Array.from({ length: weight(column) }, () => column)));
}

/**
 * The columns that win at once for the side to move or, if there are none, the columns that block the opponent's
 * immediate win.
 */
export function urgentColumns(moves: string): number[] {
  const wins = winningColumns(moves, "mine");
  return wins.length > 0 ? wins : winningColumns(moves, "theirs");
}

function columnsReaching(solver: Solver, moves: string, target: number, budget: Budget): number[] {
  return openColumns(moves).filter(
    (column) => boundMove(solver, moves, column, atLeast(target), budget).lower >= target,
  );
}

/**
 * The columns with which the side to move can force a win using at most `discs` of its own discs, counting the one
 * played now.
 */
export function columnsWinningIn(solver: Solver, moves: string, discs: number, budget: Budget): number[] {
  return columnsReaching(solver, moves, Math.max(1, winScore(moves.length, discs)), budget);
}

/** The columns that look best to a player who sees `discs` discs ahead for each side. */
export function soundColumns(solver: Solver, moves: string, discs: number, budget: Budget): number[] {
  const urgent = urgentColumns(moves);
  if (urgent.length > 0) return urgent;
  for (let depth = 2; depth <= discs; depth++) {
    const wins = columnsWinningIn(solver, moves, depth, budget);
    if (wins.length > 0) return wins;
  }
  for (let depth = discs; depth >= 1; depth--) {
    const theirWin = Math.max(1, winScore(moves.length + 1, depth));
    const lasting = columnsReaching(solver, moves, 1 - theirWin, budget);
    if (lasting.length > 0) return lasting;
  }
  return openColumns(moves);
}

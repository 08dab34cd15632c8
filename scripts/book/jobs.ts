import { ANY_OUTCOME, bestMove, unlimited } from "../../src/games/connect4/engine/scores.js";
import type { Solver } from "../../src/games/connect4/engine/solver.js";
import { NO_BOOKS } from "../../src/games/connect4/solver/book.js";
import { solverOf } from "../../src/games/connect4/solver/index.js";
import { loadKernel } from "../../src/games/connect4/solver/kernel.js";

/** The most that a reply may cost from an empty table before its position goes into the book. */
const QUICK_REPLY_NODES = 750_000;

const warm = solverOf(loadKernel(256), NO_BOOKS);
const coldKernel = loadKernel(2);
const cold = solverOf(coldKernel, NO_BOOKS);

function solved(solver: Solver, moves: string): number[] {
  const best = bestMove(solver, moves, unlimited());
  if (best === undefined) throw new Error(`No column earns the score of ${moves}.`);
  return [best.column, best.score];
}

/** The questions that the builder asks about a position. Answers are lists of numbers, to suit the journal. */
export const JOBS = {
  /** The sign of the score. */
  outcome(moves: string): number[] {
    const { lower, upper } = warm.bound(moves, ANY_OUTCOME, unlimited());
    return [lower > 0 ? 1 : Math.sign(upper)];
  },
  /** The best column and the score. */
  move: (moves: string): number[] => solved(warm, moves),
  /** The same, or nothing if the bot can work it out quickly. */
  slowMove(moves: string): number[] {
    coldKernel.forget();
    return bestMove(cold, moves, { nodes: QUICK_REPLY_NODES }) === undefined ? solved(warm, moves) : [];
  },
};

export type Job = keyof typeof JOBS;

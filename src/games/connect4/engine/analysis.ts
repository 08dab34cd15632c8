import { COLUMNS, hasRoom, openColumns } from "./position.js";
import { ANY_OUTCOME, bestMove, boundMove, columnReaching, flipped, inRounds } from "./scores.js";
import type { Budget, ScoreBounds, Solver } from "./solver.js";

export type Verdict = "win" | "draw" | "loss" | "unproved";

export interface Review {
  /** The first player's standing after each move. */
  verdicts: Verdict[];
  /** The moves, counted from 1, proved to have worsened their player's result, with a column that kept it. */
  slips: { move: number; better: number }[];
}

const HINT_NODES = 20_000_000;
const REVIEW_NODES = 20_000_000;
/** For all the slips of a review together: to find the very best column and, failing that, any that keeps the result. */
const BEST_NODES = 500_000;
const BETTER_NODES = 10_000_000;

/** 1, 0 or -1, if the bounds leave only one of them. */
function outcomeOf({ lower, upper }: ScoreBounds): number | undefined {
  return Math.sign(lower) === Math.sign(upper) ? Math.sign(lower) : undefined;
}

function verdictOf(outcome: number | undefined): Verdict {
  if (outcome === undefined) return "unproved";
  if (outcome === 0) return "draw";
  return outcome > 0 ? "win" : "loss";
}

/** What each column leads to for the side to move in an unfinished game. */
export function judgeColumns(solver: Solver, moves: string): (Verdict | "full")[] {
  // No move is better than the position, which the book may know when it does not know the moves.
  const ceiling = solver.bound(moves, ANY_OUTCOME, { nodes: 0 }).upper;
  const window = { lower: -1, upper: Math.min(1, ceiling) };
  const outcomes = new Map(
    inRounds(openColumns(moves), { nodes: HINT_NODES }, (column, allowance) => {
      const { lower, upper } = boundMove(solver, moves, column, window, allowance);
      return outcomeOf({ lower, upper: Math.min(upper, ceiling) });
    }),
  );
  return COLUMNS.map((column) => (hasRoom(moves, column) ? verdictOf(outcomes.get(column)) : "full"));
}

/** Bounds on the first player's score once `played` of the moves have been made. */
function standing(solver: Solver, moves: string, played: number, budget: Budget): ScoreBounds {
  if (played === 0) return solver.bound("", ANY_OUTCOME, budget);
  const forMover = boundMove(
    solver,
    moves.slice(0, played - 1),
    Number(moves[played - 1]),
    ANY_OUTCOME,
    budget,
  );
  return played % 2 === 1 ? forMover : flipped(forMover);
}

/** Judges a game, finished or not. */
export function reviewGame(solver: Solver, moves: string): Review {
  // Last to first: later positions are easier, and leave results in the table that earlier ones need.
  const plies = Array.from({ length: moves.length + 1 }, (_, back) => moves.length - back);
  const outcomes = new Map(
    inRounds(plies, { nodes: REVIEW_NODES }, (played, allowance) =>
      outcomeOf(standing(solver, moves, played, allowance)),
    ),
  );
  const [betterBudget, bestBudget] = [{ nodes: BETTER_NODES }, { nodes: BEST_NODES }];
  const slips = plies.flatMap((move) => {
    const [before, after] = [outcomes.get(move - 1), outcomes.get(move)];
    const side = move % 2 === 1 ? 1 : -1;
    if (before === undefined || after === undefined || side * after >= side * before) return [];
    const position = moves.slice(0, move - 1);
    const better =
      solver.bookMove(position) ??
      bestMove(solver, position, bestBudget)?.column ??
      columnReaching(solver, position, side * before, betterBudget);
    return better === undefined ? [] : [{ move, better }];
  });
  return {
    verdicts: Array.from(moves, (_, index) => verdictOf(outcomes.get(index + 1))),
    slips: slips.reverse(),
  };
}

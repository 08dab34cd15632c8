import { COLUMNS, hasRoom, openColumns, winScore } from "./position.js";
import { ANY_OUTCOME, ANY_SCORE, bestMove, boundMove, columnReaching, flipped, inRounds } from "./scores.js";
import type { Budget, ScoreBounds, Solver } from "./solver.js";

export type Verdict = "win" | "draw" | "loss" | "unproved";

export interface Review {
  /** The first player's standing after each move. */
  verdicts: Verdict[];
  /** The moves, counted from 1, proved to have worsened their player's result, with a column that kept it. */
  slips: { move: number; better: number }[];
}

/** Where a column leads. A win's speed is in the winner's discs, and is a range if the budget ran out. */
export interface Prospect {
  readonly verdict: Verdict | "full";
  readonly speed?: { readonly fewest: number; readonly most: number };
}

const HINT_NODES = 20_000_000;
/** For all the winning columns of a hint together. */
const SPEED_NODES = 5_000_000;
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

/** Bounds on the score of each of the columns that win. */
function scoreWins(solver: Solver, moves: string, winning: readonly number[]): Map<number, ScoreBounds> {
  // The best column scores what the position does, which the book may know, and no other scores more.
  const known = solver.bound(moves, ANY_SCORE, { nodes: 0 });
  const best = winning.length === 1 ? winning[0] : solver.bookMove(moves);
  const scores = new Map<number, ScoreBounds>();
  const narrow = (column: number, allowance: Budget): true | undefined => {
    const before = scores.get(column) ?? { ...known, lower: Math.max(1, column === best ? known.lower : 1) };
    const found = boundMove(solver, moves, column, before, allowance);
    const [lower, upper] = [Math.max(before.lower, found.lower), Math.min(before.upper, found.upper)];
    scores.set(column, { lower, upper });
    return lower === upper || undefined;
  };
  Array.from(inRounds(winning, { nodes: SPEED_NODES }, narrow));
  return scores;
}

/** Each column's verdict, and how fast the winning ones win. */
export function prospectsOf(solver: Solver, moves: string): Prospect[] {
  const verdicts = judgeColumns(solver, moves);
  const scores = scoreWins(
    solver,
    moves,
    COLUMNS.filter((column) => verdicts[column - 1] === "win"),
  );
  const discsFor = (score: number): number => winScore(moves.length, 0) - score;
  return verdicts.map((verdict, index) => {
    const score = scores.get(index + 1);
    return { verdict, speed: score && { fewest: discsFor(score.upper), most: discsFor(score.lower) } };
  });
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

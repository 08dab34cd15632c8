import { COLUMNS, hasRoom, openColumns, winScore } from "./position.js";
import { ANY_OUTCOME, ANY_SCORE, bestMove, boundMove, columnReaching, flipped, inRounds } from "./scores.js";
import type { Budget, ScoreBounds, Solver } from "./solver.js";

export type Verdict = "win" | "draw" | "loss" | "unproved";

export interface Review {
  /** The first player's result with best play, after each move. */
  verdicts: Verdict[];
  /**
   * The mistakes: each move, counted from 1, that is proved to have worsened its player's result, with a column that
   * would not have.
   */
  slips: { move: number; better: number }[];
}

/**
 * The result of playing a column. `speed` is how many more discs the winner needs, and is a range if the search ran out
 * of nodes.
 */
export interface Prospect {
  readonly verdict: Verdict | "full";
  readonly speed?: { readonly fewest: number; readonly most: number };
}

const HINT_NODES = 20_000_000;
/** The search nodes for finding how fast a hint's winning columns win, shared among them. */
const SPEED_NODES = 5_000_000;
const REVIEW_NODES = 20_000_000;
/**
 * The search nodes for finding the best alternative to each mistake, shared by a whole review. If they run out,
 * `BETTER_NODES` are used to find any column that keeps the result.
 */
const BEST_NODES = 500_000;
const BETTER_NODES = 10_000_000;

/** 1 for a win, 0 for a draw or -1 for a loss. It is undefined if the bounds allow more than one of those. */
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
  // No move can score more than the position itself. The opening book may have the position's outcome even when it
  // lacks the outcomes after each move.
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
  // The best column's score equals the position's score, which the opening book may have. That also caps the other
  // columns.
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
  // Solve the positions from last to first. Later ones are easier, and their results in the transposition table speed
  // up the earlier ones.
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

import { COLUMNS, hasRoom, openColumns, winScore } from "./position.js";
import { ANY_OUTCOME, ANY_SCORE, bestMove, boundMove, columnReaching, flipped, inRounds } from "./scores.js";
import type { Budget, ScoreBounds, Solver } from "./solver.js";

export type Verdict = "win" | "draw" | "loss" | "unproved";

export interface Review {
  /**
   * For each move of the game, the result that the first player would get if both sides played perfectly from then on.
   */
  verdicts: Verdict[];
  /**
   * The game's mistakes. `move` is the number, from 1, of a move that worsened its player's result (say from a win to a
   * draw), and `better` is a column that would have kept the result.
   */
  slips: { move: number; better: number }[];
}

/**
 * What playing one column leads to, as shown in a hint. For a winning column, `speed` is how many more discs the win
 * takes, which is a range if the search was cut short.
 */
export interface Prospect {
  readonly verdict: Verdict | "full";
  readonly speed?: { readonly fewest: number; readonly most: number };
}

const HINT_NODES = 20_000_000;
/** How many positions a hint may search, in total, to find how quickly each winning column wins. */
const SPEED_NODES = 5_000_000;
const REVIEW_NODES = 20_000_000;
/**
 * How many positions a review may search, in total, to find the best alternative to each mistake. After that, up to
 * `BETTER_NODES` more are searched for any column that avoids the mistake.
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

/** For each column, whether playing it wins, draws or loses for the side to move. The game must be unfinished. */
export function judgeColumns(solver: Solver, moves: string): (Verdict | "full")[] {
  // The position's own score is an upper limit on every move's score. The opening book may know that score even when it
  // lacks the positions after each move, so looking it up saves searching.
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

function scoreWins(solver: Solver, moves: string, winning: readonly number[]): Map<number, ScoreBounds> {
  // The opening book may have the position's score. If so, that is the best column's exact score, and an upper limit
  // for the other columns.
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

export function reviewGame(solver: Solver, moves: string): Review {
  // Solve the positions from last to first. Later positions are easier, and the solver caches their results, which
  // speeds up the earlier ones.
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

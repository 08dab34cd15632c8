import { CELLS, isWon, openColumns, winScore } from "./position.js";
import type { Budget, ScoreBounds, Solver } from "./solver.js";

export const ANY_SCORE: ScoreBounds = { lower: -21, upper: 21 };
/**
 * The `window` that asks the solver only whether a position is won, drawn or lost, which is faster than finding the
 * exact score.
 */
export const ANY_OUTCOME: ScoreBounds = { lower: -1, upper: 1 };

export function unlimited(): Budget {
  return { nodes: Number.POSITIVE_INFINITY };
}

export function exactly(score: number): ScoreBounds {
  return { lower: score, upper: score };
}

/**
 * Converts bounds on one side's score into bounds on its opponent's. `0 - x` is used because `-x` would turn a draw's 0
 * into -0.
 */
export function flipped({ lower, upper }: ScoreBounds): ScoreBounds {
  return { lower: 0 - upper, upper: 0 - lower };
}

/** The `window` that asks the solver only whether a score is at least `target`. */
export function atLeast(target: number): ScoreBounds {
  return { lower: target - 1, upper: target };
}

/**
 * Lower and upper bounds on the score that the side to move gets by playing `column`. Unlike `solver.bound`, it handles
 * a move that ends the game.
 */
export function boundMove(
  solver: Solver,
  moves: string,
  column: number,
  window: ScoreBounds,
  budget: Budget,
): ScoreBounds {
  const next = moves + column;
  if (isWon(next)) return exactly(winScore(moves.length, 1));
  if (next.length === CELLS) return exactly(0);
  return flipped(solver.bound(next, flipped(window), budget));
}

/**
 * Shares one search budget among several questions, so that a hard one cannot use it all up before the easy ones are
 * tried. Each round retries the unanswered questions with a larger allowance, and the solver's cache keeps the earlier
 * work. `attempt` returns undefined if its allowance was too small.
 */
export function* inRounds<Question, Answer>(
  questions: readonly Question[],
  budget: Budget,
  attempt: (question: Question, allowance: Budget) => Answer | undefined,
): Generator<[Question, Answer]> {
  const open = new Set(questions);
  for (let share = 1000; open.size > 0; share *= 4) {
    for (const question of open) {
      const offered = Math.min(share, budget.nodes);
      const allowance = { nodes: offered };
      const answer = attempt(question, allowance);
      budget.nodes -= offered - allowance.nodes;
      if (answer === undefined) continue;
      open.delete(question);
      yield [question, answer];
    }
    if (budget.nodes <= 0) return;
  }
}

export function columnReaching(
  solver: Solver,
  moves: string,
  target: number,
  budget: Budget,
): number | undefined {
  const answers = inRounds(openColumns(moves), budget, (column, allowance) => {
    const { lower, upper } = boundMove(solver, moves, column, atLeast(target), allowance);
    if (lower >= target) return true;
    return upper < target ? false : undefined;
  });
  for (const [column, reaches] of answers) if (reaches) return column;
  return undefined;
}

export function bestMove(
  solver: Solver,
  moves: string,
  budget: Budget,
): { column: number; score: number } | undefined {
  const { lower: score, upper } = solver.bound(moves, ANY_SCORE, budget);
  if (score !== upper) return undefined;
  const column = columnReaching(solver, moves, score, budget);
  return column === undefined ? undefined : { column, score };
}

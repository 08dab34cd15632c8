import { CELLS, isWon, openColumns, winScore } from "./position.js";
import type { Budget, ScoreBounds, Solver } from "./solver.js";

export const ANY_SCORE: ScoreBounds = { lower: -21, upper: 21 };
/** A search window that only distinguishes a win, a draw and a loss, which is faster than finding the exact score. */
export const ANY_OUTCOME: ScoreBounds = { lower: -1, upper: 1 };

export function unlimited(): Budget {
  return { nodes: Number.POSITIVE_INFINITY };
}

export function exactly(score: number): ScoreBounds {
  return { lower: score, upper: score };
}

/** The same bounds, as the other side sees them. Subtracting from 0 keeps a draw from becoming -0. */
export function flipped({ lower, upper }: ScoreBounds): ScoreBounds {
  return { lower: 0 - upper, upper: 0 - lower };
}

/** A search window that only decides whether a score is at least `target`. */
export function atLeast(target: number): ScoreBounds {
  return { lower: target - 1, upper: target };
}

/** Bounds on what playing `column` scores for the side that plays it, even if that ends the game. */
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
 * Shares a node budget among searches of unknown difficulty, so that a hard one cannot starve the easy ones. Each round
 * retries the unanswered questions with a larger allowance, and the transposition table keeps the work of earlier
 * rounds. `attempt` returns undefined if its allowance was too small. Answers are yielded as they are found.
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

/** A column that is proved within the budget to score at least `target`. */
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

/** The exact score and a column that earns it, or undefined if the budget runs out first. */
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

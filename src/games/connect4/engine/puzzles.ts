import { type Random, seeded } from "../../../kit/random.js";
import { columnsWinningIn, pickByEye, soundColumns, urgentColumns } from "./foresight.js";
import { perfectMove } from "./opponent.js";
import { CELLS, isOver, winScore } from "./position.js";
import { atLeast } from "./scores.js";
import type { Budget, Solver } from "./solver.js";

/** Enough discs to look like a game and to solve outright in an instant, and few enough to leave a choice. */
const FEWEST_DISCS = 16;
const MOST_DISCS = 30;
/** A safety net, far above what any puzzle needs. */
const PUZZLE_NODES = 50_000_000;

function isPuzzle(solver: Solver, moves: string, depth: number, budget: Budget): boolean {
  const winsIn = (discs: number): number => columnsWinningIn(solver, moves, discs, budget).length;
  return (
    urgentColumns(moves).length === 0 &&
    winsIn(depth) === 1 &&
    winsIn(depth - 1) === 0 &&
    soundColumns(solver, moves, 1, budget).length >= 3 &&
    winsIn(CELLS) === 1
  );
}

/** Watches a game between two fair players, and stops it if a puzzle comes up. */
function puzzleFromGame(solver: Solver, depth: number, random: Random, budget: Budget): string | undefined {
  for (let moves = ""; moves.length <= MOST_DISCS && !isOver(moves); ) {
    if (moves.length >= FEWEST_DISCS && isPuzzle(solver, moves, depth, budget)) return moves;
    moves += pickByEye(soundColumns(solver, moves, random.int(1, 2), budget), random);
  }
  return undefined;
}

/**
 * A position where the side to move wins with its `depth`-th disc and no sooner, and no other first move wins
 * at all. It follows from the seed alone.
 */
export function makePuzzle(solver: Solver, seed: number, depth: 2 | 3 | 4): string {
  const random = seeded("connect4 puzzle", seed, depth);
  const budget = { nodes: PUZZLE_NODES };
  for (;;) {
    const puzzle = puzzleFromGame(solver, depth, random, budget);
    // Carrying on past an unproved answer could give two machines different dailies.
    if (budget.nodes <= 0)
      throw new Error(`The search for a win in ${depth} from seed ${seed} ran out of budget.`);
    if (puzzle !== undefined) return puzzle;
  }
}

/** After the player's move in an unfinished puzzle: whether they still win within `discsLeft` more discs, and the best defence. */
export function answerPuzzle(
  solver: Solver,
  moves: string,
  discsLeft: number,
): { onTrack: boolean; column: number } {
  const survival = 1 - Math.max(1, winScore(moves.length + 1, discsLeft));
  const { upper } = solver.bound(moves, atLeast(survival), { nodes: PUZZLE_NODES });
  return { onTrack: upper < survival, column: perfectMove(solver, moves).column };
}

/** The moves, carried on to the end by the fastest win against the best defence. */
export function playOut(solver: Solver, moves: string): string {
  return isOver(moves) ? moves : playOut(solver, moves + perfectMove(solver, moves).column);
}

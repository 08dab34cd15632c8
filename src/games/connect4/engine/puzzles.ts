import { type Random, seeded } from "../../../kit/random.js";
import { columnsWinningIn, pickByEye, soundColumns, urgentColumns } from "./foresight.js";
import { perfectMove } from "./opponent.js";
import { CELLS, isOver, winScore } from "./position.js";
import { atLeast } from "./scores.js";
import type { Budget, Solver } from "./solver.js";

/**
 * A puzzle has enough discs to look like a real game and to be solved quickly, but few enough to leave a choice of
 * moves.
 */
const FEWEST_DISCS = 16;
const MOST_DISCS = 30;
/** A limit on the search, far above what any puzzle needs, so that a bug cannot make it run for ever. */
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

/** Plays one game between two weak computer players, and returns the first position in it that makes a puzzle. */
function puzzleFromGame(solver: Solver, depth: number, random: Random, budget: Budget): string | undefined {
  for (let moves = ""; moves.length <= MOST_DISCS && !isOver(moves); ) {
    if (moves.length >= FEWEST_DISCS && isPuzzle(solver, moves, depth, budget)) return moves;
    moves += pickByEye(soundColumns(solver, moves, random.int(1, 2), budget), random);
  }
  return undefined;
}

/**
 * Generates a position in which the side to move wins in exactly `depth` discs, and only one first move wins at all.
 * The same seed always gives the same puzzle.
 */
export function makePuzzle(solver: Solver, seed: number, depth: 2 | 3 | 4): string {
  const random = seeded("connect4 puzzle", seed, depth);
  const budget = { nodes: PUZZLE_NODES };
  for (;;) {
    const puzzle = puzzleFromGame(solver, depth, random, budget);
    // A search that ran out of nodes depends on the solver's earlier work, so two machines could get different dailies.
    if (budget.nodes <= 0)
      throw new Error(`The search for a win in ${depth} from seed ${seed} ran out of budget.`);
    if (puzzle !== undefined) return puzzle;
  }
}

/**
 * Answers the player's move in a puzzle with the best defence. `onTrack` says whether the player can still win within
 * `discsLeft` more discs.
 */
export function answerPuzzle(
  solver: Solver,
  moves: string,
  discsLeft: number,
): { onTrack: boolean; column: number } {
  const survival = 1 - Math.max(1, winScore(moves.length + 1, discsLeft));
  const { upper } = solver.bound(moves, atLeast(survival), { nodes: PUZZLE_NODES });
  return { onTrack: upper < survival, column: perfectMove(solver, moves).column };
}

/** Continues the game to its end, with both sides playing perfectly. */
export function playOut(solver: Solver, moves: string): string {
  return isOver(moves) ? moves : playOut(solver, moves + perfectMove(solver, moves).column);
}

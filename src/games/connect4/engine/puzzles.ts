import { type Random, seeded } from "../../../kit/random.js";
import { columnsWinningIn, pickByEye, soundColumns, urgentColumns } from "./foresight.js";
import { perfectMove } from "./opponent.js";
import { CELLS, isOver, winScore } from "./position.js";
import { atLeast } from "./scores.js";
import type { Budget, Solver } from "./solver.js";

/**
 * The limits on how many discs a puzzle starts with: enough to look like a real game and be quick for the solver, but
 * few enough to leave a choice of moves.
 */
const FEWEST_DISCS = 16;
const MOST_DISCS = 30;
/**
 * The most positions that one puzzle may search. It is far more than any puzzle needs, and only keeps a bug from
 * searching for ever.
 */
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
    // Fail if the search was cut short. Its result would then depend on what the solver had cached, so two machines
    // could make different daily puzzles from one seed.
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

export function playOut(solver: Solver, moves: string): string {
  return isOver(moves) ? moves : playOut(solver, moves + perfectMove(solver, moves).column);
}

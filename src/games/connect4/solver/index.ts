import { bitboards, winScore } from "../engine/position.js";
import { exactly } from "../engine/scores.js";
import type { Budget, ScoreBounds, Solver } from "../engine/solver.js";
import { type Book, type Books, decodeBook, keyOf, LONGEST_KEYED, oriented } from "./book.js";
import { bookPath, readPackaged } from "./files.js";
import { type Kernel, loadKernel } from "./kernel.js";

export const TABLE_MEBIBYTES = 16;
/**
 * The solver first looks for a win within this many discs. A search limited to short wins finds one quickly, while a
 * search for any win may explore long lines first.
 */
const QUICK_WIN_DISCS = 6;
/**
 * The search budget passed to the WebAssembly code in place of Infinity, which its 64-bit counter cannot hold.
 * Searching this many positions would take years.
 */
const MOST_NODES = Number.MAX_SAFE_INTEGER;

export function loadBook(name: keyof Books): Book {
  return decodeBook(readPackaged(bookPath(name), "npm run book"));
}

export function loadBooks(): Books {
  return { outcomes: loadBook("outcomes"), columns: loadBook("columns"), scores: loadBook("scores") };
}

function lookUp(book: Book, moves: string): number | undefined {
  return book.size > 0 && moves.length <= LONGEST_KEYED ? book.get(keyOf(moves).key) : undefined;
}

function knownBounds(books: Books, moves: string): ScoreBounds {
  const score = lookUp(books.scores, moves);
  if (score !== undefined) return exactly(score);
  const outcome = lookUp(books.outcomes, moves);
  if (outcome === 0) return exactly(0);
  const fastest = winScore(moves.length, 1);
  return { lower: outcome === 1 ? 1 : 0 - fastest, upper: outcome === -1 ? -1 : fastest };
}

/**
 * Picks the next `target` for the test "is the score at least `target`?". Quick wins and losses are tested first, then
 * win, draw or loss, and then scores further and further from 0.
 */
function nextTarget(lower: number, upper: number, quickWin: number): number {
  const worthTesting = quickWin > 1 ? [quickWin, 1 - quickWin, 1] : [1];
  return worthTesting.find((target) => lower < target && target <= upper) ?? (lower > 0 ? lower + 1 : upper);
}

export function solverOf(kernel: Kernel, books: Books): Solver {
  return {
    bound(moves: string, window: ScoreBounds, budget: Budget): ScoreBounds {
      const { mine, theirs } = bitboards(moves);
      let { lower, upper } = knownBounds(books, moves);
      while (lower < upper && lower < window.upper && upper > window.lower) {
        const target = nextTarget(
          Math.max(lower, window.lower),
          Math.min(upper, window.upper),
          winScore(moves.length, QUICK_WIN_DISCS),
        );
        const offered = Math.min(budget.nodes, MOST_NODES);
        const result = kernel.probe(mine, theirs, target, offered);
        const left = kernel.nodesLeft();
        budget.nodes -= offered - Math.max(left, 0);
        if (left < 0) break;
        if (result >= target) lower = result;
        else upper = result;
      }
      return { lower, upper };
    },
    bookMove(moves: string): number | undefined {
      const column = lookUp(books.columns, moves);
      return column === undefined ? undefined : oriented(moves, column);
    },
  };
}

export function createSolver(): Solver {
  return solverOf(loadKernel(TABLE_MEBIBYTES), loadBooks());
}

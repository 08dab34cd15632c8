// Builds books/ with the solver alone. Stop it at any time: the next run carries on from .cache/book/.
// `outcomes` has the result of every position through ply 8. `columns` and `scores` have perfect play through ply 11,
// and later where a search is slow. Mirror images share an entry. A whole run takes about ten minutes on two cores.
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { isWon, openColumns } from "../../src/games/connect4/engine/position.js";
import {
  type Book,
  type Books,
  encodeBook,
  keyOf,
  OUTCOME_PLIES,
  oriented,
} from "../../src/games/connect4/solver/book.js";
import { type Runner, startRunner } from "./run.js";
import { nextPly } from "./tree.js";

const MOVE_PLIES = 11;

function save(name: keyof Books, book: Book): void {
  const bytes = encodeBook(book);
  writeFileSync(new URL(`../../books/${name}.json.br`, import.meta.url), bytes);
  console.error(`books/${name}.json.br: ${book.size} positions in ${bytes.length} bytes`);
}

/** Searches the last ply only; every earlier outcome follows from those one move on. */
async function buildOutcomes(runner: Runner): Promise<void> {
  const earlier: string[][] = [];
  let positions = [""];
  while (earlier.length < OUTCOME_PLIES) {
    earlier.unshift(positions);
    positions = nextPly(positions);
  }
  const outcomes = new Map<number, number>();
  for (const [moves, [outcome]] of await runner.run("outcome", positions)) {
    if (outcome !== undefined) outcomes.set(keyOf(moves).key, outcome);
  }
  const forMover = (moves: string): number => {
    const outcome = isWon(moves) ? -1 : outcomes.get(keyOf(moves).key);
    if (outcome === undefined) throw new Error(`The outcome of ${moves} is missing.`);
    return -outcome;
  };
  for (const moves of earlier.flat()) {
    outcomes.set(keyOf(moves).key, Math.max(...openColumns(moves).map((column) => forMover(moves + column))));
  }
  save("outcomes", outcomes);
}

/** Follows the best move and every reply to it: all the way to `MOVE_PLIES`, then only while moves are slow. */
async function buildMoves(runner: Runner): Promise<void> {
  const columns = new Map<number, number>();
  const scores = new Map<number, number>();
  for (const start of [[""], nextPly([""])]) {
    let positions = start;
    while (positions[0] !== undefined) {
      const answers = await runner.run(positions[0].length <= MOVE_PLIES ? "move" : "slowMove", positions);
      const played: string[] = [];
      for (const [moves, [column, score]] of answers) {
        if (column === undefined || score === undefined) continue;
        columns.set(keyOf(moves).key, oriented(moves, column));
        scores.set(keyOf(moves).key, score);
        played.push(moves + column);
      }
      positions = nextPly(played);
    }
  }
  save("columns", columns);
  save("scores", scores);
}

const runner = startRunner(
  fileURLToPath(new URL("../../.cache/book", import.meta.url)),
  availableParallelism(),
);
try {
  await buildOutcomes(runner);
  await buildMoves(runner);
} finally {
  runner.stop();
}

import { describe, expect, it } from "vitest";
import { openColumns } from "../../src/games/connect4/engine/position.js";
import {
  ANY_OUTCOME,
  ANY_SCORE,
  boundMove,
  exactly,
  unlimited,
} from "../../src/games/connect4/engine/scores.js";
import { NO_BOOKS } from "../../src/games/connect4/solver/book.js";
import { readPackaged } from "../../src/games/connect4/solver/files.js";
import { solverOf } from "../../src/games/connect4/solver/index.js";
import { loadKernel } from "../../src/games/connect4/solver/kernel.js";
import { seeded } from "../../src/kit/random.js";
import { DRAWN_GAME, mirrored, naiveScore, quietPosition, quietPositions } from "./naive.js";

const bookless = (mebibytes = 1) => solverOf(loadKernel(mebibytes), NO_BOOKS);
const solver = bookless();
const score = (moves) => solver.bound(moves, ANY_SCORE, unlimited()).lower;

describe("the solver without its books", () => {
  it("agrees with a naive search on late positions", () => {
    for (const moves of quietPositions(300, 28, 41)) {
      expect(solver.bound(moves, ANY_SCORE, unlimited()), moves).toEqual(exactly(naiveScore(moves)));
    }
  });

  it("scores a middle game as its best move, and as its mirror image", () => {
    for (const moves of quietPositions(60, 13, 25)) {
      const best = Math.max(
        ...openColumns(moves).map((column) => boundMove(solver, moves, column, ANY_SCORE, unlimited()).lower),
      );
      expect([score(moves), score(mirrored(moves))], moves).toEqual([best, best]);
    }
  });

  it.each([
    ["a win in one", "121212", 18],
    ["a win in two", "4455", 18],
    ["two threats against it", "44553", -18],
    ["one cell left", DRAWN_GAME.slice(0, 41), 0],
    ["a full board", DRAWN_GAME, 0],
  ])("scores %s", (_, moves, expected) => {
    expect(solver.bound(moves, ANY_SCORE, unlimited())).toEqual(exactly(expected));
  });

  it("gives true bounds for any window and budget, and is not misled later by a search cut short", () => {
    const interrupted = bookless();
    for (const moves of quietPositions(100, 16, 30)) {
      const random = seeded(moves);
      const window = { lower: random.int(-6, 0), upper: random.int(1, 6) };
      const budget = { nodes: random.int(0, 500) };
      const { lower, upper } = interrupted.bound(moves, window, budget);
      expect(lower).toBeLessThanOrEqual(score(moves));
      expect(upper).toBeGreaterThanOrEqual(score(moves));
      expect(budget.nodes === 0 || lower === upper || upper <= window.lower || lower >= window.upper).toBe(
        true,
      );
      expect(interrupted.bound(moves, ANY_SCORE, unlimited())).toEqual(exactly(score(moves)));
    }
  });

  it("stops when the budget is spent", () => {
    const budget = { nodes: 5000 };
    const { lower, upper } = solver.bound("", ANY_OUTCOME, budget);
    expect([budget.nodes, lower < 0, upper > 0]).toEqual([0, true, true]);
  });

  it("answers from its table until told to forget", () => {
    const kernel = loadKernel(1);
    const cost = () => {
      const budget = { nodes: 1e9 };
      solverOf(kernel, NO_BOOKS).bound(quietPosition(3, 14), ANY_SCORE, budget);
      return 1e9 - budget.nodes;
    };
    const [cold, warm] = [cost(), cost()];
    kernel.forget();
    expect(warm).toBeLessThan(cold / 10);
    expect(cost()).toBe(cold);
  });

  it("says how to make a file that is missing", () => {
    expect(() => readPackaged("books/none", "npm run book")).toThrow(
      "cannot read books/none. Make it with `npm run book`",
    );
  });
});

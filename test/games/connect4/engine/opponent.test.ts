import { describe, expect, it } from "vitest";
import { LEVELS, perfectMove } from "../../../../src/games/connect4/engine/opponent.js";
import { isWon } from "../../../../src/games/connect4/engine/position.js";
import { createSolver } from "../../../../src/games/connect4/solver/index.js";
import { naiveColumns, quietPosition, quietPositions } from "../../../solver/naive.js";
import { starvedSolver } from "../../../solver/starved.js";
import { atLevel, casual, playGame, playMatch } from "../../../support/connect4/players.js";

const solver = createSolver();
const player = (level) => atLevel(solver, level);

describe("every level", () => {
  it.each(LEVELS)("%s plays a column with room", (level) => {
    for (let seed = 0; seed < 28; seed++) {
      const moves = quietPosition(seed, 41 - (seed % 14));
      expect([...naiveColumns(moves, 1).keys()]).toContain(player(level)(moves, seed));
    }
  });

  it.each(["medium", "hard", "perfect"])(
    "%s wins in one if it can, and else blocks, even in a lost game",
    (level) => {
      for (let seed = 0; seed < 30; seed++) {
        expect(player(level)("121212", seed)).toBe(1);
        expect(player(level)("12121", seed)).toBe(1);
        expect([2, 6]).toContain(player(level)("44553", seed));
      }
    },
  );

  it.each(["easy", "medium", "hard"])(
    "%s varies its games by seed, and repeats them for one seed",
    (level) => {
      const games = (solver) =>
        [1, 2, 3, 4].map((seed) => playGame(atLevel(solver, level), atLevel(solver, level), seed));
      const played = games(solver);
      expect(new Set(played).size).toBe(4);
      expect(games(createSolver())).toEqual(played);
    },
  );

  it.each([
    ["a casual player", "easy", casual],
    ["medium", "easy", player("medium")],
    ["hard", "medium", player("hard")],
  ])("%s beats %s", (_, lower, upper) => {
    const { won, lost } = playMatch(upper, player(lower), 20);
    expect(won).toBeGreaterThan(2 * lost);
  });
});

describe("perfect", () => {
  it("wins as fast and loses as slowly as a naive search can", () => {
    for (const moves of quietPositions(100, 29, 41)) {
      const scores = naiveColumns(moves);
      const { column, proved } = perfectMove(solver, moves);
      expect([scores.get(column), proved], moves).toEqual([Math.max(...scores.values()), true]);
    }
  });

  it.each([1, 2, 3, 4, 5])("wins moving first (seed %i)", (seed) => {
    const moves = playGame(player("perfect"), player("hard"), seed);
    expect([isWon(moves), moves.length % 2]).toEqual([true, 1]);
  });

  it("falls back on a move that the book proves, and says so, when it cannot search", () => {
    const { column, proved } = perfectMove(starvedSolver(), "11");
    expect(proved).toBe(false);
    expect(solver.bound(`11${column}`, { lower: -1, upper: 1 }, { nodes: 0 }).upper).toBeLessThan(0);
  });
});

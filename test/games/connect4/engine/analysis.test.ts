import { describe, expect, it } from "vitest";
import { judgeColumns, prospectsOf, reviewGame } from "../../../../src/games/connect4/engine/analysis.js";
import { createSolver } from "../../../../src/games/connect4/solver/index.js";
import {
  DRAWN_GAME,
  naiveColumns,
  naiveScore,
  quietPosition,
  quietPositions,
} from "../../../solver/naive.js";
import { starvedSolver } from "../../../solver/starved.js";

const solver = createSolver();
const verdict = (score) => ["loss", "draw", "win"][Math.sign(score) + 1];
const starved = starvedSolver();

describe("a hint", () => {
  it("judges the empty board", () => {
    expect(judgeColumns(solver, "")).toEqual(["loss", "loss", "draw", "win", "draw", "loss", "loss"]);
  });

  it("agrees with a naive search, full columns and last moves included", () => {
    for (const moves of quietPositions(100, 29, 41)) {
      const scores = naiveColumns(moves);
      const expected = [1, 2, 3, 4, 5, 6, 7].map((column) =>
        scores.has(column) ? verdict(scores.get(column)) : "full",
      );
      expect(judgeColumns(solver, moves), moves).toEqual(expected);
    }
  });

  it("says what it has not proved, and still what it has", () => {
    const verdicts = judgeColumns(starved, "1212127766");
    expect([verdicts[0], verdicts[1], verdicts[3]]).toEqual(["win", "unproved", "loss"]);
  });

  it("needs no search where the book says that the position is lost", () => {
    const lost = Array.from({ length: 20 }, (_, seed) => quietPosition(seed, 8)).find(
      (moves) => solver.bound(moves, { lower: -1, upper: 1 }, { nodes: 0 }).upper < 0,
    );
    expect(judgeColumns(starved, lost)).toEqual(Array(7).fill("loss"));
  });
});

describe("the speed of a win", () => {
  it("agrees with a naive search, and is given for wins alone", () => {
    let wins = 0;
    for (const moves of quietPositions(100, 29, 41)) {
      const scores = naiveColumns(moves);
      for (const [index, { speed }] of prospectsOf(solver, moves).entries()) {
        const score = scores.get(index + 1);
        const discs = 22 - score - Math.floor(moves.length / 2);
        expect(speed, moves).toEqual(score > 0 ? { fewest: discs, most: discs } : undefined);
        if (speed) wins++;
      }
    }
    expect(wins).toBeGreaterThan(20);
  });

  it("is a range that holds the truth, when the budget runs out", () => {
    const moves = quietPositions(20, 7, 7).find((each) =>
      prospectsOf(starved, each).some(({ speed }) => speed && speed.fewest < speed.most),
    );
    const truth = prospectsOf(solver, moves);
    for (const [index, { speed }] of prospectsOf(starved, moves).entries()) {
      if (speed === undefined) continue;
      expect(speed.fewest).toBeLessThanOrEqual(truth[index].speed.fewest);
      expect(speed.most).toBeGreaterThanOrEqual(truth[index].speed.most);
    }
  });
});

describe("a review", () => {
  it("has nothing to say of no moves", () => {
    expect(reviewGame(solver, "")).toEqual({ verdicts: [], slips: [] });
  });

  it("faults a first move that gives up the win", () => {
    expect(reviewGame(solver, "3")).toEqual({ verdicts: ["draw"], slips: [{ move: 1, better: 4 }] });
  });

  it("ends on the result", () => {
    expect(reviewGame(solver, "1212121").verdicts.at(-1)).toBe("win");
    expect(reviewGame(solver, "12121232").verdicts.at(-1)).toBe("loss");
  });

  it("points to the win in one that was missed", () => {
    expect(reviewGame(solver, "12121232").slips.at(-1)).toEqual({ move: 7, better: 1 });
  });

  it("finds each change of result in a long game, with a column that would have kept it", () => {
    const { verdicts, slips } = reviewGame(solver, DRAWN_GAME);
    for (let played = 28; played <= 42; played++) {
      expect(verdicts[played - 1]).toBe(
        verdict((played % 2 === 0 ? 1 : -1) * naiveScore(DRAWN_GAME.slice(0, played))),
      );
    }
    const standings = ["win", ...verdicts];
    const changes = verdicts.flatMap((after, index) => (after === standings[index] ? [] : index + 1));
    expect(slips.map(({ move }) => move)).toEqual(changes);
    for (const { move, better } of slips) {
      expect(reviewGame(solver, DRAWN_GAME.slice(0, move - 1) + better).verdicts.at(-1)).toBe(
        standings[move - 1],
      );
    }
  });

  it("blames no move next to an unproved position", () => {
    const { verdicts, slips } = reviewGame(starved, DRAWN_GAME);
    expect(verdicts.slice(0, 8)).not.toContain("unproved");
    expect(verdicts).toContain("unproved");
    expect(slips.flatMap(({ move }) => [verdicts[move - 2], verdicts[move - 1]])).not.toContain("unproved");
  });
});

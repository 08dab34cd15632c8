import { describe, expect, it } from "vitest";
import { judgeColumns } from "../../../../src/games/connect4/engine/analysis.js";
import { perfectMove } from "../../../../src/games/connect4/engine/opponent.js";
import { isWon } from "../../../../src/games/connect4/engine/position.js";
import { answerPuzzle, makePuzzle } from "../../../../src/games/connect4/engine/puzzles.js";
import { NO_BOOKS } from "../../../../src/games/connect4/solver/book.js";
import { createSolver, solverOf } from "../../../../src/games/connect4/solver/index.js";
import { loadKernel } from "../../../../src/games/connect4/solver/kernel.js";
import { naiveColumns } from "../../../solver/naive.js";
import { starvedSolver } from "../../../solver/starved.js";

const solver = createSolver();
const SEEDS = [1, 2, 3, 4, 5, 6];

describe.each([2, 3, 4])("a win in %i", (depth) => {
  const puzzles = SEEDS.map((seed) => makePuzzle(solver, seed, depth));

  it("has one first move that wins, and it takes exactly that many discs", () => {
    for (const moves of puzzles) {
      const wins = [...naiveColumns(moves, 2 * depth - 1).values()].filter((score) => score > 0);
      expect(wins).toEqual([22 - Math.floor(moves.length / 2) - depth]);
      expect(judgeColumns(solver, moves).filter((verdict) => verdict === "win")).toHaveLength(1);
    }
  });

  it("follows from the seed, whatever the table and the books hold", () => {
    expect(SEEDS.map((seed) => makePuzzle(solverOf(loadKernel(1), NO_BOOKS), seed, depth))).toEqual(puzzles);
    expect(new Set(puzzles).size).toBe(SEEDS.length);
  });

  it("is defended to the last disc", () => {
    for (let moves of puzzles) {
      for (let discsLeft = depth - 1; discsLeft > 0; discsLeft--) {
        moves += perfectMove(solver, moves).column;
        expect(isWon(moves)).toBe(false);
        const { onTrack, column } = answerPuzzle(solver, moves, discsLeft);
        expect([onTrack, answerPuzzle(solver, moves, discsLeft - 1).onTrack]).toEqual([true, false]);
        moves += column;
      }
      expect(isWon(moves + perfectMove(solver, moves).column)).toBe(true);
    }
  });

  it("is off track after any other first move", () => {
    for (const moves of puzzles) {
      for (const [column, score] of naiveColumns(moves, 2 * depth - 1)) {
        expect(answerPuzzle(solver, moves + column, depth - 1).onTrack).toBe(score > 0);
      }
    }
  });
});

it("fails rather than pose a puzzle that it has not proved", () => {
  expect(() => makePuzzle(starvedSolver(), 1, 3)).toThrow("ran out of budget");
});

import { expect, it } from "vitest";
import { makePuzzle } from "../../../src/games/connect4/engine/puzzles.js";
import { dailyJob } from "../../../src/games/connect4/puzzle.js";
import { createSolver } from "../../../src/games/connect4/solver/index.js";
import { dayOf } from "../../../src/kit/time.js";

const MONDAY = dayOf(Date.UTC(2027, 0, 4));
const jobs = Array.from({ length: 731 }, (_, index) => dailyJob(MONDAY + index));

it("needs more discs to win as the week goes on", () => {
  expect(jobs.map(({ depth }) => depth)).toEqual(jobs.map((_, index) => [2, 2, 3, 3, 3, 4, 4][index % 7]));
});

it("repeats no position in two years, even mirrored or with the colours swapped", {
  timeout: 120_000,
}, () => {
  const solver = createSolver();
  const positions = jobs.map(({ seed, depth }) => {
    const moves = [...makePuzzle(solver, seed, depth)];
    const columns = Array(7).fill("");
    for (const [turn, column] of moves.entries()) columns[column - 1] += (moves.length - turn) % 2;
    return [`${columns}`, `${columns.toReversed()}`].sort()[0];
  });
  expect(new Set(positions).size).toBe(jobs.length);
});

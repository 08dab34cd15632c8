import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isFlat, LARGEST_CELL, pinched, sum } from "../../../src/games/pinch/board.js";
import { generated, LEVELS } from "../../../src/games/pinch/levels.js";
import { hintFor, nearestSolvable, netPinches, parOf } from "../../../src/games/pinch/solution.js";

const neighbours = (cells) =>
  cells.flatMap((_, index) =>
    ["up", "down"].map((direction) => pinched(cells, { position: index + 1, direction })),
  );

/** A board as one number, to which a pinch adds a constant. No cell in the search strays as far as ±64. */
const keyOf = (cells) => cells.reduce((key, cell) => key * 128 + cell, 0);

/** The distance of every board within `depth` moves of flat. */
function search(size, depth) {
  const pinches = neighbours(Array(size).fill(0)).map(keyOf);
  const distances = new Map([[0, 0]]);
  for (const [key, distance] of distances) {
    if (distance === depth) break;
    for (const pinch of pinches) if (!distances.has(key + pinch)) distances.set(key + pinch, distance + 1);
  }
  return distances;
}

function allBoards(size, reach) {
  if (size === 0) return [[]];
  const values = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return allBoards(size - 1, reach).flatMap((rest) => values.map((value) => [value, ...rest]));
}

const extremes = fc.constantFrom(LARGEST_CELL, -LARGEST_CELL);
const sized = (cell) => fc.array(cell, { minLength: 1, maxLength: 24, size: "max" });
const anyBoard = fc.oneof(
  sized(fc.integer({ min: -2, max: 2 })),
  sized(fc.integer({ min: -LARGEST_CELL, max: LARGEST_CELL })),
  sized(extremes),
);

describe("par", () => {
  it.each([
    [[3, 2, 0, 1], [-1, -1, 1, -1], 4],
    [[5, 0, 0, 0], [-4, 3, -2, 1], 10],
    [[4, 4, 4, 4, 4], [-2, 0, -2, 0, -2], 6],
    [[1, 0, 0, 0], undefined, undefined],
    [[1], undefined, undefined],
    [[1, 1], undefined, undefined],
  ])("of %j", (cells, net, par) => {
    expect([netPinches(cells), parOf(cells)]).toEqual([net, par]);
  });

  // Each depth is one that no solvable board of that size and reach lies beyond.
  it.each([
    [1, 9, 5],
    [2, 6, 12],
    [3, 4, 20],
    [4, 2, 20],
    [5, 1, 17],
  ])("agrees with breadth-first search on all boards of %i cells within ±%i", (size, reach, depth) => {
    const distances = search(size, depth);
    const wrong = allBoards(size, reach).filter((cells) => parOf(cells) !== distances.get(keyOf(cells)));
    expect(wrong).toEqual([]);
  });

  it("exists just when the alternating sum divides, and changes by one with every move", () => {
    return fc.assert(
      fc.property(anyBoard, (cells) => {
        const alternating = sum(cells.map((cell, index) => (-1) ** index * (index + 1) * cell));
        expect(parOf(cells) !== undefined).toBe(alternating % (cells.length + 1) === 0);
        const board = nearestSolvable(cells) ?? cells;
        expect(new Set(neighbours(board).map((next) => Math.abs(parOf(next) - parOf(board))))).toEqual(
          new Set([1]),
        );
      }),
    );
  });
});

describe("the nearest solvable board", () => {
  it("is one step away, or two at the limit, and is never flat or past the limit", () => {
    return fc.assert(
      fc.property(anyBoard, (cells) => {
        fc.pre(parOf(cells) === undefined);
        const nearest = nearestSolvable(cells);
        const atLimit = cells.some((cell) => Math.abs(cell) === LARGEST_CELL);
        expect(parOf(nearest)).toBeGreaterThan(0);
        expect(Math.max(...nearest.map(Math.abs))).toBeLessThanOrEqual(LARGEST_CELL);
        expect(sum(nearest.map((cell, index) => Math.abs(cell - cells[index])))).toBeLessThanOrEqual(
          atLimit ? 2 : 1,
        );
      }),
      { numRuns: 300, examples: [[[1]], [[1, 0, 0, 0]], [[LARGEST_CELL, LARGEST_CELL]]] },
    );
  });
});

describe("generated boards", () => {
  const dealt = Object.fromEntries(
    LEVELS.map((level) => [level, Array.from({ length: 200 }, (_, seed) => generated(level, seed))]),
  );

  it.each(LEVELS)("hints finish every %s board at par", (level) => {
    for (const start of dealt[level]) {
      let cells = start;
      for (let left = parOf(start); left > 0; left--) cells = pinched(cells, hintFor(cells));
      expect([isFlat(start), isFlat(cells)]).toEqual([false, true]);
    }
    expect(new Set(dealt[level].map(String)).size).toBeGreaterThan(100);
  });

  /** The share of boards that always shrinking the sum of squares flattens at par. */
  function greedyShare(boards) {
    const energy = (cells) => sum(cells.map((cell) => cell * cell));
    const greedy = (cells, left) =>
      left === 0
        ? isFlat(cells)
        : greedy(neighbours(cells).sort((a, b) => energy(a) - energy(b))[0], left - 1);
    return boards.filter((cells) => greedy(cells, parOf(cells))).length / boards.length;
  }

  it("mislead a greedy player on the harder levels, even at the same par", () => {
    const ofParSix = (level) => dealt[level].filter((cells) => parOf(cells) === 6);
    expect(greedyShare(dealt.easy)).toBeGreaterThan(0.9);
    expect(greedyShare(ofParSix("easy"))).toBeGreaterThan(0.8);
    expect(greedyShare(ofParSix("medium"))).toBeLessThan(0.2);
    expect(greedyShare(dealt.hard)).toBeLessThan(0.02);
  });
});

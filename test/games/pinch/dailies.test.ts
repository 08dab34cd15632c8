import { expect, it } from "vitest";
import { pinched, sum } from "../../../src/games/pinch/board.js";
import { generated } from "../../../src/games/pinch/levels.js";
import { isCopy } from "../../../src/games/pinch/likeness.js";
import { bestLooking, hintFor, parOf } from "../../../src/games/pinch/solution.js";
import { dayOf } from "../../../src/kit/time.js";

const MONDAY = dayOf(Date.UTC(2027, 0, 4));
const TWO_YEARS = 731;
const CYCLE = 735;
const boards = Array.from({ length: 10 * CYCLE }, (_, index) => generated("daily", MONDAY + index));
const onWeekday = (weekday) => boards.slice(0, CYCLE).filter((_, index) => index % 7 === weekday);

it("repeats no daily within any two years, even mirrored or negated", () => {
  const lastSeen = new Map();
  const gaps = boards.map((cells, index) => {
    const gap = index - (lastSeen.get(`${cells}`) ?? -Infinity);
    for (const side of [cells, cells.toReversed()])
      for (const image of [side, side.map((cell) => -cell)]) lastSeen.set(`${image}`, index);
    return gap;
  });
  expect(Math.min(...gaps)).toBeGreaterThan(TWO_YEARS);
});

it("never gives a weekday the same solution on a longer board, as fair play would see it", () => {
  for (let weekday = 0; weekday < 7; weekday++) {
    const deck = onWeekday(weekday);
    expect(
      deck.filter((a, index) => deck.slice(0, index).some((b) => isCopy(a, b, 0) || isCopy(b, a, 0))),
    ).toEqual([]);
  }
});

it("varies the length on every weekday", () => {
  for (let weekday = 0; weekday < 7; weekday++)
    expect(new Set(onWeekday(weekday).map(({ length }) => length)).size).toBeGreaterThan(1);
  expect(new Set(boards.map(({ length }) => length))).toEqual(new Set([4, 5, 6, 7]));
});

it("takes more moves, and misleads a greedy player more often, from Monday to Sunday", () => {
  function greedySlips(cells) {
    if (parOf(cells) === 0) return 0;
    const moves = cells.flatMap((_, index) =>
      ["up", "down"].map((direction) => ({ position: index + 1, direction })),
    );
    const slips = parOf(pinched(cells, bestLooking(cells, moves))) > parOf(cells);
    return Number(slips) + greedySlips(pinched(cells, hintFor(cells)));
  }
  expect(boards.map(parOf)).toEqual(boards.map((_, index) => 6 + (index % 7)));
  const slips = [0, 1, 2, 3, 4, 5, 6].map((weekday) => sum(onWeekday(weekday).map(greedySlips)));
  for (let weekday = 1; weekday < 7; weekday++) expect(slips[weekday]).toBeGreaterThan(slips[weekday - 1]);
});

it("has a daily for a date before 1970", () => {
  expect(parOf(generated("daily", dayOf(Date.UTC(1969, 11, 22))))).toBe(6);
});

import { describe, expect, it } from "vitest";
import { seeded } from "../../src/kit/random.js";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import {
  hasEnded,
  nextPairing,
  pairArena,
  REPEAT_AFTER,
  ranking,
  scoreArena,
  scoreOf,
  startArena,
  withdrawFromArena,
} from "../../src/modes/tournament/arena.js";

const ENDS = 20 * MINUTE;
const pairs = ({ games }) => games.map(({ sides }) => sides);

/** Ends an entrant's game, which for them is won, drawn, lost or void. */
function ending(arena, entrant, how, now = 1) {
  const { number, sides } = arena.games.find((game) => game.sides.includes(entrant));
  const side = sides.indexOf(entrant);
  const verdict = { w: { winner: side }, d: {}, l: { winner: 1 - side }, v: { noResult: true } }[how];
  return scoreArena(arena, number, verdict, now);
}

/** The arena after two players alone have had those results, as the first of them sees it. */
const series = (results) =>
  [...results].reduce((arena, how) => ending(pairArena(arena, [0, 1], 1), 0, how), startArena(ENDS));

describe("scoring", () => {
  it.each([
    ["wdl", 3],
    ["ww", 4],
    ["wwww", 12],
    ["wwdw", 8],
    ["wwlw", 6],
    ["wwvw", 8],
  ])("makes %s %d points", (results, points) => {
    expect(scoreOf(series(results), 0).points).toBe(points);
  });

  it("gives equal points one place, and lists more wins first", () => {
    const arena = ending(pairArena(series("dd"), [2, 3], 1), 3, "w");
    const rows = ranking(arena, [0, 1, 2, 3, 4]);
    expect(rows.map(({ entrant }) => entrant)).toEqual([3, 0, 1, 2, 4]);
    expect(rows.map(({ place }) => place)).toEqual([1, 1, 1, 4, 4]);
  });

  it("counts a result once", () => {
    expect(scoreArena(series("w"), 0, { winner: 0 }, 2)).toEqual(series("w"));
  });
});

describe("pairing", () => {
  it("puts winners with winners, and lets whoever went second start", () => {
    const present = [0, 1, 2, 3];
    const round = ending(ending(pairArena(startArena(ENDS), present, 0), 0, "w"), 3, "w");
    expect(pairs(pairArena(round, present, 1))).toEqual([
      [3, 0],
      [1, 2],
    ]);
  });

  it("does not leave the last two with only each other", () => {
    const arena = pairArena(series("w"), [0, 1, 2, 3], 1);
    expect(pairs(arena)).toEqual([
      [1, 2],
      [3, 0],
    ]);
  });

  it("has two alone take turns to start", () => {
    const starters = ["", "w", "ww", "wwl"].map(
      (results) => pairs(pairArena(series(results), [0, 1], 1))[0][0],
    );
    expect(starters).toEqual([0, 1, 0, 1]);
  });
});

it("leaves nobody waiting while a fair opponent is free, puts nobody in two games, and ends", () => {
  const faults = [];
  for (let field = 2; field <= 64; field++) {
    const random = seeded(field);
    const present = new Set(Array(field).keys());
    const lastGame = new Map();
    let [arena, now] = [startArena(ENDS), 0];
    const isFair = (a, b) =>
      present.size === 2 ||
      (lastGame.get(a)?.opponent !== b && lastGame.get(b)?.opponent !== a) ||
      [a, b].every((each) => now >= lastGame.get(each).at + REPEAT_AFTER);
    const noteEnd = ([a, b]) => lastGame.set(a, { opponent: b, at: now }).set(b, { opponent: a, at: now });

    while (!hasEnded(arena)) {
      const before = arena;
      arena = pairArena(arena, [...present], now);
      const playing = pairs(arena).flat();
      const free = [...present].filter((each) => !playing.includes(each));
      const fresh = pairs(arena).slice(before.games.length);
      const next = nextPairing(arena, [...present]);
      const found = {
        twoGames: new Set(playing).size < playing.length,
        unfair: fresh.some(
          (sides) => now >= ENDS || !isFair(...sides) || !sides.every((each) => present.has(each)),
        ),
        waiting: now < ENDS && free.some((a) => free.some((b) => a !== b && isFair(a, b))),
        stuck: next <= now,
      };
      faults.push(...Object.keys(found).flatMap((fault) => (found[fault] ? { fault, field, now } : [])));

      now = Math.min(now + random.int(1, 20 * SECOND), next ?? Number.POSITIVE_INFINITY);
      for (const { number, sides } of arena.games.filter(() => random.fraction() < 0.15)) {
        arena = scoreArena(arena, number, random.pick([{ winner: 0 }, { winner: 1 }, {}]), now);
        noteEnd(sides);
      }
      const [someone, luck] = [random.int(0, field - 1), random.fraction()];
      if (luck < 0.02) {
        for (const sides of pairs(arena).filter((each) => each.includes(someone))) noteEnd(sides);
        arena = withdrawFromArena(arena, someone, now);
      }
      if (luck < 0.2) present.delete(someone);
      else if (!arena.withdrawn.includes(someone)) present.add(someone);
    }
    const ranked = ranking(arena, [...Array(field).keys()]);
    expect(ranked.filter(({ entrant }) => arena.withdrawn.includes(entrant))).toEqual([]);
  }
  expect(faults).toEqual([]);
});

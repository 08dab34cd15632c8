import { describe, expect, it } from "vitest";
import { afterWin, streakOn } from "../../src/community/dailies.js";
import { rate } from "../../src/community/records/rating.js";
import { DAY } from "../../src/kit/time.js";

describe("Glicko-2", () => {
  it("reproduces the worked example in Glickman's paper", () => {
    const player = (rating, deviation) => ({ rating, deviation, volatility: 0.06, games: 0 });
    const after = rate(player(1500, 200), [
      { opponent: player(1400, 30), score: 1 },
      { opponent: player(1550, 100), score: 0 },
      { opponent: player(1700, 300), score: 0 },
    ]);
    // The paper rounds as it goes, and so prints 1464.06 for 1464.0507.
    expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
    expect(after.deviation).toBeCloseTo(151.52, 2);
    expect(after.volatility).toBeCloseTo(0.05999, 4);
  });
});

describe("a daily streak", () => {
  const after = (days) =>
    days.reduce((daily, day) => afterWin(daily, day, Math.max(...days)), {
      attempted: [],
      streak: 0,
      longestStreak: 0,
    });

  it("grows by the day, and begins again after a gap", () => {
    expect(after([1, 2, 3, 5])).toMatchObject({ streak: 1, longestStreak: 3 });
    expect(
      [3, 4, 5].map((today) => streakOn(today, "UTC", { wall: today * DAY, outages: [] }, after([2, 3]))),
    ).toEqual([2, 2, 0]);
  });

  it("is not set back by an older daily won late", () => expect(after([4, 5, 2]).streak).toBe(2));
});

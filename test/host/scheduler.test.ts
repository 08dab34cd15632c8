import { expect, it, vi } from "vitest";
import { Scheduler } from "../../src/host/time/scheduler.js";
import { StillClock } from "../support/discord/clock.js";

it("finishes a backlog without waiting for the next poll, though its rows leave the index as they are taken", async () => {
  const due = new Set(Array.from({ length: 11 }, (_, index) => `row${index}`));
  const working = [];
  const scheduler = new Scheduler({
    due: async (limit) => ({ keys: [...due].slice(0, limit), nextIn: Number.POSITIVE_INFINITY }),
    attend: (key) => new Promise((finish) => due.delete(key) && working.push(finish)),
    pollEvery: 60_000,
    atOnce: 4,
    clock: new StillClock(),
  });
  scheduler.start();
  for (let finished = 0; finished < 11; finished++) {
    await vi.waitFor(() => expect(working).not.toEqual([]));
    expect(working.length).toBeLessThanOrEqual(4);
    working.shift()(true);
    await new Promise(setImmediate);
  }
  await scheduler.stop();
  expect(due.size).toBe(0);
});

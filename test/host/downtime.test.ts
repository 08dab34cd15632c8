import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { playDaily, solveOnPar, stats } from "../support/playing.js";
import { openForTest } from "../support/stores.js";

const ADMIN = { admin: true };

/** Restarts the bot with its clock set forward or back, and gives clean-up three minutes to work. */
async function runWithClockMoved(parlour, by) {
  await parlour.host.stop();
  parlour.clock.step(by);
  await parlour.restart();
  parlour.host.start();
  for (let minute = 0; minute < 3; minute++) await parlour.pass(MINUTE);
}

describe.each([
  ["40 days fast", 40 * DAY],
  ["40 days slow", -40 * DAY],
])("one start with the clock %s", (_, error) => {
  async function afterMistake(meanwhile = async (_parlour) => {}) {
    const parlour = await openParlour();
    await parlour.type(ANN, "parlour settings digest here", ADMIN);
    await playDaily(parlour, ANN);
    await parlour.type(BEN, "pinch start 3 2 0 1");
    const match = await parlour.match("44", { terms: "slow" });
    await parlour.pass(5 * SECOND);
    await runWithClockMoved(parlour, error);
    await meanwhile(parlour);
    await runWithClockMoved(parlour, -error);
    return { parlour, match };
  }

  it("destroys no game and no table", async () => {
    const { parlour, match } = await afterMistake();
    expect((await parlour.press(ANN, match, "5")).says).toContain("Moves: 445");
    expect((await parlour.type(BEN, "pinch show")).says).toContain("[3, 2, 0, 1]");
    expect((await parlour.type(BEN, "parlour today")).says).toContain(`🥇 <@${ANN}>`);
    expect((await parlour.type(BEN, "parlour week")).says).toContain(`🥇 <@${ANN}>`);
  });

  it("leaves the digest to come once, the next morning", async () => {
    const { parlour } = await afterMistake();
    await parlour.pass(20 * HOUR);
    expect(parlour.posted).toEqual([]);
    await parlour.pass(HOUR);
    expect(parlour.posted).toMatchObject([{ says: expect.stringContaining(`<@${ANN}>`) }]);
    await playDaily(parlour, BEN);
    await parlour.pass(DAY);
    expect(parlour.posted).toHaveLength(2);
  });

  it("keeps the streak and the week's points of someone who played meanwhile", async () => {
    const { parlour } = await afterMistake((parlour) => playDaily(parlour, ANN));
    await parlour.pass(DAY);
    expect((await playDaily(parlour, ANN)).says).toContain("Daily streak: 3");
    expect((await parlour.type(ANN, "parlour week")).says).toContain(`<@${ANN}> · 20 points`);
  });

  it("does not stretch or shorten a deadline that was set meanwhile", async () => {
    const { parlour } = await afterMistake((parlour) => parlour.type(CAT, "connect4 open"));
    const { says } = await parlour.type(CAT, "connect4 show");
    expect(says).toContain(`<t:${(parlour.clock.now() + 7 * MINUTE) / SECOND}:R>`);
    await parlour.pass(7 * MINUTE);
    expect(parlour.announced).toMatchObject([{ says: expect.stringContaining("expired") }]);
  });
});

it("a clock that is set forward while the bot runs destroys nothing", async () => {
  const parlour = await openParlour();
  const match = await parlour.match("44");
  parlour.clock.step(40 * DAY);
  await parlour.pass(2 * MINUTE);
  expect((await parlour.press(ANN, match, "5")).says).toContain("Moves: 445");
});

it("a store from 2.0 keeps its games if its first start has a fast clock", async () => {
  const { savedAt, server, players, channels, rows } = JSON.parse(
    readFileSync(new URL("../fixtures/v2/rows.json", import.meta.url), "utf8"),
  );
  const store = await openForTest("sqlite://:memory:");
  await store.transact(async (transaction) => {
    for (const { key, value, due } of rows)
      transaction.set(key, typeof value === "string" ? value : JSON.stringify(value), due);
  });
  const parlour = await openParlour({ store, clock: new StillClock(savedAt + 40 * DAY) });
  await parlour.pass(MINUTE);
  await runWithClockMoved(parlour, -40 * DAY);
  const hall = { channel: channels[0], server };
  expect((await parlour.type(players[0], "connect4 show", hall)).says).toContain("Moves: 445");
  expect((await parlour.type(players[1], "parlour week", hall)).says).toContain(`<@${players[0]}>`);
});

describe("downtime", () => {
  it("does not count toward a deadline, which the next board shows by the wall clock", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, "connect4 open");
    await parlour.pass(4 * MINUTE);
    await parlour.restart(3 * HOUR);
    const { says } = await parlour.type(ANN, "connect4 show");
    expect(says).toContain(`<t:${(parlour.clock.now() + 6 * MINUTE) / SECOND}:R>`);
    expect((await parlour.press(BEN, challenge, "Accept")).says).toContain("to move");
  });

  it("does not count toward clean-up, though running time does", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start 3 2 0 1");
    await parlour.pass(29 * DAY);
    await parlour.restart(100 * DAY);
    expect((await parlour.type(ANN, "pinch show")).says).toContain("[3, 2, 0, 1]");
    await parlour.pass(DAY);
    expect((await parlour.type(ANN, "pinch show")).board).toBe(false);
  });

  it("is not downtime while another process runs", async () => {
    const one = await openParlour();
    const other = await openParlour({ store: one.store, clock: new StillClock() });
    await one.type(ANN, "pinch start 3 2 0 1");
    await other.pass(HOUR);
    await other.type(BEN, "connect4 open");
    one.clock.pause(HOUR);
    const { says } = await one.type(BEN, "connect4 show");
    expect(says).toContain(`<t:${(one.clock.now() + 10 * MINUTE) / SECOND}:R>`);
  });
});

describe("a date on which no process ran", () => {
  it("neither breaks nor extends a player's streak or the server's", async () => {
    const parlour = await openParlour();
    await playDaily(parlour, ANN);
    await parlour.restart(3 * DAY);
    expect(await stats(parlour, ANN)).toContain("Daily streak: 1 day");
    expect((await playDaily(parlour, ANN)).says).toContain("Daily streak: 2 days");
    expect((await parlour.type(BEN, "parlour today")).says).toMatch(/🔥.*\b2\b/);
  });

  it("does not excuse a date beside it on which the bot ran", async () => {
    const parlour = await openParlour();
    await playDaily(parlour, ANN);
    await parlour.pass(DAY);
    await parlour.restart(2 * DAY);
    expect((await playDaily(parlour, ANN)).says).toContain("Daily streak: 1 day");
  });

  it("does not make a daily in progress too late to count", async () => {
    const parlour = await openParlour();
    const board = await parlour.type(ANN, "pinch start daily");
    await parlour.restart(3 * DAY);
    expect((await solveOnPar(parlour, ANN, board)).says).toContain("10 points");
  });
});

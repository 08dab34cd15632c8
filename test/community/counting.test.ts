import { describe, expect, it } from "vitest";
import { DAY, HOUR, SECOND } from "../../src/kit/time.js";
import { StoreError } from "../../src/storage/store.js";
import { ANN, BEN, CAT, HERE, openParlour } from "../support/parlour.js";
import { ELSEWHERE, playDaily, solveOnPar, stats, top } from "../support/playing.js";
import { openForTest, watched } from "../support/stores.js";

const WHO = "100100100100100100";
const ADMIN = { admin: true };
const today = async (parlour, player, place) => (await parlour.type(player, "parlour today", place)).says;
const namedIn = (says) => Array.from(says.matchAll(/<@(\d+)> ·/g), ([, id]) => id);
const forget = async (parlour, player) =>
  parlour.press(player, await parlour.type(player, "parlour forget"), "Forget me");
const reset = async (parlour, what, label) =>
  parlour.press(CAT, await parlour.type(CAT, `parlour reset ${what}`, ADMIN), label, ADMIN);

/** A bot that dies once `commits` more transactions have been saved. It may never learn that the last one was. */
async function mortalParlour() {
  const real = await openForTest("sqlite://:memory:");
  const life = { commits: Number.POSITIVE_INFINITY };
  const store = watched(real);
  const { transact } = store;
  store.transact = async (body) => {
    const left = --life.commits;
    if (left < 0) throw new StoreError("The bot has died.", "unsaved");
    const result = await transact(body);
    if (left === 0 && life.loseLastAnswer) throw new StoreError("The bot has died.", "unknown");
    return result;
  };
  return { parlour: await openParlour({ store }), real, life };
}

/** A player of two servers solves the daily, and the bot dies that many commits into it. Another then has its store. */
async function crashed(commits = 1, { loseLastAnswer = false, before = async () => {} } = {}) {
  const { parlour, real, life } = await mortalParlour();
  await before(parlour);
  await parlour.type(WHO, "pinch start daily", ELSEWHERE);
  const board = await solveOnPar(parlour, WHO, await parlour.type(WHO, "pinch start daily"), { short: 1 });
  Object.assign(life, { commits, loseLastAnswer });
  const last = await solveOnPar(parlour, WHO, board).catch(() => undefined);
  life.commits = Number.POSITIVE_INFINITY;
  // The new host is not started, so nothing is counted until time is let pass.
  await parlour.restart();
  parlour.clock.skip(SECOND);
  return { parlour, real, last };
}

async function expectCountedOnce(parlour) {
  for (const place of [HERE, ELSEWHERE]) {
    expect((await parlour.type(BEN, `parlour stats <@${WHO}>`, place)).says).toMatch(/10 points\n.*1 won/);
    expect(namedIn(await today(parlour, BEN, place))).toEqual([WHO]);
    expect((await parlour.type(BEN, "parlour week", place)).says).toContain(`<@${WHO}> · 10 points`);
  }
}

describe("a finished daily", () => {
  it("is saved by its last move, which writes nothing that other players share", async () => {
    const { parlour, last } = await crashed();
    expect(last.says).toContain("+10 points · 1st of 1");
    expect(Object.keys(await parlour.rows()).filter((key) => !key.includes(WHO))).toEqual([]);
  });

  it("shows in its player's reports before any server has counted it", async () => {
    const { parlour } = await crashed();
    expect(await today(parlour, WHO)).toContain(" · on par\n-# You: 1st of 1");
    expect((await parlour.type(WHO, "parlour week")).says).toContain("10 points, 1st of 1");
    expect(await stats(parlour, WHO)).toContain("10 points");
    expect(await top(parlour, WHO, "pinch")).toContain(`<@${WHO}> · 10 points`);
    expect(namedIn(await today(parlour, BEN))).toEqual([]);
  });

  it.each([1, 2, 3, 4, 5].flatMap((commits) => [false, true].map((isLost) => [commits, isLost])))(
    "counts once, with a crash after %i commits (the last one's answer lost: %s) and two processes to recover",
    async (commits, loseLastAnswer) => {
      const { parlour, real } = await crashed(commits, { loseLastAnswer });
      const other = await openParlour({ store: real, clock: parlour.clock });
      await Promise.all([parlour.pass(0), other.pass(0)]);
      await expectCountedOnce(parlour);
    },
  );

  it("is counted before the bot stops", async () => {
    const parlour = await openParlour();
    await parlour.type(WHO, "pinch start daily", ELSEWHERE);
    await playDaily({ type: parlour.send }, WHO);
    await parlour.restart();
    await expectCountedOnce(parlour);
  });

  it("counts in every one of more than 100 servers", async () => {
    const parlour = await openParlour();
    const places = Array.from({ length: 105 }, (_, index) => ({ channel: `8${index}`, server: `9${index}` }));
    for (const place of places) await parlour.type(ANN, "pinch start daily", place);
    await playDaily(parlour, ANN);
    for (const place of places) expect(namedIn(await today(parlour, BEN, place))).toEqual([ANN]);
  });

  it("is counted for a whole crowd on two processes", async () => {
    const store = await openForTest("sqlite://:memory:");
    const first = await openParlour({ store });
    const bots = [first, await openParlour({ store, clock: first.clock })];
    const crowd = Array.from({ length: 70 }, (_, index) => [bots[index % 2], `${5000 + index}`]);
    await Promise.all(crowd.map(([bot, player]) => playDaily(bot, player)));
    for (const [bot, player] of crowd) expect(await stats(bot, player)).toMatch(/10 points\n.*1 won/);
    expect(await today(first, "5000")).toContain("1st of 70");
    expect(bots.flatMap(({ logged }) => logged)).toEqual([]);
  });
});

describe.each([1, 3, 4])("a daily whose counting stopped after %i commits", (commits) => {
  it("is not brought back after its player is forgotten", async () => {
    const { parlour } = await crashed(commits);
    await forget(parlour, WHO);
    await parlour.pass(0);
    expect(JSON.stringify(await parlour.rows())).not.toContain(WHO);
  });

  it("is removed by a reset of its player, from that server alone", async () => {
    const { parlour } = await crashed(commits);
    await reset(parlour, `pinch <@${WHO}>`, "Remove the scores");
    await parlour.pass(0);
    expect(namedIn(await today(parlour, BEN))).toEqual([]);
    expect(await stats(parlour, WHO)).not.toContain("points");
    expect(await stats(parlour, WHO, ELSEWHERE)).toContain("10 points");
  });

  it("stays out of a season that began after it, and on the day's table", async () => {
    const { parlour } = await crashed(commits);
    await reset(parlour, "pinch", "Start a new season");
    await parlour.pass(0);
    expect(await top(parlour, BEN, "pinch")).not.toContain(WHO);
    expect(namedIn(await today(parlour, BEN))).toEqual([WHO]);
    await parlour.pass(DAY);
    await playDaily(parlour, WHO);
    expect(await top(parlour, BEN, "pinch")).toContain(`<@${WHO}> · 10 points`);
  });

  it("is in the next morning's digest", async () => {
    const before = (parlour) => parlour.type(CAT, "parlour settings digest here", ADMIN);
    const { parlour } = await crashed(commits, { before });
    await parlour.pass(22 * HOUR);
    expect(parlour.posted).toMatchObject([{ says: expect.stringContaining(`crown goes to <@${WHO}>`) }]);
  });
});

it("a table names the next best players when those that it named have left", async () => {
  const parlour = await openParlour();
  const crowd = Array.from({ length: 30 }, (_, index) => `${10n ** 18n + BigInt(index)}`);
  for (const player of crowd)
    for (const line of ["pinch start daily", "pinch quit"])
      await parlour.type(player, line, { scripted: true });
  await playDaily(parlour, ANN);
  await forget(parlour, crowd[27]);
  expect(JSON.stringify(await parlour.rows())).not.toContain(crowd[27]);
  for (const player of crowd.slice(0, 12)) await forget(parlour, player);
  for (const player of crowd.slice(12, 24)) await reset(parlour, `all <@${player}>`, "Remove the scores");

  const left = [ANN, ...crowd.slice(24).filter((player) => player !== crowd[27])];
  for (const report of ["today", "week"]) {
    const { says } = await parlour.type(BEN, `parlour ${report}`);
    expect(namedIn(says)).toEqual(left);
    expect(says).not.toContain("more player");
  }
});

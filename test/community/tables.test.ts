import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { EMPTY_TABLE, placeOf, sizeOf, updateTable } from "../../src/community/table.js";
import { enterScores } from "../../src/community/tables/keep.js";
import { figureOf, pointsFor } from "../../src/community/tables/score.js";
import { DAY, dayOf, HOUR } from "../../src/kit/time.js";
import { Rows } from "../../src/storage/rows.js";
import { StillClock } from "../support/discord/clock.js";
import { longestForm } from "../support/longest.js";
import { ANN, BEN, CAT, HERE, openParlour } from "../support/parlour.js";
import { ELSEWHERE, playDaily, solvePinch, stats, top, winDaily } from "../support/playing.js";
import { HOLDS, rowsIn, rowWith } from "../support/rows.js";

const [DAN, EVE] = ["1004", "1005"];
const DM = { channel: "700", server: undefined };
const MONDAY_NOON = Date.UTC(2030, 0, 14, 12);

const open = (at = MONDAY_NOON) => openParlour({ clock: new StillClock(at) });
const ask = async (parlour, player, line, place) =>
  (await parlour.type(player, `parlour ${line}`, place)).says;
const rowsOf = (says) => says.split("\n").filter((line) => /^(🥇|🥈|🥉|\\?#\d)/u.test(line));

describe("a daily's points", () => {
  it("fall with each move over par, and are least with a hint", () => {
    const points = (overPar, hinted = false, solved = true) =>
      pointsFor(figureOf({ solved, hinted, overPar }));
    expect([0, 1, 4, 6, 500].map((over) => points(over))).toEqual([10, 9, 6, 4, 4]);
    expect([points(0, true), points(500, true), points(0, false, false)]).toEqual([3, 3, 0]);
  });
});

describe("a table", () => {
  it("gives the places and the best figures that a full list would, however many there are", () => {
    const change = fc.tuple(fc.nat(80), fc.option(fc.nat(12), { nil: undefined }));
    return fc.assert(
      fc.asyncProperty(fc.array(change, { maxLength: 300, size: "max" }), async (changes) => {
        const rows = new Rows(new Map(), undefined, { now: 0 });
        const figures = new Map();
        let table = EMPTY_TABLE;
        for (const [player, figure] of changes) {
          table = await updateTable(
            rows,
            { name: "table", until: DAY },
            table,
            `${player}`,
            figures.get(`${player}`),
            figure === undefined ? undefined : { player: `${player}`, figure },
          );
          if (figure === undefined) figures.delete(`${player}`);
          else figures.set(`${player}`, figure);
        }
        const all = [...figures.values()];
        expect(sizeOf(table)).toBe(all.length);
        for (const figure of all)
          expect(placeOf(table, figure)).toBe(all.filter((each) => each < figure).length + 1);
        expect(table.entries.map(({ figure }) => figure)).toEqual(all.sort((a, b) => a - b).slice(0, 25));
        for (const { player, figure } of table.entries) expect(figures.get(player)).toBe(figure);
      }),
    );
  });
});

describe("/parlour today", () => {
  it("ranks unhinted wins first, then by moves over par, with ties shared", async () => {
    const parlour = await open();
    expect((await winDaily(parlour, ANN)).says).toContain("+3 points · 1st of 1");
    expect((await playDaily(parlour, BEN, { detours: 2 })).says).toContain("+6 points · 1st of 2");
    await playDaily(parlour, CAT);
    expect((await playDaily(parlour, DAN)).says).toContain("+10 points · 1st of 4");
    await parlour.type(EVE, "pinch start daily");
    expect((await parlour.type(EVE, "pinch quit", { scripted: true })).says).toMatch(/\+0 points$/m);

    const says = await ask(parlour, BEN, "today");
    expect(rowsOf(says)).toEqual([
      `🥇 <@${CAT}> · on par`,
      `🥇 <@${DAN}> · on par`,
      `🥉 <@${BEN}> · 4 over par`,
      `#4 <@${ANN}> · on par (hints)`,
      `#5 <@${EVE}> · not solved`,
    ]);
    expect(says).toContain("You: 3rd of 5 · Daily streak: 1 day");
    expect(await top(parlour, ANN, "pinch")).toContain(`<@${BEN}> · 6 points`);
  });

  it("gives no medal for giving up", async () => {
    const parlour = await open();
    for (const line of ["pinch start daily", "pinch quit"]) await parlour.type(ANN, line, { scripted: true });
    expect(rowsOf(await ask(parlour, ANN, "today"))).toEqual([`#1 <@${ANN}> · not solved`]);
    expect(rowsOf(await ask(parlour, ANN, "week"))).toEqual([`#1 <@${ANN}> · 0 points`]);
  });

  it("offers each daily, and says how the asker stands and when the next come", async () => {
    const parlour = await open();
    const today = await parlour.type(ANN, "parlour today");
    expect(today.private).toBe(false);
    expect(today.says).toContain(`<t:${Date.UTC(2030, 0, 15) / 1000}:R>`);
    expect(today.says.match(/not played/g)).toHaveLength(4);
    for (const label of today.labels.slice(0, 4)) {
      const reply = await parlour.press(BEN, today, label);
      // The adventure offers a newcomer a lesson first.
      const board = reply.board ? reply : await parlour.press(BEN, reply, "Play the daily");
      expect(board).toMatchObject({ board: true, private: true });
    }
    expect((await ask(parlour, BEN, "today")).match(/started/g)).toHaveLength(4);
  });

  it("leaves practice off, and a daily finished too late", async () => {
    const parlour = await open();
    await playDaily(parlour, ANN, { detours: 1 });
    await playDaily(parlour, ANN);
    expect(rowsOf(await ask(parlour, ANN, "today"))).toEqual([`🥇 <@${ANN}> · 2 over par`]);
    await parlour.type(BEN, "pinch start daily");
    await parlour.pass(2 * DAY);
    expect((await parlour.type(BEN, "pinch quit", { scripted: true })).says).toContain("earns no points");
    expect(await ask(parlour, ANN, "week")).not.toContain(BEN);
  });

  it("fits a message with a crowd, and still knows each one's place", async () => {
    const parlour = await open();
    const crowd = Array.from({ length: 40 }, (_, index) => `${10n ** 18n + BigInt(index)}`);
    await Promise.all(crowd.map((player) => playDaily(parlour, player)));
    await playDaily(parlour, ANN, { detours: 1 });
    const says = await ask(parlour, ANN, "today");
    expect(rowsOf(says)).toHaveLength(9);
    expect(says).toContain("41 players");
    expect(says).toContain("41st of 41");
  });

  it("fits a message in every language with all four tables at their longest, as does the digest", async () => {
    const parlour = await open();
    const crowd = Array.from({ length: 12 }, (_, index) => `${10n ** 19n + BigInt(index)}`);
    const figure = figureOf({ solved: true, hinted: true, overPar: 25 });
    const scores = ["pinch", "connect4", "climb", "guess"].map((game) => ({
      day: dayOf(MONDAY_NOON),
      game,
      figure,
    }));
    await parlour.store.transact(async (transaction) => {
      const rows = new Rows(transaction, parlour.store, { now: MONDAY_NOON, wall: MONDAY_NOON, outages: [] });
      for (const player of crowd) await enterScores(rows, HERE.server, player, scores);
    });
    await parlour.type(ANN, "parlour settings here", { admin: true });
    const today = await parlour.type(crowd[0], "parlour today");
    await parlour.pass(DAY);
    expect(rowsOf(today.says)).toHaveLength(8);
    for (const { text } of [today, parlour.posted[0]]) expect(longestForm(text)).toBeLessThan(1900);
  });
});

describe("a daily played elsewhere", () => {
  it("counts in each server where its player has played, and in no other", async () => {
    const parlour = await open();
    await parlour.type(ANN, "pinch start easy");
    await parlour.type(ANN, "parlour today", ELSEWHERE);
    await playDaily(parlour, ANN, DM);
    expect(rowsOf(await ask(parlour, BEN, "today"))).toEqual([`🥇 <@${ANN}> · on par`]);
    expect(await stats(parlour, ANN)).toContain("10 points");
    const elsewhere = await ask(parlour, ANN, "today", ELSEWHERE);
    expect(rowsOf(elsewhere)).toEqual([]);
    expect(elsewhere).toContain("You: on par");
  });

  it("joins a server's tables, once, when they first play there", async () => {
    const parlour = await open();
    await playDaily(parlour, ANN, DM);
    await parlour.pass(DAY);
    await playDaily(parlour, ANN, HERE);
    await parlour.type(ANN, "pinch start easy");
    expect(rowsOf(await ask(parlour, BEN, "week"))).toEqual([`🥇 <@${ANN}> · 20 points`]);
  });
});

describe("/parlour week", () => {
  it("adds up the dailies alone, from Monday to Sunday", async () => {
    const parlour = await open(MONDAY_NOON + 5 * DAY);
    await playDaily(parlour, ANN, { detours: 1 });
    await playDaily(parlour, BEN);
    await parlour.pass(DAY);
    await winDaily(parlour, ANN);
    await parlour.type(BEN, "pinch start hard");
    await solvePinch(parlour, BEN);
    expect(rowsOf(await ask(parlour, BEN, "week"))).toEqual([
      `🥇 <@${ANN}> · 11 points`,
      `🥈 <@${BEN}> · 10 points`,
    ]);
    await parlour.pass(12 * HOUR);
    const says = await ask(parlour, BEN, "week");
    expect(rowsOf(says)).toEqual([]);
    expect(says).toContain(`Last week went to <@${ANN}>, with 11 points.`);
  });

  it("is cleared away, with all that it was made from", async () => {
    const parlour = await open();
    await playDaily(parlour, ANN);
    await parlour.pass(16 * DAY);
    const lasting = [HOLDS.playersGames, HOLDS.records, HOLDS.leaderboard];
    await vi.waitFor(async () => expect(await rowsIn(parlour.store)).toHaveLength(lasting.length));
    for (const held of lasting) await rowWith(parlour.store, held);
  });
});

describe("a shared result", () => {
  it("has a button with which anyone plays the same daily", async () => {
    const parlour = await open();
    const shared = await parlour.press(ANN, await playDaily(parlour, ANN), "Share");
    const board = await parlour.press(BEN, shared, "Play this daily");
    expect(board).toMatchObject({ private: true, replaces: false });
    expect(board.says).toContain("daily 2030-01-14");
  });
});

describe("a player who is forgotten", () => {
  async function forget(parlour, player) {
    await parlour.press(player, await parlour.type(player, "parlour forget"), "Forget me");
  }

  it("leaves every table, and the others move up", async () => {
    const parlour = await open();
    const who = "100100100100100100";
    await parlour.type(who, "parlour me tokyo");
    await playDaily(parlour, who, ELSEWHERE);
    await parlour.pass(7 * DAY);
    await playDaily(parlour, who);
    await playDaily(parlour, BEN, { detours: 1 });
    await forget(parlour, who);
    expect(JSON.stringify(await parlour.rows())).not.toContain(who);
    expect(await ask(parlour, BEN, "today")).toContain("1st of 1");
    expect(await ask(parlour, BEN, "week")).toContain("8 points, 1st of 1");
  });

  it("has no second attempt that day, in any zone, and a first on the next", async () => {
    const parlour = await open(MONDAY_NOON + 11 * HOUR);
    await parlour.type(ANN, "pinch start daily");
    await forget(parlour, ANN);
    expect((await playDaily(parlour, ANN)).says).toContain("Practice");
    expect((await parlour.type(ANN, "climb start daily now")).says).not.toContain("Practice");
    expect((await playDaily(parlour, BEN)).says).not.toContain("Practice");
    await parlour.pass(12 * HOUR);
    await forget(parlour, ANN);
    await parlour.type(ANN, "parlour me timezone UTC-12");
    expect((await playDaily(parlour, ANN)).says).toContain("Practice");
    await parlour.pass(HOUR);
    expect((await playDaily(parlour, ANN)).says).toContain("+10 points");
  });
});

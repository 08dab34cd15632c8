import { describe, expect, it } from "vitest";
import { DAY } from "../../src/kit/time.js";
import { StoreError } from "../../src/storage/store.js";
import { proxyTo } from "../storage/proxy.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { ELSEWHERE, FIRST_WINS, stats, top } from "../support/playing.js";
import { HOLDS, rowWith } from "../support/rows.js";
import { describeStores, openForTest, watched } from "../support/stores.js";

describe("records", () => {
  it("show the change of rating on the final board, and keep each server apart", async () => {
    const parlour = await openParlour();
    const { says } = await parlour.match(FIRST_WINS);
    expect(says).toContain(
      `<@${ANN}>: rating 1500 → 1662 (+162, provisional)\n-# <@${BEN}>: rating 1500 → 1338 (−162, provisional)`,
    );
    expect((await parlour.type(CAT, `parlour stats <@${ANN}>`)).says).toContain(
      "rating 1662?\n1 won, 0 lost, 0 drawn",
    );
    expect(await stats(parlour, ANN, ELSEWHERE)).not.toContain("1 won");
  });

  it("list the leaders without a ping, with the asker's own figures under them", async () => {
    const parlour = await openParlour();
    await parlour.match(FIRST_WINS);
    const board = await parlour.type(BEN, "parlour top connect4");
    expect(board.ping).toBeUndefined();
    expect(board.says).toMatch(
      new RegExp(`<@${ANN}> · 1662\\?.*<@${BEN}> · 1338.*You.*#2.*0 won, 1 lost, 0 drawn`, "s"),
    );
  });

  it("rate no game on another size, or given up before both have moved", async () => {
    const parlour = await openParlour();
    await parlour.match(FIRST_WINS, { terms: "8x7" });
    await parlour.match("4");
    await parlour.type(BEN, "connect4 resign");
    expect(await stats(parlour, ANN)).toContain("**Connect Four**\n2 won, 0 lost, 0 drawn\n-# 2 in a row");
    expect(await top(parlour, ANN, "connect4")).toContain("Nobody has a rating yet");
  });

  it("rate three games a day for one pair", async () => {
    const parlour = await openParlour();
    const isRated = async (players) => (await parlour.match(FIRST_WINS, { players })).says.includes("→");
    const seen = [];
    for (const players of [
      [ANN, BEN],
      [BEN, ANN],
      [ANN, BEN],
      [BEN, ANN],
      [ANN, CAT],
    ])
      seen.push(await isRated(players));
    await parlour.pass(DAY);
    expect([...seen, await isRated([ANN, BEN])]).toEqual([true, true, true, false, true, true]);
  });

  it("stop rating wins over an opponent who keeps losing, even one who asks to be forgotten", async () => {
    const parlour = await openParlour();
    const rated = [];
    for (const players of [
      [ANN, BEN],
      [ANN, BEN],
      [ANN, BEN],
      [ANN, BEN],
      [BEN, ANN],
      [ANN, BEN],
      [ANN, BEN],
    ]) {
      rated.push((await parlour.match(FIRST_WINS, { players })).says.includes("→"));
      await parlour.type(BEN, "parlour forget confirm");
      await parlour.pass(DAY);
    }
    expect(rated).toEqual([true, true, true, false, true, true, false]);
  });

  it("touch as much of the store with 100,000 players as with 100", async () => {
    async function cost(players) {
      const real = await openForTest("sqlite://:memory:");
      await (await openParlour({ store: real })).match(FIRST_WINS, { players: ["2001", "2002"] });
      const { key, row } = await rowWith(real, HOLDS.records, "2001");
      await real.transact(async (transaction) => {
        for (let index = 0; index < players; index++)
          transaction.set(key.replace("2001", `${index + 10_000}`), row);
      });
      const parlour = await openParlour({ store: watched(real) });
      await parlour.match(FIRST_WINS);
      expect(await top(parlour, ANN, "connect4")).toContain("1662");
      return parlour.store.touched.length;
    }
    expect(await cost(100_000)).toEqual(await cost(100));
  });
});

describeStores(
  "a match's last move",
  (stores) => {
    it("takes six round trips to save, and one to read both names for the board", async () => {
      const proxy = await proxyTo(await stores.freshUrl());
      const parlour = await openParlour({ url: proxy.url });
      const board = await parlour.match("121212");
      expect(await proxy.tripsOf(() => parlour.press(ANN, board, "1"))).toBe(6 + 1);
      expect(await stats(parlour, ANN)).toContain("1 won");
    });
  },
  ["postgres"],
);

describeStores("a result", (stores) => {
  it("counts once when the winning press is repeated at two hosts", async () => {
    const url = await stores.freshUrl();
    const hosts = [await openParlour({ url }), await openParlour({ url })];
    const board = await hosts[0].match("121212");
    await Promise.all([0, 1, 0, 1].map((index) => hosts[index].press(ANN, board, "1")));
    expect(await stats(hosts[1], ANN)).toContain("rating 1662?\n1 won, 0 lost");
  });

  it.each(["before", "after"])(
    "counts once if the host dies just %s the write of the last move",
    async (moment) => {
      const url = await stores.freshUrl();
      const survivor = await openParlour({ url });
      const board = await survivor.match("121212");
      const real = await openForTest(url);
      const die = () => Promise.reject(new StoreError("killed", "unknown"));
      const transact = (body) =>
        moment === "before"
          ? real.transact((transaction) => body(transaction).then(die))
          : real.transact(body).then(die);
      const dying = await openParlour({ store: watched(real) });
      dying.store.transact = transact;
      await dying.press(ANN, board, "1");
      expect(await stats(survivor, ANN)).toContain(moment === "before" ? "No finished games" : "1 won");
      expect((await survivor.press(ANN, board, "1")).says).toContain("1500 → 1662");
      expect(await stats(survivor, ANN)).toContain("rating 1662?\n1 won, 0 lost");
    },
  );

  it("is not lost when a player's games end at once in many channels", async () => {
    const url = await stores.freshUrl();
    const hosts = [await openParlour({ url }), await openParlour({ url })];
    const seats = (index) => (index % 2 ? [ANN, `${2000 + index}`] : [`${2000 + index}`, ANN]);
    await Promise.all(
      [0, 1, 2, 3, 4, 5].map((index) =>
        hosts[index % 2].match(FIRST_WINS, { channel: `${index}`, players: seats(index) }),
      ),
    );
    expect(await stats(hosts[0], ANN)).toContain("3 won, 3 lost");
  });
});

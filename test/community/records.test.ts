import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../../src/kit/time.js";
import { StoreError } from "../../src/storage/store.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { describeStores, openForTest } from "../support/stores.js";

const FIRST_WINS = "1212121";
const ELSEWHERE = { channel: "600", server: "71" };
const stats = async (parlour, player, place) => (await parlour.type(player, "parlour stats", place)).says;
const top = async (parlour, player, game) => (await parlour.type(player, `parlour top ${game}`)).says;

async function solvePinch(parlour, player, place) {
  for (;;) {
    const [, direction, position] = /(up|down) at (\d+)/.exec(
      (await parlour.type(player, "pinch hint", place)).says,
    );
    const board = await parlour.type(player, `pinch ${direction} ${position}`, place);
    if (board.says.includes("Solved")) return board;
  }
}

async function winDaily(parlour, player, place) {
  await parlour.type(player, "pinch start daily", place);
  return solvePinch(parlour, player, place);
}

describe("records", () => {
  it("show the change of rating on the final board, and keep each server apart", async () => {
    const parlour = await openParlour();
    const { says } = await parlour.match(FIRST_WINS);
    expect(says).toContain(
      `<@${ANN}>: rating 1500 → 1662 (+162, provisional)\n<@${BEN}>: rating 1500 → 1338 (−162, provisional)`,
    );
    expect((await parlour.type(CAT, `parlour stats <@${ANN}>`)).says).toContain(
      "rating 1662 (provisional)\n1 won, 0 lost, 0 drawn",
    );
    expect(await stats(parlour, ANN, ELSEWHERE)).not.toContain("1 won");
  });

  it("list the leaders without a ping, with the asker's own figures under them", async () => {
    const parlour = await openParlour();
    await parlour.match(FIRST_WINS);
    const board = await parlour.type(BEN, "parlour top connect4");
    expect(board.ping).toBeUndefined();
    expect(board.says).toMatch(
      new RegExp(
        `<@${ANN}> · 1662 \\(provisional\\).*<@${BEN}> · 1338.*You.*#2.*0 won, 1 lost, 0 drawn`,
        "s",
      ),
    );
  });

  it("rate no game on another size, or given up in the first moves", async () => {
    const parlour = await openParlour();
    await parlour.match(FIRST_WINS, { terms: "8x7" });
    await parlour.match("444");
    await parlour.type(BEN, "connect4 resign");
    expect(await stats(parlour, ANN)).toContain("**Connect Four**\n2 won, 0 lost, 0 drawn · 2 in a row");
    expect(await top(parlour, ANN, "connect4")).toContain("Nobody is on it yet");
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
      await real.transact("server:70", async (transaction) => {
        for (let index = 0; index < players; index++)
          transaction.set(`member:70:${index + 10_000}`, '{"v":1,"games":{}}');
      });
      const touched = [];
      const watch = (transaction) => ({
        lock: (key) => transaction.lock(key),
        delete: (key) => transaction.delete(key),
        get: (key) => touched.push(`get ${key}`) && transaction.get(key),
        set: (key, value) => touched.push(`set ${key}`) && transaction.set(key, value),
      });
      const parlour = await openParlour({
        store: { transact: (key, body) => real.transact(key, (transaction) => body(watch(transaction))) },
      });
      await parlour.match(FIRST_WINS);
      expect(await top(parlour, ANN, "connect4")).toContain("1662");
      return touched;
    }
    expect(await cost(100_000)).toEqual(await cost(100));
  });
});

describeStores("a result", (stores) => {
  it("counts once when the winning press is repeated at two hosts", async () => {
    const url = await stores.freshUrl();
    const hosts = [await openParlour({ url }), await openParlour({ url })];
    const board = await hosts[0].match("121212");
    await Promise.all([0, 1, 0, 1].map((index) => hosts[index].press(ANN, board, "1")));
    expect(await stats(hosts[1], ANN)).toContain("rating 1662 (provisional)\n1 won, 0 lost");
  });

  it.each(["before", "after"])(
    "counts once if the host dies just %s the write of the last move",
    async (moment) => {
      const url = await stores.freshUrl();
      const survivor = await openParlour({ url });
      const board = await survivor.match("121212");
      const real = await openForTest(url);
      const die = () => Promise.reject(new StoreError("killed", "unknown"));
      const transact = (key, body) =>
        moment === "before"
          ? real.transact(key, (transaction) => body(transaction).then(die))
          : real.transact(key, body).then(die);
      await (await openParlour({ store: { transact } })).press(ANN, board, "1");
      expect(await stats(survivor, ANN)).toContain(moment === "before" ? "Four**\n0 won" : "1 won");
      expect((await survivor.press(ANN, board, "1")).says).toContain("1500 → 1662");
      expect(await stats(survivor, ANN)).toContain("rating 1662 (provisional)\n1 won, 0 lost");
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

describeStores("a daily", (stores) => {
  const nearMidnight = async () =>
    openParlour({ url: await stores.freshUrl(), clock: new StillClock(Date.UTC(2030, 0, 15, 23, 59)) });

  it("counts the first attempt only, wherever it is made", async () => {
    const parlour = await nearMidnight();
    expect((await parlour.type(ANN, "pinch start daily")).private).toBe(true);
    const second = await winDaily(parlour, ANN, ELSEWHERE);
    expect(second.says).toContain("Practice");
    expect((await parlour.press(ANN, second, "Share", ELSEWHERE)).says).toContain("Practice");
    expect(await stats(parlour, ANN, ELSEWHERE)).not.toContain("1 won");
    expect((await solvePinch(parlour, ANN)).says).toContain("Daily streak: 1 day");
    expect(await stats(parlour, ANN, ELSEWHERE)).toContain("Daily streak: 1 day");
  });

  it("belongs to the day on which it was begun, and its streak follows the UTC day", async () => {
    const parlour = await nearMidnight();
    await parlour.type(ANN, "pinch start daily");
    await parlour.pass(MINUTE);
    expect((await solvePinch(parlour, ANN)).says).toContain("streak: 1 day");
    expect((await winDaily(parlour, ANN)).says).toContain("streak: 2 days");
    await parlour.pass(2 * DAY - 1);
    expect(await stats(parlour, ANN)).toContain("streak: 2 days");
    await parlour.pass(1);
    expect(await stats(parlour, ANN)).toContain("streak: 0 days (best 2)");
  });

  it("cannot be saved up to mend a streak later", async () => {
    const parlour = await nearMidnight();
    await parlour.type(ANN, "pinch start daily");
    await parlour.pass(DAY + MINUTE);
    expect((await solvePinch(parlour, ANN)).says).not.toContain("streak");
  });

  it("is not swept away by another start until its day is over, and is shared once", async () => {
    const parlour = await nearMidnight();
    const daily = await parlour.type(ANN, "pinch start daily");
    expect((await parlour.type(ANN, "pinch start daily")).stamp).toEqual(daily.stamp);
    expect((await parlour.type(ANN, "pinch start easy")).says).toContain("`/pinch quit`");
    await parlour.pass(MINUTE);
    const won = await winDaily(parlour, ANN);
    expect(won.stamp.session).not.toBe(daily.stamp.session);
    expect((await parlour.press(ANN, won, "Share")).private).toBe(false);
    expect((await parlour.press(ANN, won, "Share")).says).toContain("already shared");
  });
});

describeStores("/parlour forget", (stores) => {
  it("deletes every trace in every server after a confirmation, and nobody else's", async () => {
    const parlour = await openParlour({ url: await stores.freshUrl() });
    const [gone, kept] = ["111111111111111111", "222222222222222222"];
    const traces = async () =>
      Object.entries(await parlour.rows()).filter((row) => row.join().includes(gone));
    await parlour.match(FIRST_WINS, { players: [gone, kept] });
    await parlour.match("44", { players: [kept, gone], ...ELSEWHERE });
    await winDaily(parlour, gone, { channel: "700", server: undefined });
    await parlour.type(CAT, `connect4 challenge <@${gone}>`, { channel: "701" });
    await parlour.type(gone, "guess start 1 to 1000000000");
    await parlour.type(gone, "guess 1");
    await parlour.type(kept, "guess 3");
    await parlour.type(gone, "climb left");
    await parlour.type(kept, "climb down");
    await parlour.type(kept, "climb start small seed 1", ELSEWHERE);
    await parlour.type(gone, "climb go", ELSEWHERE);
    await parlour.type(gone, "guess start 7 to 8", ELSEWHERE);
    for (const guess of [7, 8])
      if (!(await parlour.type(gone, "guess show", ELSEWHERE)).says.includes("YOU WIN"))
        await parlour.type(gone, `guess ${guess}`, ELSEWHERE);

    await parlour.type(kept, "guess 5", ELSEWHERE);

    const question = await parlour.type(gone, "parlour forget");
    expect(question.private).toBe(true);
    expect((await traces()).length).toBeGreaterThan(5);
    await parlour.press(gone, question, "Forget me");
    expect(await traces()).toEqual([]);
    expect(await stats(parlour, kept)).toContain("0 won, 1 lost");
    expect(await top(parlour, kept, "connect4")).toContain(`🥇 <@${kept}>`);
    expect((await parlour.type(kept, "guess 4")).says).toContain("Not enough");
    expect(await stats(parlour, kept, ELSEWHERE)).toContain("Four**\n1 won");
    expect(parlour.announced).toContainEqual(
      expect.objectContaining({ says: expect.stringContaining(`<@${kept}> wins`) }),
    );
    expect((await parlour.type(kept, "climb show")).board).toBe(true);
    expect(parlour.logged).toEqual([]);
  });
});

it("/parlour forget clears a shared game that nobody else had joined", async () => {
  const parlour = await openParlour();
  await parlour.type(ANN, "guess start reverse");
  await parlour.type(ANN, "parlour forget confirm");
  expect(await parlour.rows()).toEqual({});
});

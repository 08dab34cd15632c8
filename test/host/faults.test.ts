import { describe, expect, it, vi } from "vitest";
import { connect4 } from "../../src/commands/connect4.js";
import { pinch } from "../../src/commands/pinch.js";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { StoreError } from "../../src/storage/store.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { corrupt, HOLDS, rowsIn, rowWith, setAside } from "../support/rows.js";
import { describeStores, openForTest, watched } from "../support/stores.js";

describe("an unreadable row", () => {
  it.each(['{"v":2,"id":"a","sessi', '{"v":2}', '{"v":1}', "null"])(
    "%s is kept and reported, and its player can play on",
    async (row) => {
      const parlour = await openParlour();
      await parlour.type(ANN, "pinch start 1 0");
      const key = await parlour.keyWith("[1,0]");
      await parlour.write(key, row);
      const reply = await parlour.type(ANN, "pinch start 3 2 0 1");
      expect(reply).toMatchObject({ board: true, says: expect.stringContaining("set it aside") });
      expect(await setAside(parlour.store)).toEqual([row]);
      expect(parlour.logged).toMatchObject([{ key }]);
      expect((await parlour.type(ANN, "pinch up 3")).says).not.toContain("aside");
    },
  );

  it("costs the other sessions nothing, and sends no move to one that it was not meant for", async () => {
    const parlour = await openParlour();
    const daily = await parlour.type(ANN, "connect4 puzzle daily");
    await parlour.match("44");
    const key = await parlour.keyWith('"moves":"44"');
    await parlour.write(key, (await parlour.rows())[key].replace('"moves":"44"', '"moves":"49"'));
    expect((await parlour.type(ANN, "connect4 drop 1")).says).toContain("set it aside");
    expect(await setAside(parlour.store)).toEqual([expect.stringContaining('"moves":"49"')]);
    expect((await parlour.type(ANN, "connect4 show")).stamp).toEqual(daily.stamp);
    expect((await parlour.match("55")).says).toContain("Moves: 55");
  });

  it.each([
    ["a player's records", [HOLDS.records, ANN]],
    ["the leaderboard", [HOLDS.leaderboard]],
    ["a player's games", [HOLDS.playersGames, BEN]],
    ["the channel's finished games", [HOLDS.finishedGames]],
  ])("that held %s does not stop a game from ending", async (_, held) => {
    const parlour = await openParlour();
    await parlour.match("1212121");
    await corrupt(parlour.store, ...held);
    expect((await parlour.match("1212121")).says).toContain("wins");
    expect(await setAside(parlour.store)).toEqual(["{"]);
  });
});

describe("a row from a newer format", () => {
  it.each(['"moves":"121212"', '"tallies"', '"seen":["first"'])(
    "with %s stays, and is refused by name",
    async (text) => {
      const parlour = await openParlour();
      await parlour.type(ANN, "pinch start 2 1", { id: "first" });
      await parlour.type(ANN, "pinch down 1");
      const board = await parlour.match("121212");
      const key = await parlour.keyWith(text);
      await parlour.write(key, (await parlour.rows())[key].replace('"v":3', '"v":4'));
      const before = await parlour.rows();
      expect(await parlour.press(ANN, board, "1")).toMatchObject({
        private: true,
        says: expect.stringContaining("newer version of Parlour (format 4)"),
      });
      expect(await parlour.rows()).toEqual(before);
    },
  );

  it("holds up nothing that falls due behind it", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start 1 0");
    const { key } = await rowWith(parlour.store, HOLDS.game);
    await parlour.store.transact(async (transaction) => {
      for (let index = 0; index < 250; index++)
        transaction.set(`${key}${index}`, '{"v":4}', { queue: "discord", at: 0 });
    });
    await parlour.type(BEN, "connect4 open", { channel: "501" });
    await parlour.pass(10 * MINUTE);
    expect(parlour.announced).toMatchObject([{ says: expect.stringContaining("expired") }]);
    expect(await rowsIn(parlour.store, key, '{"v":4}')).toHaveLength(250);
  });
});

it("a session of a game that is no longer offered stays, and is refused by name", async () => {
  const parlour = await openParlour();
  const board = await parlour.match("4");
  const without = await openParlour({ store: parlour.store, games: [pinch] });
  const reply = await without.type(BEN, "pinch show", { press: { stamp: board.stamp } });
  expect(reply.says).toContain("`connect4`");
  expect((await parlour.press(BEN, board, "4")).says).toContain("Moves: 44");
});

describe("a session whose game throws", () => {
  /** Two matches, of which the first makes that method throw from now on. */
  async function cursed(method) {
    let armed = false;
    const throwing = (state, ...more) => {
      if (armed && state?.state?.moves === "44") throw new Error("cursed");
      return connect4.game[method](state, ...more);
    };
    const parlour = await openParlour({
      games: [{ ...connect4, game: { ...connect4.game, [method]: throwing } }],
    });
    const boards = [await parlour.match("44"), await parlour.match("55", { players: [CAT, "1004"] })];
    armed = true;
    return { parlour, boards };
  }

  it.each(["step", "view", "standing", "waiting"])("in %s is set aside alone", async (method) => {
    const { parlour, boards } = await cursed(method);
    expect((await parlour.type(ANN, "connect4 show")).says).toContain("set it aside");
    expect(await setAside(parlour.store)).toEqual([expect.stringContaining('"moves":"44"')]);
    expect(parlour.logged).toMatchObject([{ err: { message: "cursed" } }]);
    expect((await parlour.press(CAT, boards[1], "5")).says).toContain("Moves: 555");
    expect((await parlour.match("3")).says).toContain("Moves: 3");
  });

  it.each([
    ["parlour stop", "stopped 1 game"],
    ["parlour forget confirm", "Done"],
  ])("at a deadline does not break /%s", async (line, says) => {
    const { parlour } = await cursed("step");
    await parlour.passUnattended(9 * MINUTE);
    expect((await parlour.type(ANN, line, { manager: true, scripted: true })).says).toContain(says);
  });

  it("is kept if the fault is the command's and not its own", async () => {
    const step = (state, command, context) => {
      if (command.query?.kind === "hint") throw new Error("cursed");
      return pinch.game.step(state, command, context);
    };
    const parlour = await openParlour({ games: [{ ...pinch, game: { ...pinch.game, step } }] });
    await parlour.type(ANN, "pinch start 3 2 0 1");
    expect((await parlour.type(ANN, "pinch hint")).says).toContain("Your game is safe");
    expect((await parlour.type(ANN, "pinch show")).says).toContain("[3, 2, 0, 1]");
  });
});

describeStores(
  "a store that goes away",
  (stores) => {
    it.each([
      ["kill", "restart"],
      ["freeze", "thaw"],
    ])("by %s is reported, never as having no game, and play resumes", async (fault, cure) => {
      const parlour = await openParlour({
        store: await openForTest(await stores.freshUrl(), { deadlineMs: 1500 }),
      });
      await vi.waitFor(
        async () => expect((await parlour.type(ANN, "pinch start 3 2 0 1")).board).toBe(true),
        20_000,
      );
      await stores[fault]();
      const reply = await parlour.type(ANN, "pinch show");
      await stores[cure]();
      expect(reply).toMatchObject({ private: true, says: expect.stringContaining("can't save anything") });
      await vi.waitFor(
        async () => expect((await parlour.type(ANN, "pinch show")).says).toContain("[3, 2, 0, 1]"),
        30_000,
      );
    });
  },
  ["redis", "postgres"],
);

describe("a failing store", () => {
  async function unreliable() {
    const real = await openForTest("sqlite://:memory:");
    const store = {
      fault: undefined,
      ...watched(real),
      async transact(body) {
        if (store.fault === "unsaved") throw new StoreError("down", "unsaved");
        const result = await real.transact(body);
        if (store.fault === "unknown") throw new StoreError("late", "unknown");
        return result;
      },
    };
    return openParlour({ store });
  }

  it("does not call a write that timed out a failure, and sees to it if it landed", async () => {
    const parlour = await unreliable();
    await parlour.type(ANN, "connect4 computer easy");
    parlour.store.fault = "unknown";
    expect((await parlour.type(ANN, "connect4 drop 4")).says).toContain("can't tell whether");
    parlour.store.fault = undefined;
    parlour.clock.advance(5 * SECOND);
    await vi.waitFor(
      () => expect(parlour.announced).toMatchObject([{ says: expect.stringMatching(/Moves: 4\d/) }]),
      20_000,
    );
  });

  it("makes no loser of a player whose clock ran out meanwhile", async () => {
    const parlour = await unreliable();
    const board = await parlour.match("4");
    await parlour.pass(8 * MINUTE);
    parlour.store.fault = "unsaved";
    expect((await parlour.press(BEN, board, "4")).says).toContain("did not go through");
    await parlour.pass(2 * MINUTE);
    parlour.store.fault = undefined;
    parlour.clock.advance(5 * SECOND);
    await vi.waitFor(
      () => expect(parlour.announced.at(-1).says).toContain("added time to the clock"),
      10_000,
    );
    expect(parlour.endings).toEqual([]);
    expect((await parlour.type(BEN, "connect4 drop 4")).says).toContain("Moves: 44");
  });
});

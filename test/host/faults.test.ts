import { describe, expect, it, vi } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { StoreError } from "../../src/storage/store.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { describeStores, openForTest } from "../support/stores.js";

const keptIn = (rows) =>
  Object.entries(rows).flatMap(([key, value]) => (key.startsWith("unreadable:") ? [value] : []));

describeStores("an unreadable record", (stores) => {
  it.each(['{"v":1,"due":0,"seen":[],"sessi', '{"v":2,"due":0,"seen":[],"sessions":[]}', "null"])(
    "%s is kept and reported, and does not block its channel",
    async (row) => {
      const parlour = await openParlour({ url: await stores.freshUrl() });
      await parlour.write("channel:500", row);
      const reply = await parlour.type(ANN, "pinch start 3 2 0 1");
      expect(reply).toMatchObject({ board: true, says: expect.stringContaining("set it aside") });
      expect(keptIn(await parlour.rows())).toEqual([row]);
      expect(parlour.logged).toMatchObject([{ key: "channel:500" }]);
      expect((await parlour.type(ANN, "pinch up 3")).says).not.toContain("aside");
    },
  );

  it("costs the channel's other sessions nothing", async () => {
    const parlour = await openParlour({ url: await stores.freshUrl() });
    await parlour.type(ANN, "pinch start 3 2 0 1");
    await parlour.match("44");
    await parlour.write(
      "channel:500",
      (await parlour.rows())["channel:500"].replace('"moves":"44"', '"moves":"49"'),
    );
    expect((await parlour.type(ANN, "pinch up 3")).says).toContain("[3, 3, 2, 2]");
    expect(keptIn(await parlour.rows())).toEqual([expect.stringContaining('"moves":"49"')]);
  });

  it.each([`member:70:${ANN}`, "top:70:connect4", `player:${BEN}`, "finished:500"])(
    "at %s does not stop a game from ending",
    async (key) => {
      const parlour = await openParlour({ url: await stores.freshUrl() });
      await parlour.write(key, "{");
      expect((await parlour.match("1212121")).says).toContain("wins");
      expect(keptIn(await parlour.rows())).toEqual(["{"]);
    },
  );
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
      expect(reply).toMatchObject({ private: true, says: expect.stringContaining("storage") });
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
      read: (key) => real.read(key),
      scan: () => real.scan(),
      async transact(key, body) {
        if (store.fault === "unsaved") throw new StoreError("down", "unsaved");
        const result = await real.transact(key, body);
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
    await vi.waitFor(() => expect(parlour.announced.at(-1).says).toContain("lapsed"), 20_000);
  });

  it("answers at once while the start-up sweep is still reading", async () => {
    const parlour = await unreliable();
    const { promise, resolve } = withResolvers();
    parlour.store.scan = async function* () {
      await promise;
      yield* [];
    };
    parlour.host.start();
    expect((await parlour.type(ANN, "pinch start 3 2 0 1")).board).toBe(true);
    resolve();
  });
});

function withResolvers() {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

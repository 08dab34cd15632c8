import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import KeyvRedis, { createClient } from "@keyv/redis";
import { Keyv } from "keyv";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { createParlour } from "../../src/library/index.js";
import { interceptedKeyv, keyvAt } from "../support/keyvs.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { KEYV_KINDS } from "../support/servers.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, inChild, increment, put, range, rowsOf } from "./helpers.js";

const QUIET = { info() {}, warn() {}, error() {} };

const setAll = (store, keys, value) =>
  store.transact(async (transaction) => {
    for (const key of keys)
      value === undefined ? transaction.delete(key) : transaction.set(key, value, { queue: "turn", at: 5 });
  });

/** A store on a Keyv whose calls can be interfered with, by setting `fault`. */
async function faulty(keyvOptions = {}, storeOptions = {}) {
  const map = new Map();
  const rig = { map, fault: undefined, restarted: () => openForTest(new Keyv(new Map(map))) };
  rig.keyv = interceptedKeyv(
    map,
    (verb, key, run) => (rig.fault ? rig.fault(verb, key, run) : run()),
    keyvOptions,
  );
  rig.store = await openForTest(rig.keyv, storeOptions);
  return rig;
}

describe("the store option", () => {
  it.each([
    [{ store: new Keyv({ ttl: 5000 }) }, "its default ttl of 5000 ms would delete games"],
    [{ store: new Keyv({ get() {}, set() {}, delete() {}, clear() {} }) }, "it has no iterator"],
    [
      { store: interceptedKeyv(new Map(), (verb, _, run) => (verb === "list" ? ["keyv:a", "{}"] : run())) },
      "does not list",
    ],
    [{ store: interceptedKeyv(new Map(), () => Promise.reject(new Error("no route"))) }, "no route"],
    [{ store: new Map() }, "must be a URL or a Keyv"],
    [{ store: 5 }, "must be a URL or a Keyv"],
    [{ keyv: new Keyv() }, 'no option "keyv"'],
    ["sqlite://games.sqlite", "takes an object of options"],
  ])("refuses case %# with the reason", async (options, reason) => {
    await expect(createParlour(options)).rejects.toThrow(reason);
  });

  it("takes a Keyv from another copy of the package, and leaves it as the host had it", async () => {
    const { Keyv: OtherKeyv } = createRequire(import.meta.url)("keyv");
    const keyv = new OtherKeyv();
    expect(keyv).not.toBeInstanceOf(Keyv);
    const theirs = { leases: "theirs", format: { v: 9 }, "parlour:player:1": 1, "journal:1": [] };
    for (const [key, value] of Object.entries(theirs)) await keyv.set(key, value);
    const disconnect = vi.spyOn(keyv, "disconnect");
    const parlour = await createParlour({ store: keyv, logger: QUIET });
    await expect(createParlour({ store: keyv })).rejects.toThrow("another Parlour in this process");
    expect([keyv.throwOnErrors, keyv.namespace]).toEqual([false, "keyv"]);
    await parlour.close();
    const left = {};
    for await (const [key, value] of keyv.iterator()) if (!key.startsWith("parlour/")) left[key] = value;
    expect([left, keyv.listeners("error"), disconnect.mock.calls]).toEqual([theirs, [], []]);
    await (await createParlour({ store: keyv, logger: QUIET })).close();
  });

  it.each([
    { namespace: "parlour" },
    { namespace: "my:bot" },
    { namespace: undefined },
    { useKeyPrefix: false },
  ])("finds its deadlines again in a Keyv with %j, even if the host sets a ttl later", async (options) => {
    const map = new Map();
    const keyv = new Keyv(map, options);
    const first = await openForTest(keyv);
    keyv.ttl = 1;
    await setAll(first, ["session:1:a", "session:1:b"], "game");
    await sleep(5);
    const store = await openForTest(new Keyv(map, options));
    expect(await rowsOf(store)).toEqual({ "session:1:a": "game", "session:1:b": "game" });
    expect((await store.due("turn", 5, 9)).entries.map(({ key }) => key)).toEqual([
      "session:1:a",
      "session:1:b",
    ]);
  });
});

describe("a Keyv that fails", () => {
  it.each([{}, { throwOnErrors: true }, { emitErrors: false }])(
    "never passes a failure off as a missing row or a saved one, with %j",
    async (options) => {
      const calls = {
        get: (store) => store.read("a"),
        set: (store) => put(store, "a", "2"),
        delete: (store) => setAll(store, ["a"], undefined),
        list: (store) => rowsOf(store),
      };
      for (const [broken, call] of Object.entries(calls)) {
        const rig = await faulty(options);
        const { store, keyv } = rig;
        await put(store, "a", "1");
        rig.fault = (verb, _, run) => (verb === broken ? Promise.reject(new Error("it broke")) : run());
        await failureOf(call(store));
        if (broken === "get" && !options.throwOnErrors) expect(await keyv.get("theirs")).toBeUndefined();
        rig.fault = undefined;
        expect(await increment(store, "a")).toBe(2);
      }
    },
  );

  it("finishes a commit that reached the journal, and shows it whole in the meantime", async () => {
    const rig = await faulty();
    await setAll(rig.store, "ab", "old");
    rig.fault = (verb, key, run) =>
      verb === "set" && key.endsWith("/b") ? Promise.reject(new Error("no")) : run();
    expect((await failureOf(setAll(rig.store, "ab", "new"))).outcome).toBe("unknown");
    expect([await rig.store.read("b"), await rowsOf(rig.store)]).toEqual(["new", { a: "new", b: "new" }]);
    expect((await failureOf(put(rig.store, "c", "1"))).outcome).toBe("unsaved");
    expect(await rowsOf(await rig.restarted())).toEqual({ a: "new", b: "new" });
    rig.fault = undefined;
    await put(rig.store, "c", "1");
    expect(rig.map.get("keyv:parlour/b")).toContain("new");
  });

  it.each(["a", "ab"])("goes on after it refuses the rows %s for their size", async (keys) => {
    const rig = await faulty();
    const set = rig.map.set.bind(rig.map);
    rig.map.set = (key, value) => {
      if (value.length > 9000) throw new Error("too long");
      return set(key, value);
    };
    await setAll(rig.store, "ab", "old");
    await failureOf(setAll(rig.store, keys, "x".repeat(10_000)));
    await put(rig.store, "c", "1");
    expect(await rowsOf(await rig.restarted())).toEqual({ a: "old", b: "old", c: "1" });
  });

  const lateWrites = ["hangs", "is rejected"].flatMap((how) =>
    [["a", 0], ...range(4).map((write) => ["ab", write])].flatMap(([keys, write]) => [
      [write, keys, how, "later"],
      [write, keys, how, undefined],
    ]),
  );
  it.each(lateWrites)(
    "lets write %i of %s, which %s and lands late, undo nothing (later value: %s)",
    async (write, keys, how, later) => {
      const rig = await faulty({}, { deadlineMs: how === "hangs" ? 400 : 20_000 });
      let [writes, land] = [0, undefined];
      rig.fault = (verb, _, run) => {
        if (verb !== "set" || writes++ !== write) return run();
        land = run;
        return how === "hangs" ? new Promise(() => {}) : Promise.reject(new Error("timed out"));
      };
      expect((await failureOf(setAll(rig.store, keys, "stale"))).outcome).toBe("unknown");
      await vi.waitFor(() => setAll(rig.store, "ab", later), 10_000);
      land();
      const expected = later ? { a: later, b: later } : {};
      for (const store of [rig.store, await rig.restarted()]) {
        expect([await rowsOf(store), await store.read("a")]).toEqual([expected, later]);
        expect((await store.due("turn", 5, 9)).entries.map(({ key }) => key)).toEqual(Object.keys(expected));
      }
    },
  );

  it("puts a late write right and empties the journal, a quarter of an hour after the failure", async () => {
    const rig = await faulty();
    let land = () => {};
    rig.fault = (verb, _, run) => {
      if (verb !== "set") return run();
      [land, rig.fault] = [run, undefined];
      throw new Error("timed out");
    };
    await failureOf(put(rig.store, "secret", "stale"));
    await setAll(rig.store, ["secret"], undefined);
    land();
    const now = performance.now.bind(performance);
    vi.spyOn(performance, "now").mockImplementation(() => now() + 16 * MINUTE);
    await put(rig.store, "b", "1");
    expect(JSON.stringify([...rig.map])).not.toContain("secret");
  });

  it("waits for a process that is stopping, and finds the deadlines that it saved meanwhile", async () => {
    const map = new Map();
    const old = await openForTest(new Keyv(map));
    const leases = (held) => JSON.stringify({ v: 3, leases: held, now: 0, wall: 0, outages: [] });
    await put(
      old,
      "leases",
      leases([{ id: "1", process: { id: "1", host: "elsewhere", pid: 1 }, renewed: 0 }]),
    );
    const opening = openForTest(new Keyv(map));
    await sleep(100);
    await setAll(old, "ab", "a last move");
    await put(old, "leases", leases([]));
    expect((await (await opening).due("turn", 5, 9)).entries).toHaveLength(2);
  });

  it("stops writing once another Parlour has started on its data", async () => {
    const map = new Map();
    const [first, second] = [await openForTest(new Keyv(map)), await openForTest(new Keyv(map))];
    expect((await failureOf(put(first, "a", "1"))).message).toContain("another Parlour has started");
    expect(await increment(second, "a")).toBe(1);
  });
});

describeStores(
  "a host's Keyv",
  (stores) => {
    it("keeps a deadline through a restart", async () => {
      const url = await stores.freshUrl();
      const first = await openParlour({ url });
      const [deadline] = /<t:\d+/.exec((await first.match("445", { terms: "live" })).says);
      await first.pass(5 * SECOND);
      await first.host.stop();
      await first.store.close();
      const parlour = await openParlour({ url, clock: first.clock });
      expect((await parlour.type(BEN, "connect4 show")).says).toContain(deadline);
      // A player whose turn spanned a restart is pinged at the deadline, and given one more minute.
      for (const minutes of [8, 2, 0.5, 1]) await parlour.pass(minutes * MINUTE);
      await vi.waitFor(
        () => expect(parlour.announced.at(-1)?.says).toContain(`<@${BEN}> ran out of time`),
        15_000,
      );
    });

    it("holds no trace of a player who asked to be forgotten", async () => {
      const url = await stores.freshUrl();
      const parlour = await openParlour({ url });
      const player = "314159265358979323";
      await parlour.match("1212121", { players: [player, ANN] });
      await parlour.final(parlour.press(player, await parlour.type(player, "parlour forget"), "Forget me"));
      const stored = [];
      for await (const entry of (await keyvAt(url)).iterator()) stored.push(entry.join(" "));
      expect([stored.some((row) => row.includes(ANN)), stored.filter((row) => row.includes(player))]).toEqual(
        [true, []],
      );
    });
  },
  KEYV_KINDS,
);

describeStores(
  "a host's Keyv",
  (stores) => {
    it("refuses a second process, which writes nothing", async () => {
      const url = await stores.freshUrl();
      const keyv = await keyvAt(url);
      const parlour = await createParlour({ store: keyv, logger: QUIET });
      onTestFinished(() => parlour.close());
      const keysNow = async () => {
        const keys = [];
        for await (const [key] of keyv.iterator()) keys.push(key);
        return keys;
      };
      const before = await keysNow();
      const said = await inChild(`
        const [{ Keyv }, { KeyvMongo }] = [await import("keyv"), await import("@keyv/mongo")];
        return said(openStore(new Keyv(new KeyvMongo("${url}"))));`);
      expect(said).toMatch(new RegExp(`another Parlour \\(process ${process.pid} .* only one process`));
      expect(await keysNow()).toEqual(before);
    });

    it("loses no acknowledged commit, and splits none, when the process dies under load", async () => {
      const url = await stores.freshUrl();
      const saved = await inChild(`
        const [{ Keyv }, { KeyvMongo }] = [await import("keyv"), await import("@keyv/mongo")];
        const keyv = new Keyv(new KeyvMongo("${url}"));
        const store = await openStore(keyv, { deadlineMs: 30000 });
        let saved = 0;
        const write = () => store.transact(async (rows) => { for (let key = 0; key < 120; key++) rows.set("row:" + key, String(saved + 1)); });
        for (; saved < 3; saved++) await write();
        void write();
        await new Promise((halfway) => keyv.hooks.addHandler("postSet", ({ key }) => key.endsWith("row:60") && halfway()));
        return saved;`);
      const values = Object.values(await rowsOf(await openForTest(url, { deadlineMs: 30_000 })));
      expect(values).toEqual(range(120).map(() => `${saved + 1}`));
    });

    it("loses no acknowledged commit, and splits none, when the server is killed under load", async () => {
      const url = await stores.freshUrl();
      const store = await openForTest(url, { deadlineMs: 3000 });
      const counts = range(10).map(() => 0);
      const clients = range(10).map(async (index) => {
        for (;;) {
          await setAll(store, [`${index}:a`, `${index}:b`], `${counts[index] + 1}`);
          counts[index]++;
        }
      });
      const failures = Promise.all(clients.map(failureOf));
      await vi.waitUntil(() => counts.every((count) => count > 3), 30_000);
      await stores.kill();
      await failures;
      await failureOf(store.read("absent"));
      await store.close();
      await stores.restart();
      const rows = await rowsOf(await openForTest(url));
      for (const [index, count] of counts.entries()) {
        expect([count, count + 1]).toContain(Number(rows[`${index}:a`]));
        expect(rows[`${index}:b`]).toBe(rows[`${index}:a`]);
      }
    });
  },
  ["mongo"],
);

describeStores(
  "a host's Keyv",
  (stores) => {
    it("notices the errors that its adapter only emits", async () => {
      const url = await stores.freshUrl();
      const admin = await createClient({ url }).connect();
      const keyv = new Keyv(new KeyvRedis(url), { emitErrors: false });
      onTestFinished(() => Promise.all([admin.destroy(), keyv.disconnect()]));
      const store = await openForTest(keyv);
      await put(store, "a", "1");
      await admin.aclSetUser("default", "-get");
      expect((await failureOf(store.read("a"))).message).toContain("NOPERM");
      await admin.aclSetUser("default", ["+get", "-set"]);
      expect((await failureOf(put(store, "a", "2"))).message).toContain("NOPERM");
      await admin.aclSetUser("default", "+set");
      expect(await increment(store, "a")).toBe(2);
    });
  },
  ["redis"],
);

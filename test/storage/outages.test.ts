import { afterEach, expect, it, vi } from "vitest";
import { openStore } from "../../src/storage/open.js";
import type { Store } from "../../src/storage/store.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, fill, increment, put, range, rowsOf } from "./helpers.js";

const HASTY = { deadlineMs: 1000 };

/** Retries, since a busy machine can miss a short deadline. */
function eventually<T>(work: () => Promise<T>) {
  return vi.waitFor(work, 30_000);
}

async function expectOutage(store: Store) {
  const calls = [
    store.read("a"),
    store.due("turn", 0, 1),
    rowsOf(store),
    ...range(15).map((key) => increment(store, `${key % 12}`)),
  ];
  const [healthy, ...failures] = await Promise.all([store.healthy(), ...calls.map(failureOf)]);
  expect(healthy).toBe(false);
  expect(new Set(failures.map(({ outcome }) => outcome))).toEqual(new Set(["unsaved"]));
}

describeStores(
  "an outage",
  (stores) => {
    afterEach(() => stores.thaw());

    it("fails every call while the server is down, and ends by itself with nothing lost", async () => {
      const url = await stores.freshUrl();
      const store = await openForTest(url);
      await Promise.all([put(store, "a", "1"), put(store, "b", "1")]);
      await stores.kill();
      await expectOutage(store);
      expect((await failureOf(put(store, "c", "1"))).outcome).toBe("unsaved");
      const refusal = await failureOf(openStore(url.replace(/\/\/(\w*)@?(?=127)/, "//$1:hunter2@")));
      expect(refusal.message).toMatch(
        /^Cannot open \w+ at [\d.:]+\/\w+: connect ECONNREFUSED [\d.:]+, so check the URL and the server/,
      );
      await stores.restart();
      expect(await increment(store, "a")).toBe(2);
      expect(await store.healthy()).toBe(true);
      expect(await rowsOf(store)).toEqual({ a: "2", b: "1" });
    });

    it("fails every call at the deadline while the server is frozen, and runs none of them later", async () => {
      const url = await stores.freshUrl();
      const store = await eventually(() => openForTest(url, HASTY));
      await eventually(() => put(store, "a", "1"));
      stores.freeze();
      const [, refusal] = await Promise.all([expectOutage(store), failureOf(openStore(url, HASTY))]);
      expect(refusal.message).toMatch(/^Cannot open /);
      stores.thaw();
      await eventually(() => put(store, "b", "back"));
      expect(await eventually(() => rowsOf(store))).toEqual({ a: "1", b: "back" });
    });

    it("does not keep the store from closing", async () => {
      const url = await stores.freshUrl();
      const store = await eventually(() => openForTest(url, HASTY));
      await eventually(() => Promise.all([put(store, "a", "1"), put(store, "b", "1")]));
      stores.freeze();
      const underWay = failureOf(increment(store, "a"));
      await store.close();
      expect((await underWay).outcome).toBe("unsaved");
    });

    it("never lands a timed-out write on top of a later one", async () => {
      const url = await stores.freshUrl();
      const [hasty, store] = [
        await eventually(() => openForTest(url, { deadlineMs: 2000 })),
        await openForTest(url),
      ];
      const timedOut = hasty.transact(async (transaction) => {
        stores.freeze();
        transaction.set("a", "stale");
      });
      expect((await failureOf(timedOut)).outcome).toBe("unknown");
      const later = put(store, "a", "later");
      stores.thaw();
      await later;
      expect(await eventually(() => hasty.transact((transaction) => transaction.get("a")))).toBe("later");
    });

    it("writes nothing for a body that carries on after a failed read", async () => {
      const store = await openForTest(await stores.freshUrl(), { deadlineMs: 30_000 });
      await put(store, "a", "a game");
      const careless = store.transact(async (transaction) => {
        await stores.kill();
        await failureOf(transaction.get("a"));
        await stores.restart();
        transaction.set("a", "no game");
      });
      expect((await failureOf(careless)).outcome).toBe("unsaved");
      expect(await store.read("a")).toBe("a game");
    });

    it("does not pass for the end of a scan", async () => {
      const store = await openForTest(await stores.freshUrl());
      await fill(store, 900);
      const scanning = async () => {
        for await (const _ of store.scan()) await stores.kill();
      };
      await failureOf(scanning());
      await stores.restart();
    });

    it("loses no acknowledged write when the server is killed under load, and tells the truth of the rest", async () => {
      const store = await openForTest(await stores.freshUrl());
      let saved = 0;
      const clients = range(20).map(async (index) => {
        let count = 0;
        const forever = async () => {
          for (; ; saved++) count = await increment(store, `${index}`);
        };
        const { outcome } = await failureOf(forever());
        return outcome === "unknown" ? [count, count + 1] : [count];
      });
      await vi.waitUntil(() => saved > 100, 30_000);
      await stores.kill();
      const allowed = await Promise.all(clients);
      await stores.restart();
      for (const [index, counts] of allowed.entries()) {
        expect(counts).toContain(Number((await store.read(`${index}`)) ?? 0));
      }
    });
  },
  ["redis", "postgres"],
);

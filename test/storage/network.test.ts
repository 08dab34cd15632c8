import { expect, it, vi } from "vitest";
import type { Transaction } from "../../src/storage/store.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, increment, put, range } from "./helpers.js";
import { proxyTo } from "./proxy.js";

describeStores(
  "the network",
  (stores) => {
    async function fresh(deadlineMs = 30_000, latencyMs = 0) {
      const url = await stores.freshUrl();
      const proxy = await proxyTo(url, latencyMs);
      return { url, proxy, store: await vi.waitFor(() => openForTest(proxy.url, { deadlineMs }), 30_000) };
    }
    const readTogether = (transaction: Transaction) =>
      Promise.all([..."abc"].map((key) => transaction.get(key)));

    it("carries one round of reads and any number of writes in two round trips", async () => {
      const { proxy, store } = await fresh();
      const body = async (transaction: Transaction) => {
        await readTogether(transaction);
        await transaction.get("a");
        for (const at of range(3000)) transaction.set(`row:${at}`, "", { queue: "turn", at });
        transaction.delete("b");
      };
      expect(await proxy.tripsOf(() => store.transact(body))).toBe(2);
      expect(await proxy.tripsOf(() => store.due("turn", 5, 5))).toBe(1);
    });

    it("carries no commit for reads alone, and a check only if they took several rounds", async () => {
      const { proxy, store } = await fresh();
      const inTurn = async (transaction: Transaction) => [
        await transaction.get("a"),
        await transaction.get("b"),
      ];
      expect(await proxy.tripsOf(() => store.transact(readTogether))).toBe(1);
      expect(await proxy.tripsOf(() => store.transact(inTurn))).toBe(3);
    });

    it("carries two rounds of reads and a commit in three round trips", async () => {
      const { proxy, store } = await fresh();
      const body = async (transaction: Transaction) => {
        await readTogether(transaction);
        await Promise.all([transaction.get("d"), transaction.get("e")]);
        transaction.set("a", "1", { queue: "turn", at: 5 });
        transaction.delete("d");
      };
      expect(await proxy.tripsOf(() => store.transact(body))).toBe(3);
    });

    it("carries 300 writers of one row, 5 ms away, in a few dozen round trips", async () => {
      const { proxy, store } = await fresh(30_000, 5);
      const join = (player: number) =>
        store.transact(async (transaction) => {
          await transaction.get(`player:${player}`);
          transaction.set(`player:${player}`, "joined");
          transaction.set("a", `${Number((await transaction.get("a")) ?? 0) + 1}`);
        });
      expect(await proxy.tripsOf(() => Promise.all(range(300).map(join)))).toBeLessThan(40);
      expect(await store.read("a")).toBe("300");
    });

    it("may lose a shared commit, and each who shared it is told that its outcome is unknown", async () => {
      const { proxy, store } = await fresh(2000);
      const writers = range(5).map(() =>
        store.transact(async (transaction) => {
          const count = Number((await transaction.get("a")) ?? 0);
          transaction.set("a", `${count + 1}`);
          if (count === 4) proxy.hold(true);
        }),
      );
      const results = await Promise.allSettled(writers);
      const outcomes = results.map((result) =>
        result.status === "rejected" ? result.reason.outcome : "saved",
      );
      expect(outcomes).toEqual(range(5).map(() => "unknown"));
    });

    it("is shared by concurrent transactions", async () => {
      const { proxy, store } = await fresh();
      expect(await proxy.tripsOf(() => Promise.all(range(50).map((key) => increment(store, `${key}`))))).toBe(
        2,
      );
    });

    it("may deliver a timed-out write after a later one, and the server refuses it", async () => {
      const { url, proxy, store: hasty } = await fresh(1000);
      const store = await openForTest(url);
      proxy.hold(true);
      expect((await failureOf(put(hasty, "a", "stale"))).outcome).toBe("unknown");
      await put(store, "a", "later");
      expect(await proxy.deliver()).toHaveLength(1);
      expect(await store.read("a")).toBe("later");
    });

    it("may lose a connection without a word, and the store makes another", async () => {
      const { proxy, store } = await fresh(1000);
      proxy.hold(true);
      await failureOf(store.read("a"));
      proxy.hold(false);
      await vi.waitFor(() => put(store, "a", "1"), 20_000);
      expect(await vi.waitFor(() => store.read("a"), 20_000)).toBe("1");
    });

    it("may bring a commit to a server whose clock has jumped ahead, and it is sent again", async () => {
      const url = await stores.freshUrl();
      const now = performance.now.bind(performance);
      const jumped = vi.spyOn(performance, "now").mockImplementation(() => now() + 3_600_000);
      const store = await openForTest(url);
      jumped.mockRestore();
      expect([await increment(store, "a"), await store.read("a")]).toEqual([1, "1"]);
    });
  },
  ["redis", "postgres"],
);

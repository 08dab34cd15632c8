import { expect, it, vi } from "vitest";
import type { Store, Transaction } from "../../src/storage/store.js";
import { KEYV_KINDS } from "../support/servers.js";
import { describeContract, openForTest } from "../support/stores.js";
import { failureOf, gate, increment, put, range, rowsOf } from "./helpers.js";

async function add(transaction: Transaction, key: string) {
  transaction.set(key, String(Number((await transaction.get(key)) ?? 0) + 1));
}

describeContract("transactions that meet", (stores) => {
  /** Two stores share nothing but their rows, like two processes. On a Keyv they are one store. */
  async function pair() {
    const url = await stores.freshUrl();
    const open = () => openForTest(url, { deadlineMs: 30_000 });
    const [one, other] = [await open(), await open()];
    return { one, other, either: (index: number) => (index % 2 === 0 ? one : other) };
  }

  it.each([1, 2])("all write one row from %d stores, in a few runs each", async (count) => {
    const { one, either } = await pair();
    const body = vi.fn((transaction: Transaction) => add(transaction, "a"));
    await Promise.all(range(300).map((index) => either(index % count).transact(body)));
    expect(await one.read("a")).toBe("300");
    expect(body.mock.calls.length).toBeLessThan(300 * (2 * count + 1) - 200);
  });

  it("save every writer of a row in turn, while others never stop writing it", async () => {
    const { one, other } = await pair();
    let isOver = false;
    const greedy = range(40).map(async (index) => {
      while (!isOver) await increment(index % 2 === 0 ? one : other, "a");
    });
    // It reads several rows one after another, so the busy row has always changed by the time it has finished.
    const slow = async (transaction: Transaction) => {
      await add(transaction, "a");
      for (const key of "bcde") await add(transaction, key);
    };
    await Promise.all(range(10).map(() => one.transact(slow))).finally(() => {
      isOver = true;
    });
    await Promise.all(greedy);
    expect(await one.read("e")).toBe("10");
  });

  it("cannot deadlock or starve, whatever the order of their rows", async () => {
    const { one, either } = await pair();
    const orders = ["ab", "ba", "bc", "cb", "ca", "ac"];
    const body = (order: string) => async (transaction: Transaction) => {
      for (const key of order) await add(transaction, key);
    };
    await Promise.all(
      range(20).flatMap((index) => orders.map((order) => either(index).transact(body(order)))),
    );
    expect(await rowsOf(one)).toEqual({ a: "80", b: "80", c: "80" });
  });

  it.each([1, 2])("never both act on the absence of the other's row, from %d stores", async (count) => {
    const { one, either } = await pair();
    const claim = (store: Store, mine: string, theirs: string) =>
      store.transact(async (transaction) => {
        if ((await transaction.get(theirs)) === undefined) transaction.set(mine, "");
      });
    for (const round of range(20)) {
      const claims = range(10).flatMap((index) => {
        const [left, right] = [`${round}:${index}:left`, `${round}:${index}:right`];
        return [claim(one, left, right), claim(either(count - 1), right, left)];
      });
      await Promise.all(claims);
    }
    expect(Object.keys(await rowsOf(one))).toHaveLength(200);
  });

  it("lose alone, and not with their batch", async () => {
    const { one, other } = await pair();
    const changed = gate();
    const bodies = ["a", "b", "c"].map((key) =>
      vi.fn(async (transaction: Transaction) => {
        await add(transaction, key);
        await changed.opened;
      }),
    );
    const all = Promise.all(bodies.map((body) => one.transact(body)));
    await one.read("b");
    await put(other, "b", "10");
    changed.open();
    await all;
    expect(bodies.map((body) => body.mock.calls.length)).toEqual([1, 2, 1]);
    expect(await rowsOf(one)).toEqual({ a: "1", b: "11", c: "1" });
  });

  it.skipIf(KEYV_KINDS.includes(stores.kind))(
    "are not held back by one in their group that keeps losing to another store",
    async () => {
      const { one, other } = await pair();
      let isOver = false;
      const unlucky = one.transact(async (transaction) => {
        await add(transaction, "a");
        if (!isOver) await increment(other, "a");
      });
      const runs = vi.fn((transaction: Transaction) => add(transaction, "b"));
      for (const _ of range(10)) await one.transact(runs);
      isOver = true;
      await unlucky;
      expect([runs.mock.calls.length, await one.read("b")]).toEqual([10, "10"]);
    },
  );

  it("keep nothing of one that throws in a shared turn, even what it writes afterwards", async () => {
    const { one } = await pair();
    let thrower: Transaction | undefined;
    const results = await Promise.allSettled(
      range(6).map((index) =>
        one.transact(async (transaction) => {
          await add(transaction, "a");
          thrower?.set("late", "");
          if (index !== 3 || (await transaction.get("a")) === "1") return;
          thrower = transaction;
          throw new RangeError();
        }),
      ),
    );
    expect(results.flatMap(({ status }, index) => (status === "rejected" ? index : []))).toEqual([3]);
    expect(await rowsOf(one)).toEqual({ a: "5" });
  });

  it("do not conflict over a row that they never read", async () => {
    const { one } = await pair();
    let runs = 0;
    await Promise.all(
      range(30).map(() => one.transact(async (transaction) => transaction.set("a", `${++runs}`))),
    );
    expect([runs, await one.read("a")]).toEqual([30, "30"]);
  });

  it.each(["return", "throw"])("never %s what they made of rows from different moments", async (ending) => {
    const { one, other } = await pair();
    const seen: string[] = [];
    const reading = one.transact(async (transaction) => {
      const a = await transaction.get("a");
      if (seen.length === 0) await Promise.all([put(other, "a", "1"), put(other, "b", "1")]);
      seen.push(`${a} ${await transaction.get("b")} ${await transaction.get("a")}`);
      if (ending === "throw") throw new Error(seen.at(-1));
      return seen.at(-1);
    });
    expect(await reading.catch((error) => error.message)).toBe("1 1 1");
    expect(seen).toEqual(["undefined 1 undefined", "1 1 1"]);
  });

  it("hold up the others only until the deadline, if they hang when run again", async () => {
    const store = await openForTest(await stores.freshUrl(), { deadlineMs: 1500 });
    const first = increment(store, "a");
    const doomed = store.transact(async (transaction) => {
      if (await transaction.get("a")) await gate().opened;
      transaction.set("a", "never");
    });
    await Promise.allSettled([first]);
    expect((await failureOf(doomed)).outcome).toBe("unsaved");
    await vi.waitFor(() => put(store, "b", "1"), 15_000);
    expect(await store.read("a")).not.toBe("never");
  });
});

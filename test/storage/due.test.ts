import * as fc from "fast-check";
import { expect, it } from "vitest";
import type { Due } from "../../src/storage/store.js";
import { describeContract, openForTest } from "../support/stores.js";
import { put, range, rowsOf } from "./helpers.js";

describeContract("the due index", (stores) => {
  const fresh = async () => openForTest(await stores.freshUrl(), { deadlineMs: 50_000 });

  it("holds what each row was last saved with, and is no row itself", async () => {
    const store = await fresh();
    const queue = fc.constantFrom("turn", "clean-up");
    const at = fc.constantFrom(0, 1, 1_800_000_000_001, Number.MAX_SAFE_INTEGER);
    const write = fc.tuple(
      fc.constantFrom("a", "b", "c", "d"),
      fc.oneof(
        fc.record({ queue, at }),
        fc.record({ queue, at }),
        fc.constantFrom(undefined, "delete" as const),
      ),
    );
    const model = new Map<string, Due | undefined>();
    const property = fc.asyncProperty(
      fc.array(write),
      queue,
      at,
      fc.nat(4),
      async (writes, name, until, limit) => {
        await store.transact(async (transaction) => {
          for (const [key, due] of writes)
            due === "delete" ? transaction.delete(key) : transaction.set(key, "", due);
        });
        for (const [key, due] of writes) due === "delete" ? model.delete(key) : model.set(key, due);
        const all = [...model]
          .flatMap(([key, due]) => (due?.queue === name ? { key, at: due.at } : []))
          .sort((a, b) => a.at - b.at || a.key.localeCompare(b.key));
        expect(await store.due(name, until, limit)).toEqual({
          entries: all.filter((entry) => entry.at <= until).slice(0, limit),
          next: all.find((entry) => entry.at > until)?.at,
        });
        expect(Object.keys(await rowsOf(store)).sort()).toEqual([...model.keys()].sort());
      },
    );
    await fc.assert(property, { numRuns: 100 });
  });

  it("gets no entry from a run that lost", async () => {
    const store = await fresh();
    const claim = (key: string) =>
      store.transact(async (transaction) => {
        if ((await transaction.get("claimed")) !== undefined) return;
        transaction.set("claimed", key);
        transaction.set(key, "", { queue: "turn", at: 5 });
      });
    await Promise.all([claim("a"), claim("b")]);
    expect((await store.due("turn", Number.POSITIVE_INFINITY, 10)).entries).toEqual([{ key: "a", at: 5 }]);
  });

  it("takes thousands of rows in one transaction", async () => {
    const store = await fresh();
    await store.transact(async (transaction) => {
      await Promise.all(range(8000).map((at) => transaction.get(`row:${at}`)));
      for (const at of range(8000)) transaction.set(`row:${at}`, "", { queue: "turn", at });
    });
    const { entries, next } = await store.due("turn", 6999.5, 10_000);
    expect([entries.map(({ at }) => at), next]).toEqual([range(7000), 7000]);
  });

  it.each([1.5, Number.NaN])("refuses the time %d, and saves nothing", async (at) => {
    const store = await fresh();
    await expect(put(store, "a", "1", { queue: "turn", at })).rejects.toThrow(`cannot be due at ${at}`);
    expect(await rowsOf(store)).toEqual({});
  });
});

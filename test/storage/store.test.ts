import * as fc from "fast-check";
import { expect, it } from "vitest";
import { describeContract, openForTest } from "../support/stores.js";
import { failureOf, fill, gate, increment, put, range, rowsOf } from "./helpers.js";

describeContract("a store", (stores) => {
  const fresh = async () => openForTest(await stores.freshUrl());

  it("starts empty and healthy", async () => {
    const store = await fresh();
    expect([await store.read("a"), await rowsOf(store), await store.healthy()]).toEqual([
      undefined,
      {},
      true,
    ]);
  });

  it("keeps any text as it is, under any key", async () => {
    const store = await fresh();
    const awkward = [
      "",
      "{broken",
      '{"value":1,"expires":1}',
      ":base64:AA",
      "null",
      "007",
      "🔴'\\%_*",
      "$$; \\$$ $1",
      "\uFEFF\uFFFD\n",
    ];
    const expected: Record<string, string> = { big: "é".repeat(400_000) };
    for (const text of awkward) expected[`parlour::${text}`] = text;
    for (const [key, value] of Object.entries(expected)) await put(store, key, value);
    for (const [key, value] of Object.entries(expected)) expect(await store.read(key)).toBe(value);
    expect(await rowsOf(store)).toEqual(expected);
  });

  it("behaves as a map whose failed transactions never happened", async () => {
    const store = await fresh();
    const step = fc.tuple(
      fc.constantFrom("a", "b", "c"),
      fc.option(fc.json({ maxDepth: 1 }), { nil: undefined }),
    );
    const mistake = new RangeError("the body's own");
    let model: Record<string, string | undefined> = {};
    const property = fc.asyncProperty(fc.array(step), fc.boolean(), async (steps, throws) => {
      const next = { ...model };
      const result = store.transact(async (transaction) => {
        for (const [key, value] of steps) {
          expect(await transaction.get(key)).toBe(next[key]);
          if (value === undefined) transaction.delete(key);
          else transaction.set(key, value);
          next[key] = value;
        }
        if (throws) throw mistake;
        return "done";
      });
      expect(await result.catch((error) => error)).toBe(throws ? mistake : "done");
      if (!throws) model = next;
      expect(await rowsOf(store)).toEqual(model);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  it("runs one key's transactions in arrival order", async () => {
    const store = await fresh();
    const counts = await Promise.all(range(60).map(() => increment(store, "a")));
    expect(counts).toEqual(range(60).map((index) => index + 1));
  });

  it("shows a reader nothing that is not yet saved", async () => {
    const store = await fresh();
    const [written, finish] = [gate(), gate()];
    const writing = store.transact(async (transaction) => {
      transaction.set("a", "new");
      written.open();
      await finish.opened;
    });
    await written.opened;
    expect([await store.read("a"), await rowsOf(store)]).toEqual([undefined, {}]);
    finish.open();
    await writing;
    expect(await store.read("a")).toBe("new");
  });

  it("gives up on a body that hangs, and drops what it writes on waking", async () => {
    const url = await stores.freshUrl();
    const [hasty, store] = [await openForTest(url, { deadlineMs: 1000 }), await openForTest(url)];
    const wake = gate();
    const hung = hasty.transact(async (transaction) => {
      await wake.opened;
      transaction.set("a", "stale");
    });
    expect((await failureOf(hung)).outcome).toBe("unsaved");
    await put(store, "a", "later");
    wake.open();
    await hasty.close();
    expect(await (await openForTest(url)).read("a")).toBe("later");
  });

  it("scans every lasting row while others come and go", async () => {
    const store = await fresh();
    await fill(store, 900);
    const seen = new Map<string, string>();
    for await (const [key, value] of store.scan()) {
      seen.set(key, value);
      if (seen.size % 20 !== 0) continue;
      await store.transact(async (transaction) => {
        transaction.delete(key);
        transaction.set(`new:${seen.size}`, "new");
      });
    }
    for (const index of range(900)) expect(seen.get(`row:${index}`)).toBe(`value ${index}`);
  });

  it("lets other work run during a scan", async () => {
    const store = await fresh();
    await fill(store, 900);
    let [seen, seenByThen] = [0, Number.NaN];
    for await (const _ of store.scan()) {
      if (seen++ > 0) continue;
      setImmediate(() => {
        seenByThen = seen;
      });
    }
    expect(seenByThen).toBeLessThanOrEqual(200);
  });

  it("finishes the work in hand when closed, refuses more, and has it all when reopened", async () => {
    const url = await stores.freshUrl();
    const store = await openForTest(url);
    const work = Promise.all(range(20).map(() => increment(store, "a")));
    await store.close();
    await work;
    expect((await failureOf(increment(store, "a"))).outcome).toBe("unsaved");
    await failureOf(rowsOf(store));
    expect(await store.healthy()).toBe(false);
    expect(await (await openForTest(url)).read("a")).toBe("20");
  });

  it("can be opened for the first time by several at once", async () => {
    const url = await stores.freshUrl();
    await Promise.all(range(4).map(async () => increment(await openForTest(url), "a")));
    expect(await (await openForTest(url)).read("a")).toBe("4");
  });
});

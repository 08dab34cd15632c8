import KeyvRedis, { createClient } from "@keyv/redis";
import { expect, it, onTestFinished } from "vitest";
import { openStore } from "../../src/storage/open.js";
import { freePort } from "../support/servers.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, put, rowsOf } from "./helpers.js";

describeStores(
  "the driver",
  (stores) => {
    async function fresh() {
      const url = await stores.freshUrl();
      const admin = await createClient({ url }).connect();
      onTestFinished(() => admin.destroy());
      return { url, admin, store: await openForTest(url, { deadlineMs: 30_000 }) };
    }

    it("writes rows where keyv's stock adapter finds them, and leaves no index entry or stranger's row in sight", async () => {
      const { admin, store } = await fresh();
      await admin.set("another:program", "theirs");
      await put(store, "a", "ours", { queue: "turn", at: 5 });
      expect(await new KeyvRedis(admin, { namespace: "parlour" }).get("a")).toBe("ours");
      expect(await rowsOf(store)).toEqual({ a: "ours" });
      await store.transact(async (transaction) => transaction.delete("a"));
      expect(await admin.keys("*")).toEqual(["another:program"]);
    });

    it("opens the first release's rows, which join the due index as they are saved", async () => {
      const { url, admin, store } = await fresh();
      await admin.set("parlour::old", "kept");
      expect(await rowsOf(store)).toEqual({ old: "kept" });
      await put(await openForTest(url), "old", "saved", { queue: "turn", at: 5 });
      expect(await store.due("turn", 4, 1)).toEqual({ entries: [], next: 5 });
    });

    it("saves no part of a transaction when memory is full, and resumes when it is not", async () => {
      const { admin, store } = await fresh();
      await put(store, "old", "kept");
      const filledMeanwhile = store.transact(async (transaction) => {
        await admin.configSet("maxmemory", "1");
        transaction.delete("old");
        transaction.set("a", "new");
      });
      const failures = [await failureOf(filledMeanwhile), await failureOf(put(store, "a", "new"))];
      const rows = await rowsOf(store);
      await admin.configSet("maxmemory", "0");
      expect(rows).toEqual({ old: "kept" });
      for (const failure of failures) {
        expect(failure).toMatchObject({ outcome: "unsaved", message: expect.stringContaining("maxmemory") });
      }
      await put(store, "a", "new");
      expect(await store.read("a")).toBe("new");
    });

    it("replaces a row of damaged bytes, unless it has changed meanwhile", async () => {
      const { admin, store } = await fresh();
      await admin.set("parlour::a", Buffer.from([0x7b, 0xff]));
      const seen: unknown[] = [];
      await store.transact(async (transaction) => {
        if (seen.push(await transaction.get("a")) === 1)
          await admin.set("parlour::a", Buffer.from([0x5b, 0xff]));
        transaction.set("a", "mended");
      });
      expect([seen, await store.read("a")]).toEqual([["{\uFFFD", "[\uFFFD"], "mended"]);
    });

    it("saves the rest of a batch when one value is not whole text", async () => {
      const { store } = await fresh();
      const [failure] = await Promise.all([failureOf(put(store, "a", "\uD800")), put(store, "b", "1")]);
      expect([failure.outcome, await rowsOf(store)]).toEqual(["unsaved", { b: "1" }]);
    });

    it("refuses writes on a replica, and connects afresh in search of the primary", async () => {
      const { admin, store } = await fresh();
      const newestClient = async () => Math.max(...(await admin.clientList()).map(({ id }) => id));
      const before = await newestClient();
      await admin.replicaOf("127.0.0.1", await freePort());
      const failure = await failureOf(put(store, "a", "1"));
      await admin.sendCommand(["REPLICAOF", "NO", "ONE"]);
      expect(failure).toMatchObject({ outcome: "unsaved", message: expect.stringContaining("READONLY") });
      await put(store, "a", "1");
      expect(await newestClient()).toBeGreaterThan(before);
    });

    it("logs in with a password that holds a #, and does not repeat a wrong one", async () => {
      const { url, admin } = await fresh();
      await admin.aclSetUser("ann", ["on", ">hun#ter2", "~*", "+@all"]);
      const as = (password: string) => url.replace("//", `//ann:${password}@`);
      expect(await (await openForTest(as("hun#ter2"))).healthy()).toBe(true);
      const { message } = await failureOf(openStore(as("hunter3")));
      expect(message).toMatch(/^Cannot open Redis at .*WRONGPASS/);
      expect(message).not.toContain("hunter3");
    });
  },
  ["redis"],
);

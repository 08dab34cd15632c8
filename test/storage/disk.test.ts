import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { openStore } from "../../src/storage/open.js";
import { openDatabase } from "../../src/storage/sqlite/database.js";
import type { Store } from "../../src/storage/store.js";
import { describeStores } from "../support/stores.js";
import { failureOf, put, range, rowsOf } from "./helpers.js";
import { freshFile, openAsFirstRelease, openFile } from "./sqlite-files.js";

const PAGE_BYTES = 1024;
const KEYS = range(600).map((index) => `row:${1000 + index}`);
const textOf = (key: string) => `<${key}>`.padEnd(280, ".");

function rewrite(store: Store, key: string, more = "") {
  return store.transact(async (transaction) => {
    transaction.set(key, `${await transaction.get(key)}${more}`, { queue: "turn", at: 9 });
  });
}

/** Tries every key at once, and gives those that failed. */
async function failing(keys: string[], work: (key: string) => Promise<unknown>) {
  const results = await Promise.allSettled(keys.map(work));
  for (const result of results)
    if (result.status === "rejected") expect(result.reason.outcome).toBe("unsaved");
  return keys.filter((_, index) => results[index]?.status === "rejected");
}

describeStores(
  "a zeroed page",
  (stores) => {
    /** Zeroes a leaf of a table or index, chosen by its place among the leaves, and says which keys it held. */
    async function withZeroedLeaf(tree: string, order: "ASC" | "DESC", skip: number) {
      const { path, database, store } = await openFile(await freshFile(stores));
      await store.transact(async (transaction) => {
        for (const key of KEYS) transaction.set(key, textOf(key), { queue: "turn", at: 5 });
      });
      const leaf = `SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path ${order} LIMIT ?, 1`;
      const end = Reflect.get(Object(database.prepare(leaf).get(tree, skip)), "pageno") * PAGE_BYTES;
      await store.close();
      const bytes = readFileSync(path);
      const lost = KEYS.filter((key) => bytes.subarray(end - PAGE_BYTES, end).includes(key));
      expect(lost.length).toBeGreaterThan(0);
      writeFileSync(`${path}.bad`, Buffer.from(bytes).fill(0, end - PAGE_BYTES, end));
      return { lost, mend: () => writeFileSync(`${path}.bad`, bytes), ...(await openFile(`${path}.bad`)) };
    }

    it.each([
      ["first", "ASC", 0],
      ["hundredth", "ASC", 99],
      ["last", "DESC", 0],
    ] as const)("costs only its own rows when it is the table's %s", async (_, order, skip) => {
      const { store, lost } = await withZeroedLeaf("parlour", order, skip);
      expect(await failing(KEYS, (key) => store.read(key))).toEqual(lost);
      expect(await failing(KEYS, (key) => rewrite(store, key, "!"))).toEqual(lost);
      const written = [...KEYS, "new:1", "new:2"];
      expect(await failing(written, (key) => put(store, key, textOf(key), { queue: "turn", at: 7 }))).toEqual(
        lost,
      );
      expect((await store.due("turn", 5, 1000)).entries.map(({ key }) => key)).toEqual(lost);

      const scanned = new Map<string, string>();
      const scanning = async () => {
        for await (const [key, value] of store.scan()) scanned.set(key, value);
      };
      expect((await failureOf(scanning())).message).toContain("malformed");
      const kept = written.filter((key) => !lost.includes(key));
      expect(scanned).toEqual(new Map(kept.map((key) => [key, textOf(key)])));
    });

    it("is not remembered once the disk reads it properly", async () => {
      const { store, lost, mend } = await withZeroedLeaf("parlour", "ASC", 99);
      expect(await failing(lost, (key) => store.read(key))).toEqual(lost);
      mend();
      expect(await Promise.all(lost.map((key) => store.read(key)))).toEqual(lost.map(textOf));
    });

    it("lets its neighbours grow past their own page", async () => {
      const { store, lost } = await withZeroedLeaf("parlour", "ASC", 99);
      expect(await failing(KEYS, (key) => rewrite(store, key, "!".repeat(200)))).toEqual(lost);
    });

    it.each(["a read", "a write"])("costs nothing in the index of keys, met by %s", async (first) => {
      const { path, store, lost } = await withZeroedLeaf("sqlite_autoindex_parlour_1", "ASC", 3);
      const other = await openFile(path);
      const absent = `${lost[0]}:new`;
      if (first === "a read") expect(await store.read(absent)).toBeUndefined();
      await put(store, absent, "new");
      expect(await failing(KEYS, (key) => rewrite(other.store, key, "!"))).toEqual([]);
      const rows = Object.fromEntries(KEYS.map((key) => [key, `${textOf(key)}!`]));
      expect(await rowsOf(store)).toEqual({ ...rows, [absent]: "new" });
      await other.store.close();
      await store.close();
      const { database } = await openFile(path);
      expect(database.prepare("PRAGMA integrity_check").get()).toMatchObject({ integrity_check: "ok" });
    });

    it("costs a scan nothing when it is in the index of keys", async () => {
      const { store } = await withZeroedLeaf("sqlite_autoindex_parlour_1", "ASC", 3);
      expect(await rowsOf(store)).toEqual(Object.fromEntries(KEYS.map((key) => [key, textOf(key)])));
    });

    it("is no worse for a rebuilding of the due index that fails half-way", async () => {
      const { database, store } = await withZeroedLeaf("parlour_due", "ASC", 3);
      const exec = database.exec.bind(database);
      const failingDisk = vi.spyOn(database, "exec").mockImplementation((sql) => {
        const [before = "", after] = sql.split("CREATE INDEX");
        exec(before);
        if (after === undefined) return;
        exec("SELECT 1 FROM parlour LIMIT 1");
        throw new Error("disk I/O error");
      });
      await failureOf(store.due("turn", 9, 1000));
      failingDisk.mockRestore();
      await put(store, "new", "", { queue: "clean-up", at: 1 });
      const indexed =
        "SELECT key FROM parlour INDEXED BY parlour_due WHERE due_queue = 'clean-up' AND due_at = 1";
      expect(database.prepare(indexed).get()).toMatchObject({ key: "new" });
    });

    it.each(["a look at what is due", "a write"])(
      "costs nothing in the due index, met by %s",
      async (first) => {
        const { path, store } = await withZeroedLeaf("parlour_due", "ASC", 3);
        if (first === "a write") expect(await failing(KEYS, (key) => rewrite(store, key))).toEqual([]);
        expect((await store.due("turn", 9, 1000)).entries.map(({ key }) => key)).toEqual(KEYS);
        await store.close();
        const { database } = await openFile(path);
        expect(database.prepare("PRAGMA integrity_check").get()).toMatchObject({ integrity_check: "ok" });
      },
    );

    it("is named at closing if it stands in the way of a scrub", async () => {
      const { path } = await withZeroedLeaf("parlour", "ASC", 99);
      copyFileSync(path, `${path}.copy`);
      const store = await openStore(`sqlite://${path}.copy`);
      await store.scrub();
      expect((await failureOf(store.close())).message).toMatch(
        /^Deleted rows could not be scrubbed.*malformed\.$/,
      );
    });
  },
  ["sqlite"],
);

describeStores(
  "a scrub",
  (stores) => {
    const ID = "314159265358979323";
    const filesOf = (path: string) => [path, `${path}-wal`].filter(existsSync);
    const holdsId = (path: string) => filesOf(path).some((file) => readFileSync(file).includes(ID));

    /** The id is in keys, values and the due index, among rows that grow, shrink and go. */
    async function churnedAndForgotten(isLarge = false) {
      const path = await freshFile(stores);
      const released = await openAsFirstRelease(path);
      for (const index of range(300)) {
        released.exec(`REPLACE INTO parlour VALUES ('old:${index % 40}', '${ID.repeat(index % 90)}')`);
      }
      released.exec("UPDATE parlour SET value = 'kept'");
      released.close();
      const { store } = await openFile(path);
      const keys = range(200).map((index) => (index % 5 === 0 ? `${index}:${ID}` : `${index}:other`));
      for (const at of range(10)) {
        const write = (key: string, index: number) =>
          put(store, key, key.repeat((index * at) % 70), { queue: "turn", at });
        await Promise.all(keys.map(write));
      }
      await store.transact(async (transaction) => {
        for (const key of keys) if (key.includes(ID)) transaction.delete(key);
      });
      if (isLarge) await put(store, "filler", "x".repeat(33 * 2 ** 20));
      return { path, store };
    }

    it("leaves no byte of a deleted id, and keeps the rest", async () => {
      const { path, store } = await churnedAndForgotten();
      expect(holdsId(path)).toBe(true);
      expect(await store.scrub()).toBe(true);
      expect(holdsId(path)).toBe(false);
      await store.close();
      const reopened = await openFile(path);
      expect(await reopened.store.read("old:7")).toBe("kept");
      expect((await reopened.store.due("turn", 9, 1000)).entries).toHaveLength(160);
      expect(reopened.database.prepare("PRAGMA user_version").get()).toMatchObject({ user_version: 0 });
    });

    it("waits for a reader who still holds the old pages, such as a backup", async () => {
      const { path, store } = await churnedAndForgotten();
      const reader = await openDatabase(path);
      reader.exec("BEGIN; SELECT count(*) FROM parlour");
      setTimeout(() => reader.exec("COMMIT"), 100);
      expect(await store.scrub()).toBe(true);
      expect(holdsId(path)).toBe(false);
      reader.close();
    });

    it("is left for the next close if the file is large, even after a crash", async () => {
      const { path, store } = await churnedAndForgotten(true);
      expect(await store.scrub()).toBe(false);
      // A copy of the files of an open store is what kill -9 would leave.
      const crashed = `${path}.crashed`;
      for (const file of filesOf(path)) copyFileSync(file, file.replace(path, crashed));
      expect(holdsId(crashed)).toBe(true);
      await (await openFile(crashed)).store.close();
      expect(holdsId(crashed)).toBe(false);
    });
  },
  ["sqlite"],
);

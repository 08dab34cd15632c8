import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openDatabase } from "../../src/storage/sqlite/database.js";
import { describeStores } from "../support/stores.js";
import { failureOf, put, range, rowsOf } from "./helpers.js";
import { freshFile, openAsFirstRelease, openFile } from "./sqlite-files.js";

const PAGE_BYTES = 1024;
const KEYS = range(600).map((index) => `row:${1000 + index}`);
const textOf = (key: string) => `<${key}>`.padEnd(280, ".");

describeStores(
  "a zeroed page",
  (stores) => {
    /** Zeroes a leaf of a table or index, chosen by its place among the leaves, and says which keys it held. */
    async function withZeroedLeaf(tree: string) {
      const { path, database, store } = await openFile(await freshFile(stores));
      await store.transact(async (transaction) => {
        for (const key of KEYS) transaction.set(key, textOf(key), { queue: "turn", at: 5 });
      });
      const leaf = `SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path LIMIT 3, 1`;
      const end = Reflect.get(Object(database.prepare(leaf).get(tree)), "pageno") * PAGE_BYTES;
      await store.close();
      const bytes = readFileSync(path);
      const lost = KEYS.filter((key) => bytes.subarray(end - PAGE_BYTES, end).includes(key));
      expect(lost.length).toBeGreaterThan(0);
      writeFileSync(`${path}.bad`, Buffer.from(bytes).fill(0, end - PAGE_BYTES, end));
      return { lost, ...(await openFile(`${path}.bad`)) };
    }

    it.each([
      ["the table", "parlour", (store, key) => store.read(key)],
      ["the table, in a scan", "parlour", (store) => rowsOf(store)],
      ["the table, in a write", "parlour", (store, key) => put(store, key, "new")],
      ["the index of keys", "sqlite_autoindex_parlour_1", (store, key) => store.read(key)],
      ["the due index", "parlour_due", (store) => store.due("turn", 9, 1000)],
    ])("in %s stops all writing, and says to restore a backup", async (_, tree, meet) => {
      const { path, store, lost } = await withZeroedLeaf(tree);
      const before = readFileSync(path);
      for (const call of [() => meet(store, lost[0]), () => put(store, "other", "1")]) {
        expect(await failureOf(call())).toMatchObject({
          outcome: "unsaved",
          message: expect.stringMatching(/the file is damaged.*restore a backup/),
        });
      }
      expect([await store.healthy(), await store.scrub()]).toEqual([false, false]);
      expect(await store.read(KEYS[599])).toBe(textOf(KEYS[599]));
      await store.close();
      expect(readFileSync(path).equals(before)).toBe(true);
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

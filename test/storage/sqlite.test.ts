import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { openStore } from "../../src/storage/open.js";
import { OptimisticStore } from "../../src/storage/optimistic.js";
import { openDatabase } from "../../src/storage/sqlite/database.js";
import { sqliteDriver } from "../../src/storage/sqlite/driver.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, increment, put, range, rowsOf } from "./helpers.js";

describeStores(
  "the driver",
  (stores) => {
    const freshPath = async () => (await stores.freshUrl()).slice("sqlite://".length);

    /** A store, and the very connection that it uses. */
    async function fresh() {
      const path = await freshPath();
      const database = await openDatabase(path);
      const store = new OptimisticStore(await sqliteDriver(database, 30_000), 30_000);
      onTestFinished(() => store.close());
      return { path, database, store };
    }

    it("makes the folders of a relative path", async () => {
      const path = `${await freshPath()} my #1/data/games.sqlite`;
      await put(await openForTest(`sqlite://${relative(".", path)}`), "a", "1");
      expect(existsSync(path)).toBe(true);
    });

    it("keeps :memory: apart and off the disk", async () => {
      const [one, other] = [await openForTest("sqlite://:memory:"), await openForTest("sqlite://:memory:")];
      await put(one, "a", "1");
      expect([await one.read("a"), await other.read("a"), existsSync(":memory:")]).toEqual([
        "1",
        undefined,
        false,
      ]);
    });

    it("names a file that is not a database, a path that cannot be made and a URL that is not a store's", async () => {
      const path = await freshPath();
      writeFileSync(path, "A shopping list, which must not be taken for a database.");
      const message = async (url: string) => (await failureOf(openStore(url))).message;
      expect(await message(`sqlite://${path}`)).toBe(
        `Cannot open the SQLite file ${path}: file is not a database.`,
      );
      expect(await message(`sqlite://${path}/below/it`)).toMatch(/^Cannot open the SQLite file .*ENOTDIR/);
      expect(await message("mysql://ann:hunter2@db/games")).toMatch(/^A store's URL must be (?!.*hunter2)/);
    });

    it("syncs a write-ahead log at each commit, and commits concurrent transactions together", async () => {
      const { database, store } = await fresh();
      expect(database.prepare("PRAGMA journal_mode").get()).toMatchObject({ journal_mode: "wal" });
      expect(database.prepare("PRAGMA synchronous").get()).toMatchObject({ synchronous: 2 });
      const exec = vi.spyOn(database, "exec");
      await Promise.all(range(50).map((key) => increment(store, `${key}`)));
      expect(exec.mock.calls).toEqual([["BEGIN IMMEDIATE"], ["COMMIT"]]);
    });

    it("commits the others when one body of a batch throws", async () => {
      const { store } = await fresh();
      const broken = store.transact(async (transaction) => {
        transaction.set("b", "half");
        throw new RangeError();
      });
      await Promise.all([
        put(store, "a", "1"),
        expect(broken).rejects.toThrow(RangeError),
        put(store, "c", "1"),
      ]);
      expect(await rowsOf(store)).toEqual({ a: "1", c: "1" });
    });

    it("waits for a busy database with the event loop running, and then really commits", async () => {
      const { path, database, store } = await fresh();
      const rival = await openDatabase(path);
      rival.exec("BEGIN IMMEDIATE");
      const exec = vi.spyOn(database, "exec");
      const waiting = put(store, "a", "1");
      await vi.waitUntil(() => exec.mock.calls.length > 3, 10_000);
      rival.exec("COMMIT");
      await waiting;
      await put(store, "b", "2");
      expect(rival.prepare("SELECT value FROM parlour").all()).toEqual([{ value: "1" }, { value: "2" }]);
      rival.close();
    });

    it("saves no part of a batch when it is full, and resumes when it is not", async () => {
      const { path, database, store } = await fresh();
      await put(store, "old", "kept");
      database.exec("PRAGMA max_page_count = 8");
      const tooBig = store.transact(async (transaction) => {
        transaction.delete("old");
        transaction.set("a", "x".repeat(100_000));
      });
      const sawIt = store.transact((transaction) => transaction.get("a"));
      for (const failure of await Promise.all([tooBig, sawIt].map(failureOf))) {
        expect(failure).toMatchObject({
          outcome: "unsaved",
          message: expect.stringContaining("disk is full"),
        });
      }
      expect(await rowsOf(store)).toEqual({ old: "kept" });
      database.exec("PRAGMA max_page_count = 1000");
      await put(store, "a", "x".repeat(100_000));
      expect(await (await openForTest(`sqlite://${path}`)).read("a")).toHaveLength(100_000);
    });

    it("never passes a failed read off as a missing row", async () => {
      const { database, store } = await fresh();
      await put(store, "a", "1");
      database.exec("ALTER TABLE parlour RENAME TO elsewhere");
      const calls = [
        put(store, "b", "1"),
        increment(store, "a"),
        put(store, "c", "1"),
        store.read("a"),
        rowsOf(store),
      ];
      for (const { outcome } of await Promise.all(calls.map(failureOf))) expect(outcome).toBe("unsaved");
      expect(await store.healthy()).toBe(false);
      database.exec("ALTER TABLE elsewhere RENAME TO parlour");
      expect(await increment(store, "a")).toBe(2);
      expect(await rowsOf(store)).toEqual({ a: "2" });
    });

    it("answers for the right row after a failed read", async () => {
      const { database, store } = await fresh();
      database.exec(`ALTER TABLE parlour RENAME TO kept; INSERT INTO kept VALUES ('bad', '{'), ('good', '1');
        CREATE VIEW parlour AS SELECT key, json(value) AS value FROM kept`);
      await failureOf(store.read("bad"));
      expect(await store.read("good")).toBe("1");
      await failureOf(store.read("bad"));
      database.exec("DELETE FROM kept WHERE key = 'bad'");
      expect(await store.read("good")).toBe("1");
    });

    it.each(["INSERT", "DELETE"])("writes the right row after a failed %s", async (verb) => {
      const { database, store } = await fresh();
      const write = (key: string) =>
        store.transact(async (transaction) =>
          verb === "INSERT" ? transaction.set(key, "new") : transaction.delete(key),
        );
      database.exec(`INSERT INTO parlour VALUES ('a', 'old'), ('b', 'old'); CREATE TABLE fault AS SELECT '{' AS text;
        CREATE TRIGGER fail BEFORE ${verb} ON parlour BEGIN SELECT json(text) FROM fault; END`);
      await failureOf(write("a"));
      database.exec("DELETE FROM fault");
      await write("b");
      expect(await rowsOf(store)).toEqual({ a: "old", b: verb === "INSERT" ? "new" : undefined });
    });

    it("refuses another row's value", async () => {
      const { database, store } = await fresh();
      database.exec(`DROP TABLE parlour; CREATE TABLE parlour (key TEXT COLLATE NOCASE PRIMARY KEY, value TEXT);
        INSERT INTO parlour VALUES ('A', 'not yours')`);
      expect((await failureOf(store.read("a"))).message).toContain("another row");
    });

    it("reads a row of damaged bytes as text, so that it can be set aside", async () => {
      const { database, store } = await fresh();
      database.exec("INSERT INTO parlour VALUES ('blob', x'7bff'), ('text', CAST(x'7bff' AS TEXT))");
      expect([await store.read("blob"), await store.read("text")]).toEqual(["{\uFFFD", "{\uFFFD"]);
      expect(await rowsOf(store)).toEqual({ blob: "{\uFFFD", text: "{\uFFFD" });
    });

    it("leaves everything in the one file when closed", async () => {
      const { path, store } = await fresh();
      await put(store, "a", "1");
      await store.close();
      copyFileSync(path, `${path}.copy`);
      expect(await (await openForTest(`sqlite://${path}.copy`)).read("a")).toBe("1");
    });
  },
  ["sqlite"],
);

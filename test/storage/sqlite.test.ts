import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Keyv } from "keyv";
import { expect, it, vi } from "vitest";
import { openStore } from "../../src/storage/open.js";
import { openDatabase } from "../../src/storage/sqlite/database.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, increment, put, range, rowsOf } from "./helpers.js";
import { descriptorOf, freshFile, openAsFirstRelease, openFile, reopen } from "./sqlite-files.js";

describeStores(
  "the driver",
  (stores) => {
    const freshPath = () => freshFile(stores);
    const fresh = async () => openFile(await freshPath());

    it("makes the folders of a relative path", async () => {
      const path = `${await freshPath()} my #1 100%25?é/data/games.sqlite`;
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
        `Cannot open the SQLite file ${path}: file is not a database, so check the path and its disk.`,
      );
      expect(await message(`sqlite://${path}/below/it`)).toMatch(
        /^Cannot open the SQLite file .* is not a folder, so /,
      );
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

    it("reads, writes, deletes and lists rows through keyv, and writes only inside a transaction", async () => {
      const { database, store } = await fresh();
      const calls: string[] = [];
      const note = (target, name) => {
        const real = target[name];
        vi.spyOn(target, name).mockImplementation(function (first, ...rest) {
          calls.push(name === "exec" ? first : `${name} ${JSON.stringify(first)}`);
          return real.call(this, first, ...rest);
        });
      };
      for (const name of ["getMany", "set", "delete"]) note(Keyv.prototype, name);
      note(database, "exec");
      await store.transact(async (transaction) => {
        transaction.set("b", `${await transaction.get("a")}`);
        transaction.delete("a");
      });
      expect(calls).toEqual([
        'getMany ["a"]',
        "BEGIN IMMEDIATE",
        'getMany ["a"]',
        'set "b"',
        'delete "a"',
        "COMMIT",
      ]);
      const listed = vi.spyOn(Keyv.prototype, "deserializeData");
      await rowsOf(store);
      expect(listed).toHaveBeenCalledOnce();
    });

    it("hears of a read that the system refuses, and does not take it for a page", async () => {
      const { path, database, store } = await fresh();
      await put(store, "a", "1");
      database.exec("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA shrink_memory");
      const descriptor = descriptorOf(path);
      reopen(descriptor, path, "a");
      const { message } = await failureOf(store.read("a"));
      reopen(descriptor, path, "r+");
      expect([message, await store.read("a")]).toEqual(["The store failed: disk I/O error.", "1"]);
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
      expect(rival.prepare("SELECT group_concat(value) AS saved FROM parlour").get()).toMatchObject({
        saved: "1,2",
      });
      rival.close();
    });

    it("gives up on a busy database at the deadline, and does not write once it is free", async () => {
      const { path, database } = await fresh();
      const hasty = await openForTest(`sqlite://${path}`, { deadlineMs: 300 });
      database.exec("BEGIN IMMEDIATE");
      const { outcome } = await failureOf(put(hasty, "a", "late"));
      database.exec("COMMIT");
      await vi.waitFor(() => put(hasty, "b", "1"), 20_000);
      expect([outcome, await rowsOf(hasty)]).toEqual(["unsaved", { b: "1" }]);
    });

    it("saves no part of a transaction when it is full, and resumes when it is not", async () => {
      const { path, database, store } = await fresh();
      await put(store, "old", "kept");
      database.exec("PRAGMA max_page_count = 20");
      const tooBig = store.transact(async (transaction) => {
        transaction.delete("old");
        transaction.set("a", "x".repeat(100_000));
      });
      const [failure] = await Promise.all([failureOf(tooBig), put(store, "small", "fits")]);
      expect(failure).toMatchObject({ outcome: "unsaved", message: expect.stringContaining("disk is full") });
      expect(await rowsOf(store)).toEqual({ old: "kept", small: "fits" });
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
      database.exec(`ALTER TABLE parlour RENAME TO kept; INSERT INTO kept (key, value) VALUES ('bad', '{'), ('good', '1');
        CREATE VIEW parlour AS SELECT key, json(value) AS value, due_queue, due_at FROM kept`);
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
      database.exec(`INSERT INTO parlour (key, value) VALUES ('a', 'old'), ('b', 'old'); CREATE TABLE fault AS SELECT '{' AS text;
        CREATE TRIGGER fail BEFORE ${verb} ON parlour BEGIN SELECT json(text) FROM fault; END`);
      await failureOf(write("a"));
      database.exec("DELETE FROM fault");
      await write("b");
      expect(await rowsOf(store)).toEqual({ a: "old", b: verb === "INSERT" ? "new" : undefined });
    });

    it("fails a call once when any one of its statements fails, and is none the worse", async () => {
      const { database, store } = await fresh();
      let untilFailure = 0;
      const disk = () => {
        if (--untilFailure === 0) throw new Error("disk I/O error");
      };
      const [exec, prepare] = [database.exec.bind(database), database.prepare.bind(database)];
      vi.spyOn(database, "exec").mockImplementation((sql) => [disk(), exec(sql)]);
      vi.spyOn(database, "prepare").mockImplementation((sql) => {
        const statement = prepare(sql);
        return {
          get: (...values) => [disk(), statement.get(...values)][1],
          run: (...values) => [disk(), statement.run(...values)][1],
        };
      });
      const move = (from: string, to: string) =>
        store.transact(async (transaction) => {
          transaction.set(to, `${await transaction.get(from)}`, { queue: "turn", at: 5 });
          transaction.delete(from);
        });
      await put(store, "a", "game", { queue: "turn", at: 5 });
      const calls = [
        [1, () => store.read("a")],
        [1, () => store.due("turn", 5, 5)],
        [6, () => move("a", "b")],
      ] as const;
      for (const [statements, call] of calls) {
        for (const statement of range(statements)) {
          untilFailure = statement + 1;
          expect((await failureOf(call())).message).toBe("The store failed: disk I/O error.");
          expect(await rowsOf(store)).toEqual({ a: "game" });
          expect((await store.due("turn", 5, 5)).entries).toEqual([{ key: "a", at: 5 }]);
        }
        untilFailure = statements + 1;
        await call();
      }
      untilFailure = 0;
      expect(await rowsOf(store)).toEqual({ b: "game" });
    });

    it("finds what is due by searching the index alone", async () => {
      const { database, store } = await fresh();
      const prepare = vi.spyOn(database, "prepare");
      await store.due("turn", 5, 5);
      const plan = database.prepare(`EXPLAIN QUERY PLAN ${prepare.mock.lastCall?.[0]}`);
      const steps = JSON.stringify(Reflect.apply(Reflect.get(plan, "all"), plan, ["turn", 5, 5]));
      expect(steps.match(/\w+ parlour [A-Z ]*\w*|TEMP B-TREE/g)).toEqual(
        range(2).map(() => "SEARCH parlour USING COVERING INDEX parlour_due"),
      );
    });

    it("refuses another row's value", async () => {
      const { database, store } = await fresh();
      database.exec(`DROP TABLE parlour; CREATE TABLE parlour (key TEXT COLLATE NOCASE PRIMARY KEY, value TEXT, due_queue, due_at);
        INSERT INTO parlour (key, value) VALUES ('A', 'not yours')`);
      expect((await failureOf(store.read("a"))).message).toContain("another row");
    });

    it("reads a row of damaged bytes as text, and can replace it", async () => {
      const { database, store } = await fresh();
      database.exec(
        "INSERT INTO parlour (key, value) VALUES ('blob', x'7bff'), ('text', CAST(x'7bff' AS TEXT))",
      );
      expect([await store.read("blob"), await store.read("text")]).toEqual(["{\uFFFD", "{\uFFFD"]);
      expect(await rowsOf(store)).toEqual({ blob: "{\uFFFD", text: "{\uFFFD" });
      await store.transact(async (transaction) => {
        for (const key of ["blob", "text"]) transaction.set(key, `${await transaction.get(key)}}`);
      });
      expect(await rowsOf(store)).toEqual({ blob: "{\uFFFD}", text: "{\uFFFD}" });
    });

    it("calls a write unknown when the commit itself fails", async () => {
      const { database, store } = await fresh();
      const exec = database.exec.bind(database);
      const failing = vi.spyOn(database, "exec").mockImplementation((sql) => {
        if (sql === "COMMIT") throw new Error("disk I/O error");
        exec(sql);
      });
      expect((await failureOf(put(store, "a", "1"))).outcome).toBe("unknown");
      failing.mockRestore();
      expect(await increment(store, "b")).toBe(1);
    });

    it("adds the due index to the first release's table, whole or not at all", async () => {
      const path = await freshPath();
      const database = await openAsFirstRelease(path);
      database.exec("INSERT INTO parlour VALUES ('old', 'kept'); CREATE TABLE parlour_due (obstacle)");
      await failureOf(openStore(`sqlite://${path}`));
      database.exec("INSERT INTO parlour VALUES ('two', 'columns'); DROP TABLE parlour_due; BEGIN IMMEDIATE");
      const opening = Promise.all([openFile(path), openFile(path)]);
      await sleep(50);
      database.exec("COMMIT");
      database.close();
      const [one, other] = await opening;
      await put(one.store, "a", "1", { queue: "turn", at: 5 });
      expect(await other.store.due("turn", 4, 1)).toEqual({ entries: [], next: 5 });
      expect(await rowsOf(other.store)).toEqual({ old: "kept", two: "columns", a: "1" });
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

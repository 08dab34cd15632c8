import { expect, it, vi } from "vitest";
import { openStore } from "../../src/storage/open.js";
import { DUE } from "../../src/storage/postgres/sql.js";
import { sql } from "../support/servers.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, increment, put, range, rowsOf } from "./helpers.js";

describeStores(
  "the driver",
  (stores) => {
    const alter = (url: string, change: string) =>
      sql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} ${change}`);

    it("saves no part of a transaction when one of its rows is refused, and saves the rest of its batch", async () => {
      const url = await stores.freshUrl();
      const store = await openForTest(url);
      await put(store, "old", "kept");
      await sql(url, "ALTER TABLE parlour ADD CHECK (key <> 'b')");
      const refused = store.transact(async (transaction) => {
        transaction.delete("old");
        transaction.set("a", "new");
        transaction.set("b", "new");
      });
      const [failure] = await Promise.all([failureOf(refused), put(store, "c", "1"), put(store, "d", "1")]);
      expect(failure.outcome).toBe("unsaved");
      expect(await increment(store, "a")).toBe(1);
      expect(await rowsOf(store)).toEqual({ old: "kept", a: "1", c: "1", d: "1" });
    });

    it("fails only the one whose row is refused, of those that share a turn", async () => {
      const url = await stores.freshUrl();
      const store = await openForTest(url);
      await sql(url, "ALTER TABLE parlour ADD CHECK (key <> 'player:5')");
      const join = (player: number) =>
        store.transact(async (transaction) => {
          transaction.set("players", `${(await transaction.get("players")) ?? ""}${player}`);
          transaction.set(`player:${player}`, "");
        });
      const joins = range(9).map(join);
      await Promise.all(joins.map((joining, player) => (player === 5 ? failureOf(joining) : joining)));
      expect(await store.read("players")).toBe("01234678");
    });

    it("reads but refuses writes while the database is read-only, and resumes when it is not", async () => {
      const url = await stores.freshUrl();
      const store = await openForTest(url);
      await put(store, "a", "1");
      await alter(url, "SET default_transaction_read_only = on");
      await sql(
        url,
        `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
         WHERE datname = current_database() AND application_name = 'parlour'`,
      );
      expect(await vi.waitFor(() => store.read("a"))).toBe("1");
      expect(await store.healthy()).toBe(false);
      expect(await failureOf(increment(store, "a"))).toMatchObject({
        outcome: "unsaved",
        message: expect.stringContaining("read-only"),
      });
      await alter(`${url}?options=-c%20default_transaction_read_only=off`, "RESET ALL");
      await vi.waitUntil(() => store.healthy());
      expect(await increment(store, "a")).toBe(2);
    });

    it("calls a write unknown when the commit outlasts the deadline, and lets no one in until it lands", async () => {
      const url = await stores.freshUrl();
      const store = await openForTest(url, { deadlineMs: 30_000 });
      const hasty = await vi.waitFor(() => openForTest(url, { deadlineMs: 2000 }), 30_000);
      await sql(
        url,
        `CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(2.5); RETURN NULL; END';
         CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON parlour INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION dawdle()`,
      );
      expect((await failureOf(increment(hasty, "a"))).outcome).toBe("unknown");
      expect(await increment(store, "a")).toBe(2);
    });

    it.each(["repeatable read", "serializable"])(
      "loses no update when the default isolation is %s",
      async (level) => {
        const url = await stores.freshUrl();
        await alter(url, `SET default_transaction_isolation = '${level}'`);
        const [one, other] = [await openForTest(url), await openForTest(url)];
        await Promise.all(range(20).map((index) => increment(index % 2 === 0 ? one : other, "a")));
        expect(await one.read("a")).toBe("20");
      },
    );

    it("adds the due index to the first release's table, or says what its role lacks", async () => {
      const url = await stores.freshUrl();
      await sql(
        url,
        `CREATE TABLE parlour (key TEXT COLLATE "C" PRIMARY KEY, value TEXT NOT NULL);
         INSERT INTO parlour VALUES ('old', 'kept'); CREATE ROLE guest LOGIN; GRANT ALL ON parlour TO guest`,
      );
      const asGuest = url.replace("parlour@", "guest@");
      expect((await failureOf(openStore(asGuest))).message).toMatch(
        /^Cannot open .*: this role may not create or alter the table public.parlour .*, so start once as a role that/,
      );
      await Promise.all(range(4).map(() => openForTest(url)));
      const store = await openForTest(asGuest);
      await put(store, "a", "1", { queue: "turn", at: 5 });
      expect(await store.due("turn", 4, 1)).toEqual({ entries: [], next: 5 });
      expect(await rowsOf(store)).toEqual({ old: "kept", a: "1" });
    });

    it("finds what is due by searching the index alone", async () => {
      const url = await stores.freshUrl();
      await openForTest(url);
      await sql(
        url,
        "INSERT INTO parlour SELECT at, repeat('x', 300), 'turn', at FROM generate_series(1, 5000) at",
      );
      await sql(url, "VACUUM ANALYZE parlour");
      const query = DUE.replaceAll("$1", "'turn'").replaceAll("$2", "700").replaceAll("$3", "50");
      const plan = JSON.stringify(await sql(url, `EXPLAIN ${query}`));
      expect(plan.match(/\w[\w ]* on parlour/g)).toEqual(
        range(2).map(() => "Index Only Scan using parlour_due on parlour"),
      );
    });

    it("says so when the database does not exist", async () => {
      const { message } = await failureOf(openStore(`${await stores.freshUrl()}x`));
      expect(message).toMatch(/^Cannot open PostgreSQL at [\d.:]+\/(\w+): database "\1" does not exist/);
    });
  },
  ["postgres"],
);

import { expect, it, vi } from "vitest";
import { openStore } from "../../src/storage/open.js";
import { sql } from "../support/servers.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, increment, put, range, rowsOf } from "./helpers.js";

describeStores(
  "the driver",
  (stores) => {
    const alter = (url: string, change: string) =>
      sql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} ${change}`);

    it("saves no part of a transaction when one of its rows is refused", async () => {
      const url = await stores.freshUrl();
      const store = await openForTest(url);
      await put(store, "old", "kept");
      await sql(url, "ALTER TABLE parlour ADD CHECK (key <> 'b')");
      const refused = store.transact(async (transaction) => {
        transaction.delete("old");
        transaction.set("a", "new");
        transaction.set("b", "new");
      });
      expect((await failureOf(refused)).outcome).toBe("unsaved");
      expect(await increment(store, "a")).toBe(1);
      expect(await rowsOf(store)).toEqual({ old: "kept", a: "1" });
    });

    it("reads but refuses writes while the database is read-only, and resumes when it is not", async () => {
      const url = await stores.freshUrl();
      await put(await openForTest(url), "a", "1");
      await alter(url, "SET default_transaction_read_only = on");
      const store = await openForTest(url);
      expect(await store.read("a")).toBe("1");
      expect(await failureOf(increment(store, "a"))).toMatchObject({
        outcome: "unsaved",
        message: expect.stringContaining("read-only"),
      });
      await alter(`${url}?options=-c%20default_transaction_read_only=off`, "RESET ALL");
      expect(await increment(store, "a")).toBe(2);
    });

    it("calls a write unknown when the commit outlasts the deadline, and lets no one in until it lands", async () => {
      const url = await stores.freshUrl();
      const store = await openForTest(url, { deadlineMs: 30_000 });
      await sql(
        url,
        `CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(2.5); RETURN NULL; END';
         CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON parlour INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION dawdle()`,
      );
      const hasty = await vi.waitFor(() => openForTest(url, { deadlineMs: 2000 }), 30_000);
      expect((await failureOf(increment(hasty, "a"))).outcome).toBe("unknown");
      expect(await increment(store, "a")).toBe(2);
    });

    it("loses no update when the database's default isolation is stricter", async () => {
      const url = await stores.freshUrl();
      await alter(url, "SET default_transaction_isolation = 'repeatable read'");
      const [one, other] = [await openForTest(url), await openForTest(url)];
      await Promise.all(range(20).map((index) => increment(index % 2 === 0 ? one : other, "a")));
      expect(await one.read("a")).toBe("20");
    });

    it("says so when the database does not exist", async () => {
      const { message } = await failureOf(openStore(`${await stores.freshUrl()}x`));
      expect(message).toMatch(/^Cannot open PostgreSQL at [\d.:]+: database "\w+" does not exist\.$/);
    });
  },
  ["postgres"],
);

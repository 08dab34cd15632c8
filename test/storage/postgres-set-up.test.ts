import { chmodSync } from "node:fs";
import { userInfo } from "node:os";
import pg from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { checkStore } from "../../src/storage/open.js";
import { sql } from "../support/servers.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, freshFolder, ownServer, put, range, refusalOf, rowsOf } from "./helpers.js";

describeStores(
  "setting up",
  (stores) => {
    const FIRST_TABLE = `CREATE TABLE parlour (key TEXT COLLATE "C" PRIMARY KEY, value TEXT NOT NULL)`;
    const as = (role, url) => url.replace("parlour@", `${role}:hunter2@`);
    const addRoles = (url, roles) =>
      sql(
        url,
        roles
          .map((role) => `DO $$ BEGIN CREATE ROLE ${role}; EXCEPTION WHEN duplicate_object THEN END $$`)
          .join(";"),
      );
    const mayRead = (url, role) =>
      sql(url, `SET ROLE ${role}; SELECT FROM parlour`).then(
        () => true,
        ({ message }) => (message.includes("permission denied") ? false : message),
      );

    /** A database with Supabase's defaults, whose tables are made by a role that is no superuser. */
    async function likeSupabase() {
      const url = await stores.freshUrl();
      await addRoles(url, ["anon", "authenticated", "bots", "maker LOGIN", "bot LOGIN IN ROLE bots"]);
      await sql(
        url,
        `GRANT ALL ON SCHEMA public TO maker;
         ALTER DEFAULT PRIVILEGES FOR ROLE maker IN SCHEMA public GRANT ALL ON TABLES TO anon, authenticated, bots`,
      );
      return url;
    }

    it("checks a database with no table, or the first release's, and changes nothing", async () => {
      const url = await stores.freshUrl();
      const columns = () =>
        sql(url, "SELECT column_name FROM information_schema.columns WHERE table_schema = 'public'");
      expect(await checkStore(url)).toMatch(
        /^PostgreSQL at [\d.:]+\/store\d+ will be set up at the first start$/,
      );
      expect(await columns()).toEqual([]);
      await sql(url, FIRST_TABLE);
      expect(await checkStore(url)).toMatch(/takes writes$/);
      expect([(await columns()).length, await sql(url, "TABLE parlour")]).toEqual([2, []]);
    });

    it("refuses a read-only database, before and after it has the table", async () => {
      const url = await stores.freshUrl();
      const readOnly = `${url}?options=-c%20default_transaction_read_only=on`;
      expect(await refusalOf(readOnly)).toContain("read-only transaction");
      await openForTest(url);
      expect(await refusalOf(readOnly)).toContain("read-only transaction");
    });

    it.each(["SELECT", "INSERT", "UPDATE", "DELETE"])(
      "refuses a role without %s, and is unhealthy until it is granted",
      async (right) => {
        const url = await likeSupabase();
        expect(await refusalOf(as("bot", url))).toContain("may not create or alter");
        await openForTest(url);
        await sql(url, "GRANT SELECT, INSERT, UPDATE, DELETE ON parlour TO bot");
        const store = await openForTest(as("bot", url));
        await sql(url, `REVOKE ${right} ON parlour FROM bot`);
        expect(await refusalOf(as("bot", url))).toContain("permission denied for table parlour");
        expect([(await failureOf(put(store, "a", "1"))).outcome, await store.healthy()]).toEqual([
          "unsaved",
          false,
        ]);
        await sql(url, `GRANT ${right} ON parlour TO bot`);
        expect(await store.healthy()).toBe(true);
      },
    );

    it.each([
      ["the disk is full", "disk_full"],
      ["a statement is cancelled", "query_canceled"],
      ["a trigger objects", "raise_exception"],
    ])("knows that nothing was saved when %s", async (_, code) => {
      const url = await stores.freshUrl();
      const store = await openForTest(url);
      await sql(
        url,
        `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${code}; END';
         CREATE TRIGGER refuse BEFORE INSERT ON parlour EXECUTE FUNCTION refuse()`,
      );
      expect([(await failureOf(put(store, "a", "1"))).outcome, await store.healthy()]).toEqual([
        "unsaved",
        false,
      ]);
    });

    it("closes a new table to every other role", async () => {
      const url = await likeSupabase();
      await sql(url, "ALTER DEFAULT PRIVILEGES FOR ROLE maker GRANT SELECT ON TABLES TO PUBLIC");
      await Promise.all(range(3).map(() => openForTest(as("maker", url))));
      for (const role of ["anon", "authenticated", "bot"]) expect(await mayRead(url, role), role).toBe(false);
    });

    it("closes the first release's table to the web's roles, and not to the one that the bot runs as", async () => {
      const url = await likeSupabase();
      await sql(as("maker", url), FIRST_TABLE);
      await checkStore(as("maker", url));
      expect(await mayRead(url, "anon")).toBe(true);
      await Promise.all(range(3).map(() => openForTest(as("maker", url))));
      expect([await mayRead(url, "anon"), await mayRead(url, "authenticated")]).toEqual([false, false]);
      // As a restore would.
      await sql(as("maker", url), "GRANT ALL ON parlour TO anon");
      await put(await openForTest(as("bot", url)), "a", "1");
      expect(await rowsOf(await openForTest(as("maker", url)))).toEqual({ a: "1" });
      expect(await mayRead(url, "anon")).toBe(false);
    });

    it("reaches a socket by each form of URL that psql takes", async () => {
      const folder = freshFolder();
      chmodSync(folder, 0o777);
      const url = await ownServer("postgres", { settings: { unix_socket_directories: folder } });
      const { port } = new URL(url);
      await sql(url, `CREATE DATABASE "my games"`);
      const account = userInfo().username;
      if (account !== "parlour") await sql(url, `CREATE ROLE "${account}" LOGIN SUPERUSER`);
      vi.stubEnv("PGHOST", folder).stubEnv("PGUSER", undefined);
      onTestFinished(() => vi.unstubAllEnvs());
      pg.defaults.user = undefined;
      const forms = [
        `postgresql:///my%20games?host=${folder}&port=${port}&user=parlour`,
        `postgresql://parlour:hunter2@/my%20games?host=${folder}&port=${port}&sslmode=require`,
        `postgresql://parlour@${encodeURIComponent(folder)}:${port}/my%20games`,
        `postgresql://parlour@:${port}?dbname=my%20games`,
        `postgresql://:${port}/my%20games`,
      ];
      for (const [index, form] of forms.entries()) {
        const store = await openForTest(form);
        await put(store, form, "");
        expect(Object.keys(await rowsOf(store))).toHaveLength(index + 1);
      }
      expect(await refusalOf(`postgres:///games?host=${folder}/elsewhere`)).toContain(
        `ENOENT ${folder}/elsewhere`,
      );
    });
  },
  ["postgres"],
);

import { chmodSync, chownSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@keyv/redis";
import { expect, it, onTestFinished, vi } from "vitest";
import { checkStore } from "../../src/storage/open.js";
import { freePort } from "../support/servers.js";
import { describeStores, openForTest } from "../support/stores.js";
import { failureOf, freshFolder, inChild, ownServer, put, range, refusalOf, rowsOf } from "./helpers.js";
import { freshFile, openAsFirstRelease, openFile } from "./sqlite-files.js";

describeStores("a probe", (stores) => {
  it("leaves no row, and hinders no other", async () => {
    const url = await stores.freshUrl();
    const all = await Promise.all(range(4).map(() => openForTest(url)));
    expect(await Promise.all(all.map((store) => store.healthy()))).toEqual([true, true, true, true]);
    expect(await checkStore(url)).toMatch(/^(the SQLite file|Redis at|PostgreSQL at) \S+ takes writes$/);
    expect(await rowsOf(all[0])).toEqual({});
  });
});

describeStores(
  "setting up",
  (stores) => {
    const ROOT = process.getuid() === 0;
    const NOBODY = 65534;

    /** What a check and a start say to a user who is not root. The driver is loaded while it can still be read. */
    async function refusalToUser(path) {
      const url = JSON.stringify(`sqlite://${path}`);
      const [checked, opened] = await inChild(`
        await checkStore("sqlite://:memory:");
        if (${ROOT}) process.setuid(${NOBODY});
        return [await said(checkStore(${url})), await said(openStore(${url}))];`);
      expect(checked).toBe(opened);
      return opened;
    }

    it("checks a file that is yet to be made, and one from the first release, and changes nothing", async () => {
      const folder = freshFolder();
      const path = join(folder, "data/games.sqlite");
      expect(await checkStore(`sqlite://${path}`)).toBe(
        `the SQLite file ${path} will be set up at the first start`,
      );
      expect(readdirSync(folder)).toEqual([]);
      const old = join(folder, "old.sqlite");
      (await openAsFirstRelease(old)).close();
      const bytes = readFileSync(old);
      expect(await checkStore(`sqlite://${old}`)).toContain("will be set up at the first start");
      expect(readFileSync(old)).toEqual(bytes);
    });

    it("names a folder that this user may not write to", async () => {
      const folder = freshFolder();
      chmodSync(folder, 0o755);
      mkdirSync(join(folder, "data"), ROOT ? 0o755 : 0o555);
      const step = ROOT
        ? `, which belongs to uid 0, so hand it over (chown ${NOBODY})`
        : ", so change its permissions";
      expect(await refusalToUser(join(folder, "data/games.sqlite"))).toContain(
        `this user may not write to ${folder}/data${step}`,
      );
    });

    it("names a read-only file, and leaves no log beside it to be read-only too", async () => {
      const folder = freshFolder();
      const path = join(folder, "games.sqlite");
      (await openAsFirstRelease(path)).close();
      chmodSync(path, 0o444);
      if (ROOT) for (const owned of [folder, path]) chownSync(owned, NOBODY, NOBODY);
      expect(await refusalToUser(path)).toContain(`may not write to ${path}, so change its permissions`);
      expect(readdirSync(folder)).toEqual(["games.sqlite"]);
    });

    it("names a folder or another program's file that is given as the file", async () => {
      const folder = freshFolder();
      writeFileSync(join(folder, "list"), "A shopping list, which must not be taken for a database.");
      expect(await refusalOf(`sqlite://${folder}`)).toContain("is a folder");
      expect(await refusalOf(`sqlite://${folder}/list`)).toContain("is not a database");
    });

    it("takes a disk that refuses a write as having saved nothing, and as unhealthy", async () => {
      const url = JSON.stringify(await stores.freshUrl());
      const [outcome, healthy, ...refusals] = await inChild(
        `const store = await openStore(${url});
        let outcome;
        for (let key = 0; !outcome; key++) {
          await store.transact(async (rows) => rows.set(String(key), "")).catch((error) => { outcome = error.outcome; });
        }
        return [outcome, await store.healthy(), await said(checkStore(${url})), await said(openStore(${url}))];`,
        { shell: "ulimit -f 200" },
      );
      expect([outcome, healthy]).toEqual(["unsaved", false]);
      expect(refusals).toEqual(
        range(2).map(() => expect.stringContaining("disk I/O error, so check the path and its disk")),
      );
    });

    it("is unhealthy while full, recovers with no move made, and writes once for many polls", async () => {
      const { database, store } = await openFile(await freshFile(stores));
      expect(await store.healthy()).toBe(true);
      database.exec("VACUUM; PRAGMA max_page_count = 1");
      await failureOf(put(store, "a", "x".repeat(5000)));
      expect(await store.healthy()).toBe(false);
      database.exec("PRAGMA max_page_count = 1000");
      const exec = vi.spyOn(database, "exec");
      const now = vi.spyOn(performance, "now").mockReturnValue(performance.now());
      onTestFinished(() => now.mockRestore());
      const poll = () => Promise.all(range(20).map(() => store.healthy()));
      expect(new Set([...(await poll()), ...(await poll())])).toEqual(new Set([true]));
      expect(exec.mock.calls).toEqual([["BEGIN IMMEDIATE"], ["COMMIT"]]);
      database.exec("PRAGMA query_only = ON");
      now.mockReturnValue(performance.now() + 1000);
      expect(await store.healthy()).toBe(false);
    });
  },
  ["sqlite"],
);

describeStores(
  "setting up",
  (stores) => {
    async function fresh() {
      const url = await stores.freshUrl();
      const admin = await createClient({ url }).connect();
      onTestFinished(() => admin.destroy());
      return { url, admin };
    }

    it.each([
      ["is full", "CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", /OOM.*maxmemory/],
      ["is a replica", "REPLICAOF 127.0.0.1 PORT", "REPLICAOF NO ONE", /READONLY.*replica/],
      [
        "lacks replicas",
        "CONFIG SET min-replicas-to-write 1",
        "CONFIG SET min-replicas-to-write 0",
        /NOREPLICAS/,
      ],
    ])("refuses a server that %s, and is unhealthy until that ends", async (_, fault, cure, sentence) => {
      const { url, admin } = await fresh();
      const store = await openForTest(url);
      await admin.sendCommand(fault.replace("PORT", `${await freePort()}`).split(" "));
      try {
        expect(await refusalOf(url)).toMatch(sentence);
        // Enough for several commits to be under way when the first is refused.
        const writes = range(3000).map((key) => failureOf(put(store, `${key}`, "")));
        expect(await store.healthy()).toBe(false);
        expect(new Set((await Promise.all(writes)).map(({ outcome }) => outcome))).toEqual(
          new Set(["unsaved"]),
        );
      } finally {
        await admin.sendCommand(cure.split(" "));
      }
      expect([await store.healthy(), await admin.keys("*")]).toEqual([true, []]);
    });

    it.each(["-@write", "-eval", "-del", "-zadd", "-zrem", "-hset", "-hdel"])(
      "refuses a user with %s, and leaves no key",
      async (rule) => {
        const { url, admin } = await fresh();
        await admin.aclSetUser("ann", ["reset", "on", ">hunter2", "~parlour:*", "+@all", rule]);
        expect(await refusalOf(url.replace("//", "//ann:hunter2@"))).toMatch(/NOPERM|can't run this command/);
        await vi.waitFor(async () => expect(await admin.keys("*")).toEqual([]));
      },
    );

    it("refuses a cluster, with or without its slots", async () => {
      const settings = { "cluster-enabled": "yes", "cluster-port": `${await freePort()}` };
      const url = await ownServer("redis", { settings });
      const sentence = "Redis Cluster is not supported";
      expect(await refusalOf(url)).toContain(sentence);
      const admin = await createClient({ url }).connect();
      await admin.sendCommand(["CLUSTER", "ADDSLOTSRANGE", "0", "16383"]).finally(() => admin.destroy());
      for (const database of ["/0", "/1"])
        expect(await refusalOf(url.replace(/\/0$/, database))).toContain(sentence);
    });

    it("takes valkey://, and names a database that is not there", async () => {
      const url = await stores.freshUrl();
      await put(await openForTest(url.replace("redis", "valkey")), "a", "1");
      expect(await rowsOf(await openForTest(url))).toEqual({ a: "1" });
      for (const end of ["9999", "games"])
        expect(await refusalOf(url + end)).toMatch(/DB index is out of range|Invalid pathname/);
    });
  },
  ["redis"],
);

import { chmodSync, chownSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@keyv/redis";
import { describe, expect, it, onTestFinished } from "vitest";
import { createParlour } from "../../src/library/index.js";
import { openDiscord } from "../discord/parlour.js";
import { fill, freshFolder, inChild, ownServer, put } from "../storage/helpers.js";
import { BotProcess } from "../support/discord/process.js";
import { describeStores, openForTest } from "../support/stores.js";
import { parlour } from "./run.js";

const A_GAME = "guess start\n";
const mount = async (store) => (await createParlour({ store })).close();
const doctorOn = async (STORE_URL) =>
  (await parlour(["doctor"], { cwd: freshFolder(), env: { STORE_URL } })).output.match(/^\w+ +Store .*/gm);

describeStores(
  "a server that could lose games",
  (stores) => {
    it("is refused by the bot, the terminal, the library, a copy and the doctor", async () => {
      const STORE_URL = await ownServer("redis", { settings: { appendonly: "no" } });
      const cwd = freshFolder();
      const advice = /no append-only file.*appendonly yes.*durable=true/;
      await expect(mount(STORE_URL)).rejects.toThrow(advice);
      const bot = new BotProcess((await openDiscord()).discord, { env: { STORE_URL } });
      expect([await bot.exited, bot.output]).toEqual([1, expect.stringMatching(advice)]);
      await parlour(["play"], { cwd, input: A_GAME });
      for (const args of [["play"], ["copy", "sqlite://data/parlour.sqlite", STORE_URL]]) {
        const ran = await parlour(args, { cwd, env: { STORE_URL } });
        expect(ran).toEqual({ code: 1, output: expect.stringMatching(advice) });
      }
      expect(await doctorOn(STORE_URL)).toEqual([expect.stringMatching(`^FAIL.*${advice.source}`)]);
    });

    it("is accepted with durable=true, and can be copied from without it", async () => {
      const url = await ownServer("redis", {
        settings: { appendonly: "no", "maxmemory-policy": "allkeys-lru" },
      });
      const cwd = freshFolder();
      await expect(mount(url)).rejects.toThrow(/appendonly yes and maxmemory-policy noeviction/);
      const env = { STORE_URL: `${url}?durable=true` };
      expect(await parlour(["play"], { cwd, env, input: A_GAME })).toMatchObject({ code: 0 });
      expect(await parlour(["copy", url, "sqlite://moved.sqlite"], { cwd })).toMatchObject({ code: 0 });
    });

    it("is one that evicts any key, and not one that evicts only keys that expire", async () => {
      const url = await ownServer("redis");
      const admin = await createClient({ url }).connect();
      for (const policy of ["allkeys-lru", "allkeys-lfu", "allkeys-random"]) {
        await admin.configSet("maxmemory-policy", policy);
        await expect(mount(url)).rejects.toThrow(new RegExp(`${policy}.*maxmemory-policy noeviction`));
      }
      await admin.configSet("maxmemory-policy", "volatile-lru");
      const ran = await parlour(["play"], { cwd: freshFolder(), env: { STORE_URL: url }, input: A_GAME });
      expect([ran.code, await admin.info("keyspace")]).toEqual([0, expect.stringContaining("expires=0,")]);
      admin.destroy();
    });

    it("is one that hides INFO, and not one that hides CONFIG", async () => {
      const url = await stores.freshUrl();
      const admin = await createClient({ url }).connect();
      onTestFinished(() => admin.destroy());
      const asAnn = url.replace("//", "//ann:hunter2@");
      await admin.aclSetUser("ann", ["on", ">hunter2", "~*", "+@all", "-config"]);
      await mount(asAnn);
      await admin.aclSetUser("ann", ["-info"]);
      await expect(mount(asAnn)).rejects.toThrow(/INFO does not show.*durable=true/);
      await mount(`${asAnn}?durable=true`);
    });

    it.each(["ssl=true", "tls=true", "password=hunter2", "db=3", "durable=maybe"])(
      "is never opened with %s ignored",
      async (parameter) => {
        await expect(mount(`${await stores.freshUrl()}?${parameter}`)).rejects.toThrow(
          /^(?!.*hunter2).*parameter.*rediss:/,
        );
      },
    );
  },
  ["redis"],
);

describe.each(["DATABASE_URL", "REDIS_URL"])("with a platform's %s", (name) => {
  const env = { [name]: "redis://:hunter2@127.0.0.1:1" };

  it("the default file is not created, but one that exists or is asked for works", async () => {
    const cwd = freshFolder();
    for (const command of ["play", "discord", "doctor"]) {
      const { code, output } = await parlour([command], { cwd, env });
      expect([code, output]).toEqual([1, expect.stringMatching(`${name} is set.*set STORE_URL`)]);
      expect(output).not.toContain("hunter2");
    }
    expect(readdirSync(cwd)).toEqual([]);
    const chosen = { ...env, STORE_URL: "sqlite://data/parlour.sqlite" };
    expect(await parlour(["play"], { cwd, env: chosen })).toMatchObject({ code: 0 });
    expect(await parlour(["play"], { cwd, env })).toMatchObject({ code: 0 });
  });

  it("the library does not create the default file", async () => {
    const cwd = freshFolder();
    const said = await inChild(
      `const { createParlour } = await import("${new URL("../../dist/library/index.js", import.meta.url)}");
      return said(createParlour().then(() => "opened"));`,
      { env, shell: `cd ${cwd}` },
    );
    expect([said, readdirSync(cwd)]).toEqual([expect.stringMatching(`${name} is set.*store option`), []]);
  });
});

describe("SQLite's files", () => {
  const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
  const withLogs = (path) => [path, `${path}-wal`, `${path}-shm`];

  it("are their owner's alone, as are new folders and copies", async () => {
    const cwd = freshFolder();
    const path = join(cwd, "new/data/games.sqlite");
    const STORE_URL = `sqlite://${path}`;
    await parlour(["play"], { cwd, env: { STORE_URL }, input: A_GAME });
    await parlour(["copy", STORE_URL, "sqlite://copy.sqlite"], { cwd });
    const made = ["new", "new/data", "new/data/games.sqlite", "copy.sqlite"];
    expect(made.map((name) => modeOf(join(cwd, name)))).toEqual(["700", "700", "600", "600"]);
    const mounted = await createParlour({ store: STORE_URL });
    onTestFinished(() => mounted.close());
    expect(withLogs(path).map(modeOf)).toEqual(["600", "600", "600"]);
  });

  it("are closed to others if an earlier release left them open, and their folder is left alone", async () => {
    const folder = freshFolder();
    const path = join(folder, "games.sqlite");
    await put(await openForTest(`sqlite://${path}`), "format", '{"v":2}');
    for (const file of withLogs(path)) chmodSync(file, 0o644);
    chmodSync(folder, 0o755);
    await mount(`sqlite://${path}`);
    expect([folder, ...withLogs(path)].map(modeOf)).toEqual(["755", "600", "600", "600"]);
  });

  it.runIf(process.getuid() === 0)(
    "are refused if they are another user's, who alone could close them",
    async () => {
      const folder = freshFolder();
      const path = join(folder, "games.sqlite");
      writeFileSync(path, "");
      chmodSync(path, 0o666);
      chownSync(folder, 65534, 65534);
      const said = await inChild(`
      await checkStore("sqlite://:memory:");
      process.setuid(65534);
      return [await said(checkStore("sqlite://${path}")), await said(openStore("sqlite://${path}"))];`);
      expect(said).toEqual([expect.stringContaining("chown 65534"), said[0]]);
    },
  );
});

describe("the doctor", () => {
  it("finds a corrupt row, and one that was set aside", async () => {
    const url = `sqlite://${freshFolder()}/games.sqlite`;
    const store = await openForTest(url);
    await put(store, "player:1", '{"v":2}');
    expect(await doctorOn(url)).toEqual([expect.stringMatching(/^ok/)]);
    await put(store, "player:2", '{"v":2,"str');
    await put(store, "unreadable:player:3:1000", "{");
    expect(await doctorOn(url)).toEqual([
      expect.stringMatching(/^FAIL.*corrupt rows \(1, such as player:2\).*backup/),
      expect.stringMatching(/^warn.*set aside.*\(1, such as unreadable:player:3:1000\)/),
    ]);
  });

  it.each([
    ["rows", "value 250"],
    ["keys", /row:250[^v]/],
  ])("finds a damaged page of %s in a SQLite file", async (_, text) => {
    const folder = freshFolder();
    const store = await openForTest(`sqlite://${folder}/sound.sqlite`);
    await fill(store, 500);
    await store.scrub();
    await store.close();
    const bytes = readFileSync(join(folder, "sound.sqlite"));
    const page = Math.floor(bytes.toString("latin1").search(text) / 1024) * 1024;
    writeFileSync(join(folder, "damaged.sqlite"), bytes.fill(0, page, page + 1024));
    expect(await doctorOn(`sqlite://${folder}/damaged.sqlite`)).toEqual([
      expect.stringMatching(/^FAIL.*is damaged.*backup/),
    ]);
  });

  it.each([
    [new Date().getFullYear() - 2, true],
    [new Date().getFullYear(), false],
  ])("calls time-zone rules of %i stale: %s", async (year, isStale) => {
    const cwd = freshFolder();
    writeFileSync(
      join(cwd, "tz.cjs"),
      `Object.defineProperty(process.versions, "tz", { value: "${year}a" })`,
    );
    const { output } = await parlour(["doctor"], { cwd, env: { NODE_OPTIONS: "--require ./tz.cjs" } });
    expect(new RegExp(`^warn +Node .*time-zone rules.*${year}a`, "m").test(output)).toBe(isStale);
  });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createClient } from "@keyv/redis";
import { describe, expect, it, vi } from "vitest";
import { MINUTE } from "../../src/kit/time.js";
import { parseAddress } from "../../src/storage/address.js";
import { copyStore } from "../../src/storage/copy.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { isInstalled, STORE_KINDS, sql } from "../support/servers.js";
import { describeStores, openForTest } from "../support/stores.js";
import { fill, freshFolder, ownServer, put, range, refusalOf, rowsOf } from "./helpers.js";
import { openAsFirstRelease } from "./sqlite-files.js";

const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
const FORMAT_1 = JSON.parse(readFileSync(new URL("../fixtures/v1/rows.json", import.meta.url), "utf8"));

const freshFile = () => `sqlite://${join(freshFolder(), "games.sqlite")}`;
const copy = (from, to, progress = () => {}) => copyStore(parseAddress(from), parseAddress(to), progress);

async function filled(url, rows = 450) {
  const store = await openForTest(url);
  await fill(store, rows);
  return { url, store };
}

/** Every row, and every entry of every queue, by the calls that the bot makes. */
async function everything(url) {
  const store = await openForTest(url);
  const queues = ["discord", "terminal", "cleanup", "digests", "unreadable"];
  const due = await Promise.all(queues.map((queue) => store.due(queue, Number.MAX_SAFE_INTEGER, 10_000)));
  return {
    rows: await rowsOf(store),
    due: due.flatMap(({ entries }, index) => entries.map((entry) => [queues[index], entry])),
  };
}

async function run(args, onProgress = () => {}) {
  const child = spawn(process.execPath, [MAIN, "copy", ...args], { cwd: freshFolder() });
  let [out, err] = ["", ""];
  child.stdout.on("data", (chunk) => {
    out += chunk;
  });
  child.stderr.on("data", (chunk) => {
    err += chunk;
    onProgress(err, child);
  });
  const [code] = await once(child, "close");
  return { code, out, err };
}

describe("parlour copy", () => {
  it.skipIf(!STORE_KINDS.every(isInstalled) && !process.env.REQUIRE_PROGRAMS)(
    "takes everything from SQLite to PostgreSQL to Redis to SQLite, and the games play on",
    async () => {
      const urls = [freshFile(), await ownServer("postgres"), await ownServer("redis"), freshFile()];
      const first = await openParlour({ url: urls[0] });
      const board = await first.match("445", { terms: "live" });
      await first.type(ANN, "pinch start 3 2 0 1");
      // A host that stops right after a move cannot know that the board was shown, and the next host would show it again.
      await first.pass(5_000);
      await first.host.stop();
      await first.store.transact(async (transaction) => {
        for (const at of range(450))
          transaction.set(`odd:${at}`, "", { queue: "terminal", at: 2 ** 53 - 1 - at });
        transaction.set("unreadable:é😀 $$'\\*", "{ $$ '\\u0000\n😀", { queue: "unreadable", at: 0 });
      });
      const before = await everything(urls[0]);
      expect(before.due.map(([queue]) => queue)).toContain("discord");
      for (const index of range(3)) {
        const { code, out, err } = await run(urls.slice(index, index + 2));
        expect([code, err]).toEqual([0, expect.stringMatching(/^Reading.*\nCopying.*\nChecking the copy/s)]);
        expect(out).toContain(
          `rows: ${Object.keys(before.rows).length}, of which in the due index: ${before.due.length}.`,
        );
        expect(await everything(urls[index + 1])).toEqual(before);
      }
      const [playing, waiting] = [
        await openParlour({ url: urls[2], clock: new StillClock(first.clock.now()) }),
        await openParlour({ url: urls[3], clock: new StillClock(first.clock.now()) }),
      ];
      expect((await playing.press(BEN, board, "3")).says).toContain("Moves: 4453");
      expect((await waiting.type(ANN, "pinch show")).says).toContain("[3, 2, 0, 1]");
      for (const minutes of [8, 2, 2]) await waiting.pass(minutes * MINUTE);
      await vi.waitFor(
        () => expect(waiting.announced.at(-1)?.says).toContain(`<@${BEN}> ran out of time`),
        20_000,
      );
    },
  );

  it("says what to do when interrupted, and then starts over", async () => {
    const [from, to] = [(await filled(freshFile(), 20_000)).url, freshFile()];
    const stopped = await run(
      [from, to],
      (err, child) => err.includes("Copying") && !child.killed && child.kill("SIGINT"),
    );
    expect([stopped.code, stopped.err]).toEqual([
      1,
      expect.stringMatching(/Interrupted.\n.*Run the same command/),
    ]);
    expect(await refusalOf(to)).toContain("run the same parlour copy again");
    expect(await run([from, to])).toMatchObject({ code: 0, out: expect.stringContaining("rows: 20,000,") });
  });

  it.each([
    [["a", "--help"], 0, "Usage: parlour copy FROM TO"],
    [["sqlite://a"], 2, "Give two stores"],
    [["sqlite://a", "sqlite://b", "--password=hunter2"], 2, "no options"],
    [["data/parlour.sqlite", "sqlite://b"], 2, "FROM must be sqlite://path"],
    [["sqlite://a", "mysql://ann:hunter2@db"], 2, "TO must be"],
    [["sqlite://a", "sqlite://b"], 1, "Cannot find the SQLite file a from /"],
  ])("answers %j with %i", async (args, expected, words) => {
    const { code, out, err } = await run(args);
    expect([code, expected === 0 ? out : err]).toEqual([expected, expect.stringContaining(words)]);
    expect(err).not.toMatch(/hunter2|unfinished/);
  });

  it("makes no file when the source is missing, and knows a file by another name", async () => {
    const folder = freshFolder();
    const [a, b] = [`sqlite://${folder}/a`, `sqlite://${folder}/b`];
    await expect(copy(a, b)).rejects.toThrow("Cannot find");
    expect(readdirSync(folder)).toEqual([]);
    await filled(a);
    symlinkSync(`${folder}/a`, `${folder}/b`);
    await expect(copy(a, b)).rejects.toThrow("are both");
    await expect(copy(a, "sqlite://:memory:")).rejects.toThrow("would keep nothing");
  });

  it.each([
    ["a value", (store) => put(store, "row:0", "moved")],
    ["only a deadline", (store) => put(store, "row:0", "value 0", { queue: "discord", at: 5 })],
  ])("notices when %s changes in either store meanwhile", async (_, change) => {
    const { url, store } = await filled(freshFile(), 2000);
    const to = freshFile();
    const target = await openForTest(to);
    const midway = (victim) => (stage, rows) => stage === "copying" && rows === 200 && void change(victim);
    await expect(copy(url, to, midway(target))).rejects.toThrow("differ from the 2000 that were read");
    await expect(copy(url, to, midway(store))).rejects.toThrow(
      /^Something changed .* stop every Parlour process/,
    );
  });
});

describeStores("a copy", (stores) => {
  it("refuses a target that is not empty, the same store twice and an empty source, and changes nothing", async () => {
    const [here, file] = [await filled(await stores.freshUrl(), 1), await filled(freshFile())];
    await expect(copy(file.url, here.url)).rejects.toThrow("it is not empty");
    await expect(copy(here.url, here.url)).rejects.toThrow("are both");
    const empty = await stores.freshUrl();
    await openForTest(empty);
    await expect(copy(empty, here.url)).rejects.toThrow("holds nothing");
    expect(await rowsOf(here.store)).toEqual({ "row:0": "value 0" });
  });

  it("that was cut short is neither played on nor copied, and is replaced whole", async () => {
    const [{ url: from, store }, to] = [await filled(freshFile()), await stores.freshUrl()];
    const cut = (stage) => {
      if (stage === "verifying") throw new Error("cut");
    };
    await expect(copy(from, to, cut)).rejects.toThrow("cut");
    expect(await refusalOf(to)).toContain("a copy into it has not finished");
    await expect(copy(to, freshFile())).rejects.toThrow("itself an unfinished copy");
    await store.transact(async (transaction) => transaction.delete("row:7"));
    expect(await copy(from, to)).toMatchObject({ rows: 449 });
    expect(await everything(to)).toEqual(await everything(from));
  });

  it("is made by only one of two that run at once", async () => {
    const sources = [await filled(freshFile(), 900), await filled(freshFile(), 800)];
    const to = await stores.freshUrl();
    const results = await Promise.allSettled(sources.map(({ url }) => copy(url, to)));
    const winners = sources.filter((_, index) => results[index].status === "fulfilled");
    expect(winners).toHaveLength(1);
    expect(await everything(to)).toEqual(await everything(winners[0].url));
  });

  /** Saves the rows as the first release did, and gives a look at the store's shape. */
  async function saveAsFirstRelease(url) {
    const rows = Object.entries(FORMAT_1).map(([key, row]) => [key, JSON.stringify(row)]);
    const values = rows.map(([key, row]) => `('${key}', '${row.replaceAll("'", "''")}')`);
    const insert = `INSERT INTO parlour VALUES ${values}`;
    if (stores.kind === "sqlite") {
      const database = await openAsFirstRelease(url.slice("sqlite://".length));
      database.exec(insert);
      return async () => ({ ...database.prepare("SELECT * FROM parlour").get(), _metadata: undefined });
    }
    if (stores.kind === "postgres") {
      await sql(
        url,
        `CREATE TABLE parlour (key TEXT COLLATE "C" PRIMARY KEY, value TEXT NOT NULL); ${insert}`,
      );
      return () => sql(url, "TABLE parlour");
    }
    async function ask(request) {
      const client = await createClient({ url }).connect();
      return request(client).finally(() => client.destroy());
    }
    await ask((client) => client.mSet(rows.map(([key, row]) => [`parlour::${key}`, row])));
    return () => ask((client) => client.dbSize());
  }

  it("of the first release's store leaves it as it was, and upgrades as the original does", async () => {
    const [from, to] = [await stores.freshUrl(), await stores.freshUrl()];
    const look = await saveAsFirstRelease(from);
    const before = await look();
    expect(await copy(from, to)).toMatchObject({ rows: Object.keys(FORMAT_1).length, due: 0 });
    expect(await look()).toEqual(before);
    async function upgraded(url) {
      const parlour = await openParlour({ url, clock: new StillClock(Date.UTC(2026, 11, 25, 12)) });
      await parlour.restart();
      await parlour.host.upgrade();
      const { rows, due } = await everything(url);
      const place = { channel: "200000000000000002", server: "300000000000000001" };
      const { says } = await parlour.type("100000000000000001", "connect4 drop 8", place);
      return { keys: Object.keys(rows).sort(), due, says };
    }
    const copied = await upgraded(to);
    expect(copied).toEqual(await upgraded(from));
    expect([copied.says, copied.due.length > 0]).toEqual([expect.stringContaining("Moves: 44538"), true]);
  });
});

describeStores(
  "a copy",
  (stores) => {
    it("reads a database that takes no writes, and names a row that PostgreSQL cannot hold", async () => {
      const { url } = await filled(await stores.freshUrl());
      const file = freshFile();
      await copy(`${url}?options=-c%20default_transaction_read_only=on`, file);
      await put(await openForTest(file), "row:9", "\0");
      await expect(copy(file, await stores.freshUrl())).rejects.toThrow("its row row:9 is damaged");
    });
  },
  ["postgres"],
);

describeStores(
  "a copy",
  (stores) => {
    it("reads a server that is full, and says so of a target", async () => {
      const { url } = await filled(await stores.freshUrl());
      const [admin, file] = [await createClient({ url }).connect(), freshFile()];
      await admin.configSet("maxmemory", "1").finally(() => admin.destroy());
      expect(await copy(url, file)).toMatchObject({ rows: 450 });
      await expect(copy(file, await stores.freshUrl())).rejects.toThrow(/^Cannot write to Redis .*maxmemory/);
    });
  },
  ["redis"],
);

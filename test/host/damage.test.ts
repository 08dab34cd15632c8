import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { MINUTE } from "../../src/kit/time.js";
import { openDatabase } from "../../src/storage/sqlite/database.js";
import { range } from "../storage/helpers.js";
import { freshFile, openAsFirstRelease, openFile } from "../storage/sqlite-files.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { rowWith } from "../support/rows.js";
import { describeStores } from "../support/stores.js";

const PAGE_BYTES = 1024;
const TABLE = "parlour";
const KEY_INDEX = "sqlite_autoindex_parlour_1";
/** Enough that no tree is a single page, and a row of interest has a page that few others share. */
const filler = (name) => range(200).map((index) => [`${name}:${index}`, "x".repeat(400)]);

/** Opens a copy of the file in which the leaves that hold that text are zeroed. */
async function withZeroed(path, tree, text) {
  const database = await openDatabase(path);
  database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  const leaves = "SELECT json_group_array(pageno) AS pages FROM dbstat WHERE name = ? AND pagetype = 'leaf'";
  const bytes = readFileSync(path);
  const pages = JSON.parse(database.prepare(leaves).get(tree).pages)
    .map((page) => bytes.subarray((page - 1) * PAGE_BYTES, page * PAGE_BYTES))
    .filter((page) => page.includes(text));
  expect(pages).toHaveLength(1);
  pages[0].fill(0);
  database.close();
  writeFileSync(`${path}.bad`, bytes);
  return openFile(`${path}.bad`);
}

const fill = (store, rows) =>
  store.transact(async (transaction) => {
    for (const [key, value] of rows) transaction.set(key, value);
  });

describeStores(
  "a zeroed page",
  (stores) => {
    it("in a file from 1.0 does not stop its upgrade, and its due index works", async () => {
      const path = await freshFile(stores);
      const old = await openAsFirstRelease(path);
      for (const row of filler("other")) old.prepare("INSERT INTO parlour VALUES (?, ?)").run(...row);
      const { store, database } = await withZeroed(path, TABLE, "other:100x");
      old.close();
      const parlour = await openParlour({ store });
      await parlour.host.upgrade();
      await parlour.match("44");
      expect((await store.due("discord", Number.MAX_SAFE_INTEGER, 9)).entries).toHaveLength(1);
      const names = database
        .prepare("SELECT group_concat(DISTINCT tbl_name) AS names FROM sqlite_schema")
        .get();
      expect(names.names).toBe(TABLE);
    });

    it.each([
      [TABLE, 'format{"v"'],
      [KEY_INDEX, "format"],
    ])("of %s that holds the format's mark does not stop a start", async (tree, text) => {
      const { path, store } = await openFile(await freshFile(stores));
      await fill(store, [...filler("for"), ["format", '{"v":2}'], ...filler("i")]);
      const damaged = await withZeroed(path, tree, text);
      const parlour = await openParlour(damaged);
      await parlour.host.upgrade();
      expect(await damaged.store.healthy()).toBe(true);
      expect((await parlour.type(ANN, "pinch start 3 2 0 1")).board).toBe(true);
    });

    it("is no outage, so it stops nobody else's clock", async () => {
      const { path, store } = await openFile(await freshFile(stores));
      await fill(store, [...filler("a"), [`player:${CAT}`, '{"v":2}'], ...filler("z")]);
      const parlour = await openParlour(await withZeroed(path, TABLE, `player:${CAT}`));
      await parlour.match("44");
      for (let minute = 0; minute < 11; minute++) {
        expect((await parlour.type(CAT, "pinch show")).says).toContain("storage");
        await parlour.pass(MINUTE);
      }
      expect(parlour.announced.at(-1).says).toContain(`<@${BEN}> wins`);
    });
  },
  ["sqlite"],
);

it("a server's corrupt settings cost no record of a later season", async () => {
  const parlour = await openParlour();
  const admin = { admin: true };
  await parlour.press(
    ANN,
    await parlour.type(ANN, "parlour reset connect4", admin),
    "Start a new season",
    admin,
  );
  await parlour.match("1212121");
  const { key, row: settings } = await rowWith(parlour.store, /^(?!.*"tallies").*"seasons":/);
  await parlour.write(key, settings.slice(0, -3));
  await parlour.type(ANN, "pinch start daily").then(() => parlour.type(ANN, "pinch quit"));
  await parlour.write(key, settings);
  expect((await parlour.type(ANN, "parlour stats")).says).toContain("1 won");
});

import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openDatabase } from "../../src/storage/sqlite/database.js";
import { range } from "../storage/helpers.js";
import { freshFile, openFile } from "../storage/sqlite-files.js";
import { ANN, CAT, openParlour } from "../support/parlour.js";
import { rowWith } from "../support/rows.js";
import { describeStores } from "../support/stores.js";

const PAGE_BYTES = 1024;
const TABLE = "parlour";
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
    it("stops all play, and the log says to restore a backup", async () => {
      const { path, store } = await openFile(await freshFile(stores));
      await fill(store, [...filler("a"), [`player:${CAT}`, '{"v":2}'], ...filler("z")]);
      await (await openParlour({ store })).host.stop();
      const parlour = await openParlour(await withZeroed(path, TABLE, `player:${CAT}`));
      const board = await parlour.match("44");
      expect((await parlour.type(CAT, "pinch show")).says).toContain("can't save anything");
      expect((await parlour.press(ANN, board, "3")).says).toContain("can't save anything");
      expect(JSON.stringify(parlour.logged)).toContain("restore a backup");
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
  await parlour
    .type(ANN, "pinch start daily")
    .then(() => parlour.type(ANN, "pinch quit", { scripted: true }));
  await parlour.write(key, settings);
  expect((await parlour.type(ANN, "parlour stats")).says).toContain("1 won");
});

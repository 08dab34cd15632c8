import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { workerThreads } from "../../src/host/workers.js";
import { ANN, openParlour } from "../support/parlour.js";

it("loses no game to a thread that dies in the middle of a job", async () => {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const worker = join(folder, "dies-once.mjs");
  writeFileSync(
    worker,
    `import { existsSync, writeFileSync } from "node:fs";
     import think from ${JSON.stringify(new URL("../../dist/host/worker.js", import.meta.url))};
     const mark = new URL("died", import.meta.url);
     export default (task) => {
       if (existsSync(mark)) return think(task);
       writeFileSync(mark, "");
       process.exit(1);
     };`,
  );
  const parlour = await openParlour({ workers: workerThreads(() => {}, worker) });
  await parlour.type(ANN, "connect4 computer perfect computer");
  await parlour.pass(0);
  expect(parlour.logged).toMatchObject([{ msg: expect.stringContaining("A worker failed") }]);
  expect(parlour.announced).toMatchObject([{ says: expect.stringContaining("Moves: 4") }]);
});

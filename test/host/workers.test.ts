import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { connect4 } from "../../src/commands/connect4.js";
import { workerThreads } from "../../src/host/background/workers.js";
import { ANN, openParlour } from "../support/parlour.js";

it("loses no game to a thread that dies in the middle of a job", async () => {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const worker = join(folder, "dies-once.mjs");
  writeFileSync(
    worker,
    `import { existsSync, writeFileSync } from "node:fs";
     import think from ${JSON.stringify(new URL("../../dist/games/connect4/worker.js", import.meta.url))};
     const mark = new URL("died", import.meta.url);
     export default (job) => {
       if (existsSync(mark)) return think(job);
       writeFileSync(mark, "");
       process.exit(1);
     };`,
  );
  const parlour = await openParlour({
    games: [{ ...connect4, game: { ...connect4.game, worker: pathToFileURL(worker) } }],
    workers: workerThreads(() => {}),
  });
  await parlour.type(ANN, "connect4 computer perfect computer");
  await parlour.pass(0);
  expect(parlour.logged).toMatchObject([{ msg: expect.stringContaining("A worker failed") }]);
  expect(parlour.announced).toMatchObject([{ says: expect.stringContaining("Moves: 4") }]);
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startRunner } from "../../scripts/book/run.js";
import { nextPly } from "../../scripts/book/tree.js";

it("merges transpositions and mirror images, and drops finished games", () => {
  const one = nextPly([""]);
  const two = nextPly(one);
  expect([one.length, two.length, nextPly(two).length]).toEqual([4, 25, 121]);
  expect(nextPly(["121212"])).toHaveLength(6);
  expect(nextPly(["1212121"])).toEqual([]);
});

it("carries on from a journal that was cut off in the middle of a line", async () => {
  const folder = mkdtempSync(join(tmpdir(), "parlour-book-"));
  const runner = startRunner(folder, 1);
  onTestFinished(() => {
    runner.stop();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, "move.txt"), " 4 1\n121212 1 1");
  const answers = await runner.run("move", ["", "121212"]);
  expect([...answers]).toEqual([
    ["", [4, 1]],
    ["121212", [1, 18]],
  ]);
  expect(readFileSync(join(folder, "move.txt"), "utf8")).toBe(" 4 1\n121212 1 18\n");
});

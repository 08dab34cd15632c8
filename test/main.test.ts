import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import manifest from "../package.json" with { type: "json" };

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

function inEmptyFolder() {
  const cwd = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const run = (args, input = "") =>
    spawnSync(process.execPath, [MAIN, ...args], { cwd, input, encoding: "utf8", env: {} });
  return { cwd, run };
}

describe("the parlour command", () => {
  it("says how to set a token, then plays in the terminal, saving to a folder that it makes", () => {
    const { cwd, run } = inEmptyFolder();
    const first = run([], "pinch start 3 2 0 1\nconnect4 computer perfect computer\n");
    expect(first).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringMatching(/DISCORD_TOKEN.*\[3, 2, 0, 1\].*Moves: 4\n/s),
    });
    expect(existsSync(join(cwd, "data/parlour.sqlite"))).toBe(true);
    expect(run(["play"], "pinch up 3\n").stdout).toContain("[3, 3, 2, 2]");
  });

  it("fails in one sentence when asked for Discord without a token", () => {
    expect(inEmptyFolder().run(["discord"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^[^\n]*DISCORD_TOKEN[^\n]*\.\n$/),
    });
  });

  it("fails in one sentence that names a wrong setting", () => {
    const { cwd, run } = inEmptyFolder();
    writeFileSync(join(cwd, ".env"), "HEALTH_PORT=eighty\n");
    expect(run(["play"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^HEALTH_PORT [^\n]*\n$/),
    });
  });

  it.each([
    ["help", 0, "parlour discord"],
    ["--help", 0, "parlour discord"],
    ["paly --fast -h", 0, "parlour discord"],
    ["play help", 0, "parlour discord"],
    ["solve a b -h", 0, "Usage: parlour solve"],
    ["-v", 0, manifest.version],
    ["--version --help", 0, manifest.version],
    ["paly", 2, '"paly"'],
    ["play now", 2, '"now"'],
    ["discord --shards=2", 2, '"--shards=2"'],
  ])("answers %s with exit code %i", (line, status, said) => {
    expect(inEmptyFolder().run(line.split(" "))).toMatchObject({
      status,
      [status === 0 ? "stdout" : "stderr"]: expect.stringContaining(said),
    });
  });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { hasInput, patienceIn } from "../../src/cli/first-input.js";
import { nearMisses } from "../../src/cli/missing-token.js";

function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "parlour-token-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries<string>(files)) writeFileSync(join(folder, name), content);
  return folder;
}

describe("a near miss of the token", () => {
  it.each([".env.txt", "env", "env.txt", ".env.local", "bot.env", ".env.example"])(
    "may be the file %s",
    (name) => {
      const folder = folderWith({ [name]: "DISCORD_TOKEN=hunter2" });
      expect(nearMisses({}, folder, folder)).toEqual([`the file ${name}`]);
    },
  );

  it.each(["TOKEN", "BOT_TOKEN", "DISCORD_BOT_TOKEN", "DISCORD_KEY"])("may be the variable %s", (name) => {
    const folder = folderWith({ ".env": `${name}=hunter2` });
    expect(nearMisses({ [name]: "hunter2" }, folder, folder)).toEqual([
      `${name} in the environment`,
      `${name} in .env`,
    ]);
  });

  it("may be the .env of Parlour's own folder", () => {
    const own = folderWith({ ".env": "DISCORD_TOKEN=hunter2" });
    expect(nearMisses({}, folderWith(), own)).toEqual([`${join(own, ".env")} in another folder`]);
  });

  it("is not the blank example, a Python environment, a blank or another service's token", () => {
    const example = readFileSync(".env.example", "utf8");
    const folder = folderWith({
      ".env.example": example,
      ".env": example,
      ".envrc": "",
      "environment.yml": "",
    });
    mkdirSync(join(folder, "env"));
    expect(nearMisses({ GITHUB_TOKEN: "x", TOKEN: " " }, folder, folder)).toEqual([]);
  });
});

describe("with no token and no terminal", () => {
  function launch(args, stdin, env = {}) {
    const cwd = folderWith({ ".env.txt": "DISCORD_TOKEN=hunter2" });
    const child = spawn(process.execPath, [resolve("dist/main.js"), ...args], {
      cwd,
      env: { TOKEN: "hunter2", ...env },
      stdio: [stdin, "pipe", "pipe"],
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    return { cwd, child, status: once(child, "exit").then(([code]) => code) };
  }

  it.each([
    ["parlour stops on an empty input", [], "ignore", {}],
    ["parlour stops on pm2's silent pipe", [], "pipe", { pm_id: "0" }],
    ["parlour discord stops", ["discord"], "pipe", {}],
  ])("%s, naming the folder and the near misses", async (_, args, stdin, env) => {
    const { cwd, child, status } = launch(args, stdin, env);
    const said = await text(child.stderr);
    expect(said).toMatch(/^There is no bot token.*TOKEN in the environment.*the file \.env\.txt.*\.\n$/);
    expect(said).toContain(cwd);
    expect(said).not.toContain("hunter2");
    expect(await status).toBe(1);
    expect(readdirSync(cwd)).toEqual([".env.txt"]);
  });

  it("a script that is slow to begin is reminded, and plays with the same output", async () => {
    const [quick, slow] = [launch([], "pipe"), launch([], "pipe")];
    const outputs = [quick, slow].map(({ child }) => text(child.stdout));
    quick.child.stdin.end("pinch start 3 2 0 1\n");
    expect(String(await once(slow.child.stderr, "data"))).toContain(slow.cwd);
    slow.child.stdin.end("pinch start 3 2 0 1\n");
    expect(await outputs[0]).toContain("[3, 2, 0, 1]");
    expect(await outputs[1]).toBe(await outputs[0]);
    expect([await quick.status, await slow.status]).toEqual([0, 0]);
  });

  it("a silent pipe is given up after half a minute", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const [remind, settled] = [vi.fn(), vi.fn()];
    void hasInput(new PassThrough(), patienceIn({}), remind).then(settled);
    await vi.advanceTimersByTimeAsync(29_999);
    expect([remind.mock.calls, settled.mock.calls]).toEqual([[[]], []]);
    await vi.advanceTimersByTimeAsync(1);
    expect(settled).toHaveBeenCalledWith(false);
  });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";

function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "parlour-token-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries<string>(files)) writeFileSync(join(folder, name), content);
  return folder;
}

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
  ])("%s, naming the folder", async (_, args, stdin, env) => {
    const { cwd, child, status } = launch(args, stdin, env);
    const said = await text(child.stderr);
    expect(said).toMatch(/^There is no bot token.*DISCORD_TOKEN=.*not \.env\.txt.*\.\n$/);
    expect(said).toContain(cwd);
    expect(said).not.toContain("hunter2");
    expect(await status).toBe(1);
    expect(readdirSync(cwd)).toEqual([".env.txt"]);
  });

  it("a script that sends nothing until the greeting still plays", async () => {
    const { child, status } = launch([], "pipe");
    expect(String(await once(child.stdout, "data"))).toContain("Playing in the terminal");
    child.stdin.end("pinch start 3 2 0 1\n");
    expect(await text(child.stdout)).toContain("[3, 2, 0, 1]");
    expect(await status).toBe(0);
  });

  it("a script in an unknown encoding is refused with the cause", async () => {
    const { child, status } = launch([], "pipe");
    child.stdin.end("pinch start 3 2 0 1\n", "utf16le");
    expect(await text(child.stderr)).toBe("The input has a mixed or unknown encoding: save it as UTF-8.\n");
    expect(await status).toBe(1);
  });
});

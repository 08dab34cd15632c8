import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };

/** Stands in for npm: notes its command, eats stdin, and leaves what an install or a build would. */
const NPM = `#!/bin/sh
echo "$1" >> calls; cat > /dev/null; echo "npm's chatter"
if [ "$1" = install ]; then cp -r packages/. node_modules; exit; fi
grep -q broken src/main.ts && exit 1
mkdir -p dist && cp src/main.ts dist/main.js && npm_lifecycle_event=postbuild "${process.execPath}" scripts/ready.js
`;

function freshClone() {
  const root = mkdtempSync(join(tmpdir(), "parlour-ready-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const remove = (path: string) => rmSync(join(root, path), { recursive: true, force: true });
  const write = (path: string, content: string | object) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content), {
      mode: 0o755,
    });
  };
  write("package.json", {
    ...manifest,
    dependencies: { library: "1" },
    peerDependencies: { peer: "1" },
    devDependencies: { tool: "1" },
  });
  for (const name of ["library", "peer", "tool"])
    write(`packages/${name}/package.json`, { version: "1.0.0" });
  for (const source of ["src/main.ts", "kernel/index.ts"]) write(source, "");
  write("bin/npm", NPM);
  for (const script of ["index.js", "scripts/ready.js"]) cpSync(script, join(root, script));

  /** Runs the script as npm would, and then `cat`, in place of the game. */
  function ready(event = "prestart", settings = {}) {
    remove("calls");
    const env = { PATH: `${root}/bin:${process.env.PATH}`, npm_lifecycle_event: event, ...settings };
    const command = `"${process.execPath}" scripts/ready.js && cat`;
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: root,
      env,
      shell: true,
      input: "up 3",
      encoding: "utf8",
    });
    const calls = existsSync(join(root, "calls"))
      ? readFileSync(join(root, "calls"), "utf8").trim().split("\n")
      : [];
    return { status, stdout, stderr, calls };
  }
  return { root, ready, write, remove };
}

describe.skipIf(process.platform === "win32")("getting ready", () => {
  it("installs and builds once, leaving stdin and stdout to the game", () => {
    const { ready } = freshClone();
    expect(ready()).toMatchObject({ status: 0, stdout: "up 3", calls: ["install", "run"] });
    expect(ready()).toEqual({ status: 0, stdout: "up 3", stderr: "", calls: [] });
  });

  it("installs a peer dependency that is missing", () => {
    const { ready, remove } = freshClone();
    ready();
    remove("node_modules/peer");
    expect(ready().calls).toEqual(["install"]);
  });

  it("builds again when a source changes, and installs again when the lock file does", () => {
    const { ready, write } = freshClone();
    ready();
    write("kernel/index.ts", "changed");
    expect(ready().calls).toEqual(["run"]);
    write("package-lock.json", { packages: { "node_modules/library": { version: "1.1.0" } } });
    expect(ready().calls).toEqual(["install"]);
  });

  it("shows a failed build's output, and does not take it for done", () => {
    const { ready, write } = freshClone();
    write("src/main.ts", "broken");
    expect(ready()).toMatchObject({ status: 1, stderr: expect.stringContaining("npm's chatter") });
    expect(ready()).toMatchObject({ status: 1, calls: ["run"] });
  });

  it("starts without the tools once built, and fetches them to test", () => {
    const { ready, remove } = freshClone();
    ready();
    remove("node_modules/tool");
    expect(ready().calls).toEqual([]);
    expect(ready("pretest").calls).toEqual(["install"]);
  });

  it.each([
    ["npm ci --omit=dev", { npm_command: "ci" }, []],
    ["npm pack", { npm_command: "pack" }, ["install", "run"]],
    ["a global install", { npm_command: "install", npm_config_global: "true" }, ["install", "run"]],
  ])("prepares for %s", (_, settings, calls) => {
    expect(freshClone().ready("prepare", settings)).toMatchObject({ status: 0, calls });
  });
});

describe.skipIf(process.platform === "win32")("a panel", () => {
  function panel() {
    const { root, write, remove } = freshClone();
    const env = { PATH: `${root}/bin:${process.env.PATH}` };
    const node = (args, cwd = root) => spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
    /** Leaves the clone as `git pull` and `npm install --production` would. */
    function pull(source) {
      write("src/main.ts", source);
      write("node_modules/library/package.json", { version: "1.0.0" });
      remove("node_modules/tool");
    }
    return { root, node, pull };
  }

  it.each([".", "index.js"])(
    "runs the latest sources by `node %s`, in the process that it signals",
    (entry) => {
      const { node, pull } = panel();
      for (const version of ["old", "new"]) {
        pull(`console.log("${version}", process.pid, process.argv[2])`);
        const { stdout, pid } = node([entry, "http"]);
        expect(stdout).toBe(`${version} ${pid} http\n`);
      }
      expect(node([entry])).toMatchObject({ status: 0, stderr: "" });
    },
  );

  it("builds in the clone, and runs in the folder where it was started", () => {
    const { root, node, pull } = panel();
    pull("console.log(process.cwd())");
    expect(node([root], join(root, "bin")).stdout).toMatch(/\/bin\n$/);
  });

  it("does not run the old build when the new one fails", () => {
    const { node, pull } = panel();
    pull('console.log("old")');
    node(["."]);
    pull("broken");
    expect(node(["."])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/failed\.\n$/),
    });
  });

  it("has its entry left out of the package, where an import would start the bot", () => {
    // npm packs `main` whatever `files` says. Without one, `node .` takes index.js.
    expect(manifest).not.toHaveProperty("main");
    expect(manifest.files).not.toContain("index.js");
  });
});

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { movesOn, openDiscord, play, startMatch } from "../discord/parlour.js";
import { BotProcess } from "../support/discord/process.js";
import { FIRST_WINS } from "../support/playing.js";
import { describeStores } from "../support/stores.js";
import { cloneInto, installHost, pack, run } from "./install.js";

const root = mkdtempSync(join(tmpdir(), "parlour-package-"));
const clone = join(root, "clone");
beforeAll(() => cloneInto(clone));
afterAll(() => rmSync(root, { recursive: true }));

const stonesOn = (board) => Number(/(\d+) stones? (is|are) left/.exec(board.text)[1]);

describe.each([
  ["a tarball", () => pack(clone)],
  ["a git URL", () => `git+file://${clone}`],
])("installed from %s", (title, source) => {
  const host = join(root, title.replaceAll(" ", "-"));
  const installed = join(host, "node_modules/parlour-bot");
  const node = (...args) => run(host, process.execPath, ...args);

  // The examples are compiled under `strict`, and every declaration that they reach is checked too.
  beforeAll(async () => {
    await installHost(host, await source());
    await run(host, "npx", "tsc");
  });

  async function launch(discord, args, env = {}) {
    discord.commands.clear();
    const bot = new BotProcess(discord, { args, env });
    onTestFinished(async () => void (await bot.end("SIGKILL")));
    await discord.until(() => {
      expect(bot.child.exitCode, bot.output).toBeNull();
      return discord.commands.get("global")?.length;
    });
    return bot;
  }
  const launchExample = (discord, env) => launch(discord, [join(host, "dist/bot.js")], env);

  it("shares the host's discord.js, and brings no sources or stale files", async () => {
    const copies = await run(host, "npm", "ls", "discord.js", "--all", "--parseable");
    expect(copies.trim().split("\n")).toEqual([join(host, "node_modules/discord.js")]);
    expect(readdirSync(installed)).not.toContain("src");
    expect(existsSync(join(installed, "dist/stale.js"))).toBe(false);
  });

  it("gives `require` all that it gives `import`", async () => {
    const paths = Object.keys(manifest.exports).filter((path) => !path.endsWith(".json"));
    const script = `for (const name of process.argv.slice(1)) {
      const required = require(name);
      import(name).then((imported) => console.log(Object.keys(imported).every((key) => required[key] === imported[key])));
    }`;
    const names = paths.map((path) => join("parlour-bot", path));
    expect(await node("--input-type=commonjs", "-e", script, ...names)).toBe("true\n".repeat(paths.length));
  });

  it("runs the example games' own tests under vitest, and the engines", async () => {
    const report = JSON.parse(await run(host, "npx", "vitest", "run", "--reporter=json", "--maxWorkers=1"));
    const tests = readdirSync(join(clone, "examples")).filter((name) => name.endsWith(".test.ts"));
    expect(tests).toContain("dice.test.ts");
    expect(report.testResults.map(({ status }) => status)).toEqual(tests.map(() => "passed"));
    await node("dist/engines.js");
  });

  it("plays the example games in the terminal", async () => {
    const screen = await run(
      host,
      "sh",
      "-c",
      `printf 'dice challenge @ben\\nbid 2 5\\n' | "$0" dist/play.js`,
      process.execPath,
    );
    expect(screen).toContain("bids 2 × 5.\n@ben to move.");
  });

  it("works beside the host's command and button, and tells of a match's result once", async () => {
    const { ann, ben, channel, discord } = await openDiscord();
    const bot = await launchExample(discord);
    const [pong, board] = [await ann.type("/ping"), await startMatch(ann, ben)];
    expect(pong.text).toBe("Pong!");
    await play(board, FIRST_WINS.slice(0, -1), ann, ben);
    expect((await ben.press(pong, "Again")).text).toBe("Pong again!");
    const stale = board.snapshot();
    await Promise.all([ann.press(stale, "1"), ann.press(stale, "1")]);
    expect(await bot.end("SIGTERM")).toBe(0);
    const players = [
      { id: ann.id, outcome: "won" },
      { id: ben.id, outcome: "lost" },
    ];
    expect(bot.output.trim().split("\n").map(JSON.parse)).toEqual([
      { game: "connect4", server: channel.server, channel: channel.id, players },
    ]);
  });

  describeStores("the example bot", (stores) => {
    it("has its workers move, keeps Nim through kill -9, and exits by itself once closed", async () => {
      const { ann, discord } = await openDiscord();
      const env = { STORE_URL: await stores.freshUrl() };
      const killed = await launchExample(discord, env);
      const nim = await ann.type("/nim start");
      /** She leaves a multiple of four, so the computer takes one. */
      async function takeWell() {
        const left = stonesOn(nim) - (stonesOn(nim) % 4);
        await ann.press(nim, `${stonesOn(nim) % 4}`);
        await discord.until(() => stonesOn(nim) === Math.max(left - 1, 0));
      }
      await takeWell();
      await killed.end("SIGKILL");

      const bot = await launchExample(discord, env);
      while (stonesOn(nim) > 0) await takeWell();
      expect(nim.text).toContain(`${ann} wins!`);
      expect((await ann.type("/parlour top nim")).text).toContain("1 point");
      const board = await ann.type("/connect4 computer perfect");
      await ann.press(board, "4");
      await discord.until(() => movesOn(board).length >= 2);
      expect(await bot.end("SIGTERM")).toBe(0);
    });
  });

  it("reads none of Parlour's settings, and leaves the process as it was", async () => {
    const { ann, discord } = await openDiscord();
    const bot = await launch(discord, [join(host, "watchful-host.js"), mkdtempSync(join(root, "empty-"))]);
    const board = await ann.press(await ann.type("/connect4 computer perfect"), "4");
    await discord.until(() => movesOn(board).length >= 2);
    expect(await bot.end("SIGTERM")).toBe(0);
    const { before, after, read } = JSON.parse(bot.output.trim().split("\n").at(-1));
    // zod keeps its own settings where every copy of it can find them.
    const globals = after.globals.filter((name) => !name.startsWith("__zod_"));
    expect({ ...after, globals }).toEqual(before);
    const settings = readFileSync(join(installed, ".env.example"), "utf8").match(/^\w+(?==)/gm);
    expect(settings).toContain("STORE_URL");
    expect(read.filter((name) => settings.includes(name))).toEqual([]);
  });
});

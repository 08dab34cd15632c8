import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { SECOND } from "../../src/kit/time.js";
import { openStore } from "../../src/storage/open.js";
import { hasLogResetRace } from "../../src/storage/sqlite/driver.js";
import { BotProcess, PARLOUR_DISCORD } from "../support/discord/process.js";
import { openDiscord, prepareParlour } from "./parlour.js";

const [MAIN] = PARLOUR_DISCORD;
const memory = await openStore("sqlite://:memory:");
const hasRace = memory.oneProcessOnly !== undefined;
await memory.close();

function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function launch(discord, file, args) {
  const bot = new BotProcess(discord, { env: { STORE_URL: `sqlite://${file}` }, args });
  onTestFinished(() => bot.end("SIGKILL"));
  return bot;
}

it("`parlour copy` refuses a source on which an idle bot is running, and copies it once the bot is killed", async () => {
  const { discord, ann } = await openDiscord();
  const folder = freshFolder();
  const [from, to] = [join(folder, "from.sqlite"), join(folder, "to.sqlite")];
  const bot = await launch(discord, from).ready();
  await ann.type("/pinch start 3 2 0 1");
  const copy = () => launch(discord, from, [MAIN, "copy", `sqlite://${from}`, `sqlite://${to}`]);

  const refused = copy();
  expect(await refused.exited).toBe(1);
  expect(refused.output).toContain(`Parlour is running on it (process ${bot.child.pid} on `);
  expect(existsSync(to)).toBe(false);

  await bot.end("SIGKILL");
  expect(await copy().exited).toBe(0);
  await launch(discord, to).ready();
  expect((await ann.type("/pinch show")).text).toContain("[3, 2, 0, 1]");
});

it("a second process on one SQLite file is refused only if this SQLite has the race", async () => {
  const { discord } = await openDiscord();
  const file = join(freshFolder(), "games.sqlite");
  const bot = await launch(discord, file).ready();
  const terminal = launch(discord, file, [MAIN, "play"]);
  expect(await terminal.exited).toBe(hasRace ? 1 : 0);
  expect(terminal.output.includes(`(process ${bot.child.pid} on `)).toBe(hasRace);
  expect(/SQLite 3\.\d+\.\d+ can lose commits/.test(terminal.output)).toBe(hasRace);
});

it.each([
  ["3.44.5", true],
  ["3.44.6", false],
  ["3.45.1", true],
  ["3.50.4", true],
  ["3.50.7", false],
  ["3.51.2", true],
  ["3.51.3", false],
  ["3.51.10", false],
  ["3.53.0", false],
])("SQLite %s has the race: %s", (version, expected) => {
  expect(hasLogResetRace(version)).toBe(expected);
});

describe("on a store that a bot is using", () => {
  /** Two stand-ins, each with a bot of its own, whose clocks run until the work is done. */
  async function twoBots() {
    const [one, other] = [await prepareParlour(), await prepareParlour()];
    other.discord.self.id = "777000000000000001";
    await one.start();
    async function asTimePasses(work, clocks) {
      let isDone = false;
      void Promise.allSettled([work]).then(() => (isDone = true));
      while (!isDone) {
        await new Promise((resolve) => setTimeout(resolve, 10));
        if (other.logged.some((line) => line.startsWith("Waiting up to")))
          for (const clock of clocks) clock.advance(SECOND / 2);
      }
      return work;
    }
    return { one, other, asTimePasses };
  }

  it("a different bot is refused by name, and the first plays on", async () => {
    const { one, other, asTimePasses } = await twoBots();
    await expect(asTimePasses(other.start({ store: one.store }), [one.clock, other.clock])).rejects.toThrow(
      `A different bot (id ${one.discord.self.id}, process ${process.pid} on `,
    );
    expect((await one.ann.type("/pinch start 3 2 0 1")).text).toContain("par 4");
  });

  it("a different bot starts if the lease is never renewed, as in a restored backup", async () => {
    const { one, other, asTimePasses } = await twoBots();
    await asTimePasses(other.start({ store: one.store }), [other.clock]);
    expect((await other.ann.type("/pinch start 3 2 0 1")).text).toContain("par 4");
  });

  it("another process of the same bot starts at once, as a shard or a new deployment does", async () => {
    const { one } = await twoBots();
    await one.start();
    expect(one.logged.filter((line) => line.startsWith("Logged in"))).toHaveLength(2);
    expect(one.logged.filter((line) => line.startsWith("Waiting"))).toEqual([]);
  });
});

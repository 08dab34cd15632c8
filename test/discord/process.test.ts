import { describe, expect, it, onTestFinished } from "vitest";
import { BotProcess } from "../support/discord/process.js";
import { startStoreServer } from "../support/servers.js";
import { movesOn, openDiscord, play, startMatch } from "./parlour.js";

async function prepare() {
  const opened = await openDiscord();
  const server = await startStoreServer("sqlite");
  onTestFinished(() => server.stop());
  const STORE_URL = await server.freshUrl();
  function launch(env = {}) {
    const bot = new BotProcess(opened.discord, { env: { STORE_URL, ...env } });
    onTestFinished(async () => void (await bot.end("SIGKILL")));
    return bot;
  }
  return { ...opened, launch };
}

describe("parlour discord", () => {
  it("ends with one sentence when its token is rejected", async () => {
    const { launch } = await prepare();
    const bot = launch({ DISCORD_TOKEN: "not-the-token", SHARDS: "", SHARD_COUNT: "" });
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/^{.*Games are saved in.*}\nDiscord rejected DISCORD_TOKEN[^\n]*\.\n$/);
  });

  it("logs no token whatever fails, and ends with the reason at a fatal close", async () => {
    const { ann, discord, launch } = await prepare();
    const bot = await launch({ LOG_LEVEL: "trace", SHARDS: "0-1", SHARD_COUNT: "2" }).ready();
    for (const [index, fault] of (["hangUp", "longRateLimit", "unknownInteraction"] as const).entries()) {
      discord.faults.fail("callback", fault, { times: 3 });
      ann.send("/parlour help");
      await discord.until(() => bot.output.split("did not take").length === index + 2);
    }
    discord.gateway.drop(4004);
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/\nDiscord rejected DISCORD_TOKEN[^\n]*\.\n$/);
    expect(bot.output).not.toMatch(new RegExp(`${discord.token}|aW50ZXJhY3Rpb246|xxxx`));
  });

  it("finishes the work in hand at SIGTERM", async () => {
    const { ann, ben, channel, discord, launch } = await prepare();
    const bot = await launch().ready();
    const board = await startMatch(ann, ben, " pace:slow");
    const slow = discord.faults.hold("callback", 1);
    ann.tap(board, "4");
    await discord.until(() => slow.held);
    const exited = bot.end("SIGTERM");
    await discord.until(async () => (await ann.type("/parlour help")).text.includes("restarting"));
    slow.release();
    expect(await exited).toBe(0);
    expect(movesOn(board)).toBe("4");
    // The challenge, its acceptance, and then the move that was in hand.
    expect(channel.pinged).toEqual([ben.id, ann.id, ben.id]);
  });

  it("keeps its buttons working and its meditation going through kill -9", async () => {
    const { ann, ben, channel, discord, launch } = await prepare();
    const bot = await launch().ready();
    const board = await startMatch(ann, ben);
    await play(board, "1212", ann, ben);
    await ann.type("/climb start classic");
    await ann.type("/climb meditate for three seconds");
    await bot.end("SIGKILL");
    await launch().ready();
    await play(board, "121", ann, ben);
    expect(board.text).toContain(`${ann} wins`);
    await discord.until(() => channel.screen().at(-1).text.includes("You open your eyes."));
    expect(discord.requests.register).toBe(5);
  });
});

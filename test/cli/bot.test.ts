import { existsSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { movesOn, openDiscord, play, startMatch } from "../discord/parlour.js";
import { BotProcess, PARLOUR_DISCORD } from "../support/discord/process.js";

const before = (code) => ["--import", `data:text/javascript,${encodeURIComponent(code)}`];
const FULL_DISK = before('import fs from "node:fs"; fs.closeSync(1); fs.openSync("/dev/full", "w");');
const FULL_PIPE = before('process.stdout.write("-".repeat(900_000));');

describe.skipIf(!existsSync("/dev/full"))("a bot that cannot write its log", () => {
  it.each([
    ["the disk is full", FULL_DISK, () => {}],
    ["the reader has gone", [], (pipe) => pipe.destroy()],
    ["the reader has stopped", FULL_PIPE, (pipe) => pipe.pause()],
  ])("plays on and stops cleanly when %s", async (_, setUp, hinder) => {
    const { ann, ben, discord } = await openDiscord();
    const bot = new BotProcess(discord, {
      env: { LOG_LEVEL: "trace" },
      args: [...setUp, ...PARLOUR_DISCORD],
    });
    onTestFinished(async () => void (await bot.end("SIGKILL")));
    hinder(bot.child.stdout);
    await discord.until(() => discord.commands.get("global")?.length === 5);
    const board = await startMatch(ann, ben);
    await play(board, "1212", ann, ben);
    expect(movesOn(board)).toBe("1212");
    expect(await bot.end("SIGTERM")).toBe(0);
  });
});

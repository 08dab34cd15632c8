import { describe, expect, it, onTestFinished } from "vitest";
import { BotProcess } from "../support/discord/process.js";
import { openDiscord, prepareParlour } from "./parlour.js";

describe("a gateway event that discord.js cannot read", () => {
  it("is logged, and the process plays on", async () => {
    const { ann, channel, discord } = await openDiscord();
    const bot = await new BotProcess(discord).ready();
    onTestFinished(async () => void (await bot.end("SIGKILL")));
    for (const event of ["USER_UPDATE", "GUILD_CREATE", "ENTITLEMENT_CREATE", "INTERACTION_CREATE"])
      discord.gateway.dispatch(channel.server, event, null);
    await bot.ready("could not read a gateway event");
    expect((await ann.type("/pinch start 2 1")).text).toContain("[2, 1]");
    expect(await bot.end("SIGTERM")).toBe(0);
  });

  it("does no harm when it comes before every shard is ready", async () => {
    const { ann, channel, discord, start } = await prepareParlour();
    discord.gateway.shards = 2;
    discord.gateway.onReady = () => discord.gateway.dispatch(channel.server, "USER_UPDATE", null);
    await start();
    expect((await ann.type("/pinch start 2 1")).text).toContain("[2, 1]");
  });
});

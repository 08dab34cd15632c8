import { describe, expect, it, onTestFinished } from "vitest";
import { BotProcess } from "../support/discord/process.js";
import { openDiscord, openParlour, prepareParlour } from "./parlour.js";

/** Deletes the fields at those dotted paths. */
const without = (paths) => (interaction) => {
  for (const path of paths.split(" ")) {
    const names = path.split(".");
    const last = names.pop();
    delete names.reduce((object, name) => object[name], interaction)[last];
  }
};

describe("an interaction with a missing field", () => {
  it.each([
    "app_permissions",
    "authorizing_integration_owners",
    "member.permissions",
    "channel",
    "locale",
    "entitlements",
  ])("is played without %s", async (paths) => {
    const { ann } = await openParlour();
    ann.alter = without(paths);
    const board = await ann.type("/pinch start 2 1");
    expect((await ann.press(board, "▼1")).text).toContain("Solved");
  });

  it.each([
    "application_id",
    "channel channel_id",
    "member",
    "member.user",
    "guild_id",
    "type",
    "data",
    "data.type",
    "data.name",
  ])("is refused in private without %s", async (paths) => {
    const { ann, games } = await openParlour();
    ann.alter = without(paths);
    const answer = await ann.type("/pinch start 2 1");
    expect([answer.private, answer.text]).toEqual([true, expect.stringContaining("could not read")]);
    expect(await games()).toEqual([]);
  });

  it.each(["message", "message.id", "data.custom_id"])(
    "makes no move for a press without %s",
    async (paths) => {
      const { ann } = await openParlour();
      const board = await ann.type("/pinch start 2 1");
      ann.alter = without(paths);
      expect((await ann.press(board, "▼1")).text).toContain("could not read");
      ann.alter = undefined;
      expect((await ann.type("/pinch show")).text).toContain("[2, 1]");
    },
  );

  it("is refused for a pick with no values, and offered nothing for a keystroke with no data", async () => {
    const { ann, ben } = await openParlour();
    const page = await ann.type("/parlour help connect4");
    ann.alter = without("data.values");
    expect((await ann.pick(page, ben)).text).toContain("could not read");
    ann.alter = without("data");
    expect(await ann.suggestions("/climb le")).toEqual([]);
  });
});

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

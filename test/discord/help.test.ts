import { ComponentType } from "discord.js";
import { describe, expect, it } from "vitest";
import { games } from "../../src/commands/index.js";
import { english } from "../../src/locales/en/index.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { openParlour, prepareParlour } from "./parlour.js";

const TITLES = games.map(({ game }) => english.plain(game.title));

describe("/parlour help", () => {
  it("turns its one private page to every game, record and preference, and back", async () => {
    const { ann, ben, channel } = await openParlour();
    const page = await ann.type("/parlour help");
    const front = page.content;
    const reads = async (turning, words) => expect((await turning).text).toContain(words);
    const back = async () => expect((await ann.press(page, "All games")).content).toBe(front);
    for (const title of TITLES) {
      expect((await ann.pick(page, title)).text).toContain(title);
      await ann.press(page, "Rules");
      await reads(ann.press(page, "Commands"), "/");
      await ann.press(page, "Back");
      await reads(ann.press(page, "Leaderboard"), `${title} · leaderboard`);
      await back();
    }
    await reads(ann.press(page, "My stats"), `Stats for ${ann}`);
    await reads(ann.pick(page, ben), `Stats for ${ben}`);
    await reads(ann.pick(page, "Connect Four"), "Connect Four · leaderboard");
    const guide = (await ann.press(page, "Rules")).content;
    await reads(ann.press(page, "Rules"), "Take turns");
    expect((await ann.press(page, "Back")).content).toBe(guide);
    await back();
    await reads(ann.pick(page, "Leaderboards"), "Pinch · leaderboard");
    await back();
    await reads(ann.pick(page, "Boards in words"), "Boards: words");
    await ann.press(page, "All games");
    await reads(ann.pick(page, "Boards in emoji"), "Boards: emoji");
    expect(ann.screen).toEqual([page]);
    expect(channel.screen()).toEqual([]);
  });

  it("lists every /parlour command, on pages that come round to the first", async () => {
    const { ann, discord } = await openParlour();
    const page = await ann.pick(await ann.type("/parlour help"), "Commands");
    const pages = new Set();
    while (!pages.has(page.text)) {
      pages.add(page.text);
      await ann.press(page, page.labels[0]);
    }
    const { options } = discord.commands.get("global").find(({ name }) => name === "parlour");
    for (const { name } of options) expect([...pages].join()).toContain(`/parlour ${name}`);
  });

  it("changes a player's language, and the server's, from a menu", async () => {
    const { ann } = await openParlour();
    ann.permissions |= PERMISSIONS.manageServer;
    const page = await ann.press(await ann.type("/parlour help"), "Settings");
    expect((await ann.pick(page, "Deutsch")).text).toContain("Sprache: Deutsch");
    expect((await ann.pick(page, "Wie in Discord")).text).toContain("Language: auto");
    await ann.press(page, "This server's settings");
    expect((await ann.pick(page, "Deutsch")).text).toContain("Language: Deutsch");
  });

  it("opens a tournament or a race from its first page", async () => {
    const { ann } = await openParlour();
    const page = await ann.press(await ann.type("/parlour help"), "Tournaments");
    for (const label of ["Connect Four tournament", "Pinch race"])
      expect((await ann.press(page, label)).labels).toContain("Join");
  });

  it("puts the menu that picks an opponent above the buttons", async () => {
    const { ann } = await openParlour();
    const { components } = await ann.type("/parlour help connect4");
    expect(components[0].components[0].type).toBe(ComponentType.UserSelect);
  });

  it("knows a bot that is picked as an opponent", async () => {
    const { ann, discord, channel } = await openParlour();
    const refusal = await ann.pick(await ann.type("/parlour help connect4"), discord.user("other", true));
    expect(refusal.text).toMatch(/\bbot/i);
    expect(channel.screen()).toEqual([]);
  });

  it("mentions commands by their ids, whether they were just registered or held already", async () => {
    const { ann, discord, restart } = await openParlour();
    const { id } = discord.commands.get("global").find(({ name }) => name === "pinch");
    const mention = `</pinch start:${id}> \`easy\``;
    expect((await ann.type("/parlour help pinch commands")).content).toContain(mention);
    await restart();
    expect((await ann.type("/parlour help pinch commands")).content).toContain(mention);
    expect(discord.requests.register).toBe(5);
  });

  it("gives commands as code when their registration has failed", async () => {
    const { ann, start, stop } = await prepareParlour();
    await start();
    await stop();
    await start({ guildId: "100000000000000009" });
    expect((await ann.type("/parlour help pinch commands")).content).toContain("`/pinch start easy`");
  });
});

it("leaves typed stats in the channel as they are, and lets anyone browse on from them privately", async () => {
  const { ann, ben, channel } = await openParlour();
  const stats = await ann.type("/parlour stats");
  expect(await ben.pick(stats, "Pinch")).toMatchObject({
    onlyFor: ben.id,
    text: expect.stringContaining("leaderboard"),
  });
  expect(channel.screen()).toEqual([stats]);
  expect(stats.edits).toBe(0);
});

describe("/parlour menu", () => {
  it("needs Manage Messages", async () => {
    const { ann, channel } = await openParlour();
    expect((await ann.type("/parlour menu")).text).toContain("Manage Messages");
    expect(channel.screen()).toEqual([]);
  });

  it("posts a menu that no press by anyone changes, even after a restart", async () => {
    const { ann, ben, cat, channel, restart } = await openParlour();
    cat.permissions |= PERMISSIONS.manageMessages;
    const menu = await cat.pick(await cat.type("/parlour help"), "Post this menu, so you can pin it");
    expect(channel.screen()).toEqual([menu]);
    await restart();
    for (const { label } of menu.menus[0].options) expect((await ben.pick(menu, label)).onlyFor).toBe(ben.id);
    for (const player of [ann, ben, ann])
      for (const label of menu.labels) expect(await player.press(menu, label)).not.toBe(menu);
    expect(menu.edits).toBe(0);
  });
});

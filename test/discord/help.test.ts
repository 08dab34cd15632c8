import { describe, expect, it } from "vitest";
import { games } from "../../src/commands/index.js";
import { english } from "../../src/locales/en/index.js";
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
      expect((await ann.pick(page, title)).labels).toContain(`Play ${title}`);
      await reads(ann.press(page, "Leaderboard"), `${title} · leaderboard`);
      await back();
    }
    await reads(ann.press(page, "My stats"), `Records of ${ann}`);
    await reads(ann.pick(page, ben), `Records of ${ben}`);
    await reads(ann.pick(page, "Connect Four"), "Connect Four · leaderboard");
    await reads(ann.press(page, "Levels and rules"), "Take turns");
    await reads(ann.press(page, "Other size or pace"), "7 columns");
    await reads(ann.press(page, "Back"), "Take turns");
    await back();
    await reads(ann.press(page, "Leaderboards"), "Pinch · leaderboard");
    await back();
    await reads(ann.press(page, "Boards in words"), "Boards: words");
    expect((await ann.press(page, "All games")).labels).toContain("Boards in emoji");
    expect(ann.screen).toEqual([page]);
    expect(channel.screen()).toEqual([]);
  });

  it("starts the same game from a page's Play button as from the start that it repeats", async () => {
    const { ann } = await openParlour();
    const page = await ann.type("/parlour help pinch");
    const dealt = (await ann.press(page, "Play Pinch")).content;
    expect((await ann.press(page, "Easy")).content).toBe(dealt);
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
    expect((await ann.type("/parlour help")).content).toContain(mention);
    await restart();
    expect((await ann.type("/parlour help")).content).toContain(mention);
    expect(discord.requests.register).toBe(5);
  });

  it("gives commands as code when their registration has failed", async () => {
    const { ann, start, stop } = await prepareParlour();
    await start();
    await stop();
    await start({ guildId: "100000000000000009" });
    expect((await ann.type("/parlour help")).content).toContain("`/pinch start easy`");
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

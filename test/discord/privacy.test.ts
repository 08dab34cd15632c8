import { describe, expect, it } from "vitest";
import { DAY } from "../../src/kit/time.js";
import { openParlour } from "./parlour.js";

describe("/parlour privacy", () => {
  it("is private, and is the page that help's button turns to", async () => {
    const { ann, channel } = await openParlour();
    const { content } = await ann.type("/parlour privacy");
    expect(content).toMatch(/Discord id.*30 days.*\/parlour forget/s);
    const page = await ann.type("/parlour help");
    expect((await ann.pick(page, "Privacy")).content).toBe(content);
    expect(channel.screen()).toEqual([]);
  });

  it("stores nothing by being read, and deletes only once its question is answered", async () => {
    const { ann, rows } = await openParlour();
    const naming = async () => (await rows()).filter(({ key, row }) => (key + row).includes(ann.id));
    const page = await ann.type("/parlour privacy");
    expect(await naming()).toEqual([]);
    await ann.type("/pinch start 3 2 0 1");
    const question = await ann.press(page, "Forget me");
    expect(await naming()).not.toEqual([]);
    await ann.press(question, "Forget me");
    expect(await naming()).toEqual([]);
  });

  it.each(["/pinch start 3 2 0 1", "/pinch race", "/connect4 tournament arena"])(
    "is right that %s keeps no name in the game, which is gone after 30 idle days",
    async (line) => {
      const { ann, clock, discord, games, start, stop } = await openParlour();
      await ann.type(line);
      await stop();
      expect(await games()).toHaveLength(1);
      expect(JSON.stringify(await games())).not.toMatch(/\bann\b/);
      await clock.advance(30 * DAY);
      await start();
      await discord.until(async () => {
        await clock.advance(DAY / 24);
        return (await games()).length === 0;
      });
    },
  );
});

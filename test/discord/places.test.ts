import { describe, expect, it } from "vitest";
import { PERMISSIONS } from "../support/discord/player.js";
import { AS_APP, openIn } from "./live-boards.js";
import { movesOn, startMatch } from "./parlour.js";

describe("a private thread", () => {
  it.each(["/connect4 tournament knockout", "/pinch race", "/parlour settings digest:here"])(
    "refuses %s until the bot has been added",
    async (line) => {
      const { ann, channel, say } = await openIn();
      ann.permissions |= PERMISSIONS.manageServer;
      channel.privateThread = { botIsMember: false };
      const refusal = await say(ann, line);
      expect([refusal.private, refusal.text]).toEqual([
        true,
        expect.stringContaining("private thread, mention Parlour"),
      ]);
      expect(channel.screen()).toEqual([]);
      channel.privateThread.botIsMember = true;
      expect((await say(ann, line)).text).toMatch(/Press Join|Digest: here/);
    },
  );

  it("does not start a tournament once the bot has been removed, and does when it is back", async () => {
    const { ann, ben, channel, discord, say, tap, pass } = await openIn();
    channel.privateThread = { botIsMember: true };
    const lobby = await say(ann, "/connect4 tournament knockout");
    await tap(ben, lobby, "Join");
    channel.privateThread.botIsMember = false;
    expect((await tap(ann, lobby, "Start")).text).toContain("private thread");
    channel.privateThread.botIsMember = true;
    await tap(ann, lobby, "Start");
    await discord.until(() =>
      pass(1000).then(() => channel.screen().some(({ labels }) => labels.includes("Resign"))),
    );
  });

  it("plays an ordinary match without the bot, and asks Discord only about the typed challenge", async () => {
    const { ann, ben, channel, discord } = await openIn();
    channel.privateThread = { botIsMember: false };
    expect(movesOn(await ann.press(await startMatch(ann, ben), "4"))).toBe("4");
    expect(discord.requests.threadMember).toBe(1);
  });
});

describe.each([
  ["Use External Apps", PERMISSIONS.sendMessages],
  ["Send Messages", PERMISSIONS.useExternalApps],
])("a user install whose player lacks %s, so that replies are private,", (_, permissions) => {
  it("refuses a challenge, and still plays alone", async () => {
    const { ann, ben, games, say, tap } = await openIn(AS_APP);
    ann.permissions = permissions;
    for (const line of [`/connect4 challenge ${ben}`, "/connect4 open"])
      expect((await say(ann, line)).text).toContain("nobody else could join");
    expect((await ann.pick(await say(ann, "/parlour help connect4"), ben)).text).toContain(
      "nobody else could join",
    );
    expect(await games()).toEqual([]);
    const board = await say(ann, "/connect4 computer easy");
    expect(await tap(ann, board, "4")).toBe(board);
  });

  it("lets that player accept a challenge, but not offer a rematch", async () => {
    const { ann, ben, say, tap } = await openIn(AS_APP);
    ben.permissions = permissions;
    const board = await startMatch(ann, ben);
    await say(ann, "/connect4 resign");
    const ended = ben.screen.findLast(({ labels }) => labels.includes("Rematch")) ?? board;
    expect((await tap(ben, ended, "Rematch")).text).toContain("nobody else could join");
  });
});

describe("boards in words in a user install, which allows five follow-ups", () => {
  it("keep up with the game, and say when the last message will be edited", async () => {
    const { ann, cat, channel, discord, say, restart } = await openIn(AS_APP);
    await say(cat, "/parlour me boards:words");
    await say(ann, "/guess start 1 to 1000000000 in 30 tries");
    await say(cat, "/guess 50");
    const words = () => cat.screen.filter((message) => message.private).slice(1);
    for (let guess = 1; guess <= 8; guess++) {
      if (guess === 7) await restart();
      await say(discord.player(`guesser${guess}`, channel), `/guess ${100 + guess}`);
      expect(words().at(-1).text).toContain(`guessed ${100 + guess}`);
    }
    expect(words().map(({ text }) => text.includes("keep this one up to date"))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    await say(cat, "/guess 200");
    expect(words()).toHaveLength(5);
  });
});

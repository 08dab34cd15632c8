import { expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { openParlour } from "./parlour.js";

it("pings each of a scheduled tournament's 64 entrants, 16 to a message", async () => {
  const { ann, channel, clock, discord, quiet } = await openParlour();
  const guests = Array.from({ length: 63 }, (_, index) => discord.player(`guest${index}`, channel));
  const lobby = await ann.type("/connect4 tournament knockout at:in 10 minutes");
  for (const guest of guests) await guest.press(lobby, "Join");
  for (let passed = 0; passed <= 10 * MINUTE; passed += 5 * SECOND) {
    clock.advance(5 * SECOND);
    await quiet();
  }
  const pings = () => channel.screen().filter(({ text }) => text.includes("The tournament is starting"));
  await discord.until(() => pings().length === 4);
  expect(pings().map(({ pinged }) => pinged.length)).toEqual([16, 16, 16, 16]);
  expect(pings().flatMap(({ pinged }) => pinged)).toEqual([ann, ...guests].map(({ id }) => id));
  for (const { labels } of pings()) expect(labels).toEqual(["Open my board"]);
});

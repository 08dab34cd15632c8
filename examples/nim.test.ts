import { checkGame, createTestChannel } from "parlour-bot/testing";
import { expect, test } from "vitest";
import { nim } from "./nim.js";

test("Nim keeps the contract", () => checkGame(nim), 60_000);

test("the computer replies, and wins when the player's time runs out", async () => {
  const channel = await createTestChannel({ games: [nim], seed: 1 });
  await channel.type("ann", "/nim start");
  expect((await channel.press("ann", "1")).text).toContain("The computer took");
  await channel.advance(5 * 60_000);
  expect(channel.see("ann").text).toContain("The computer wins.");
  await channel.close();
});

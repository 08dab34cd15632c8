import { checkGame, createTestChannel } from "parlour-bot/testing";
import { expect, test } from "vitest";
import { dice } from "./dice.js";

test("Liar's Dice keeps the contract", () => checkGame(dice), 60_000);

const seat = (turn: number): string => ["ann", "ben", "cat"][turn % 3] ?? "";

test("three players play a whole game", async () => {
  const channel = await createTestChannel({ games: [dice] });
  await channel.type("ann", "/dice challenge @ben @cat");
  for (const name of ["ben", "cat"]) await channel.press(name, "Accept");
  // Each player in turn bids more dice than there are, is called by the next player, and loses a die.
  for (let round = 0; round < 8; round++) {
    await channel.type(seat(round), "/dice bid 10 6");
    await channel.press(seat(round + 1), "Liar!");
  }
  expect(channel.see("ann").text).toContain("@cat wins!");
  await channel.close();
});

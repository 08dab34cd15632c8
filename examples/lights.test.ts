import { checkGame, createTestChannel } from "parlour-bot/testing";
import { expect, test } from "vitest";
import { lights } from "./lights.js";

test("Lights Out keeps the contract", () => checkGame(lights), 60_000);

test("a press switches a light and its neighbours", async () => {
  const channel = await createTestChannel({ games: [lights] });
  expect((await channel.type("ann", "/lights start 9")).text).toContain("#.#\n.#.\n#.#");
  expect((await channel.press("ann", "1")).text).toContain(".##\n##.\n#.#");
  for (const light of "23456789") await channel.press("ann", light);
  expect(channel.see("ann").text).toContain("Solved in 9 presses.");
  await channel.close();
});

test("everyone gets the same daily, and a new one the next day", async () => {
  const channel = await createTestChannel({ games: [lights] });
  const grid = async (name: string) => (await channel.type(name, "/lights daily")).text.match(/^[#.]+$/gm);
  const today = await grid("ann");
  expect(await grid("ben")).toEqual(today);
  await channel.advance(24 * 60 * 60_000);
  expect(await grid("cat")).not.toEqual(today);
  await channel.close();
});

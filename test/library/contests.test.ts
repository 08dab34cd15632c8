import { describe, expect, it, onTestFinished } from "vitest";
import { dice } from "../../examples/dice.js";
import { lights } from "../../examples/lights.js";
import { defineGame } from "../../src/library/index.js";
import { createTestChannel } from "../../src/library/testing.js";
import { tallyDefinition } from "./tally.js";

const duel = defineGame({
  ...tallyDefinition("duel"),
  players: { min: 2, max: 2 },
  modes: { tournament: true },
});

const lostToComputer = defineGame({
  ...tallyDefinition("lost"),
  modes: { race: true, daily: true },
  status: ({ over, player }) => (over ? { ranking: [["computer"], [player]] } : {}),
});

async function openChannel() {
  const channel = await createTestChannel({ games: [duel, lostToComputer, dice, lights, "connect4"] });
  onTestFinished(() => channel.close());
  return channel;
}

async function startKnockout(game, others = ["ben"]) {
  const channel = await openChannel();
  await channel.type("ann", `/${game} tournament knockout`);
  for (const player of others) await channel.press(player, "Join");
  await channel.press("ann", "Start");
  return channel;
}

const SHORTLY = { private: true, text: expect.stringContaining("starts shortly"), buttons: [] };

describe.each([
  ["duel", "/duel add"],
  ["connect4", "/connect4 drop 4"],
])("a move typed before a %s tournament has started the player's game", (game, move) => {
  it("is told that the game starts shortly, and can be made five seconds later", async () => {
    const channel = await startKnockout(game);
    for (const player of ["ann", "ben"]) expect(await channel.type(player, move)).toMatchObject(SHORTLY);
    expect((await channel.type("zed", move)).text).toContain("You aren't in a game");
    await channel.advance(5000);
    expect((await channel.type("ann", move)).private).toBe(false);
  });

  it("is told so if the player's last game here is over", async () => {
    const channel = await openChannel();
    await channel.type("ann", `/${game} challenge @ben`);
    await channel.press("ben", "Accept");
    await channel.type("ben", `/${game} resign`);
    expect((await channel.type("ann", move)).text).toContain("is over");
    await channel.type("ann", `/${game} tournament knockout`);
    await channel.press("ben", "Join");
    await channel.press("ann", "Start");
    expect(await channel.type("ann", move)).toMatchObject(SHORTLY);
  });

  it("keeps the cause of any other refusal", async () => {
    const channel = await startKnockout(game);
    expect((await channel.type("ann", `/${game} challenge @ann`)).text).toContain("yourself");
  });
});

it.each([
  ["duel", ["open", "tournament"], ["start", "race"]],
  ["dice", ["open"], ["start", "tournament"]],
  ["lights", ["start", "race"], ["open", "tournament"]],
])("answers unreadable input to /%s with %j, and without %j", async (game, offered, omitted) => {
  const { text } = await (await openChannel()).type("ann", `/${game} xyzzy`);
  for (const word of offered) expect(text).toContain(word);
  for (const word of omitted) expect(text).not.toContain(word);
});

describe("a solo game whose ranking puts the computer first", () => {
  it("does not win a race", async () => {
    const channel = await openChannel();
    await channel.type("ann", "/lost race");
    await channel.press("ben", "Join");
    await channel.press("ann", "Start");
    for (const player of ["ann", "ben"]) {
      await channel.press(player, "Open my board");
      await channel.type(player, "/lost end");
    }
    await channel.advance(5000);
    expect(channel.see("zed").text).toContain("nobody solved the board");
  });

  it("is shared as a missed daily", async () => {
    const channel = await openChannel();
    await channel.type("ann", "/lost daily");
    const { buttons } = await channel.type("ann", "/lost end");
    const share = buttons.find((label) => label.includes("Share"));
    expect((await channel.press("ann", share)).text).toContain("Missed");
  });
});

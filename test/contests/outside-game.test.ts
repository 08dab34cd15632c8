import { describe, expect, it, onTestFinished } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import * as kit from "../../src/library/index.js";
import { createTestChannel } from "../../src/library/testing.js";

const say = kit.catalogue("stones", {
  title: "Stones",
  rules: "Take one or two stones by turns. Whoever takes the last one wins.",
  turn: "{player} to move, with {stones} left.",
  over: "No stones are left.",
  notYourTurn: "It is not your turn.",
});

/** Nim for two people. `players` holds the player to move, and then the other. */
const stones = (modes) =>
  kit.defineGame({
    name: "stones",
    title: say.title(),
    catalogue: say,
    help: { emoji: "🪨", summary: say.rules(), rules: say.rules() },
    players: { min: 2, max: 2 },
    modes,
    grammar: kit.match("take").andThen(kit.inRange(kit.number, 1, 2)),
    schema: kit.z.object({ players: kit.z.array(kit.z.string()), stones: kit.z.int() }),
    setup: (players) => ({ players, stones: 4 }),
    step: ({ players, stones }, taken, { player }) =>
      player === players[0]
        ? kit.moved({ players: players.toReversed(), stones: stones - taken })
        : kit.refused(say.notYourTurn()),
    view: ({ players, stones }) => ({
      text: stones > 0 ? say.turn({ player: kit.player(players[0]), stones }) : say.over(),
      buttons: [],
    }),
    status: ({ players: [next, last], stones }) =>
      stones > 0 ? { toMove: next } : { ranking: [[last], [next]] },
    leave: ({ players }, leaver) => ({
      players: [leaver, players.find((each) => each !== leaver)],
      stones: 0,
    }),
  });

async function openChannel(modes) {
  const channel = await createTestChannel({ games: [stones(modes)] });
  onTestFinished(() => channel.close());
  return channel;
}

async function startTournament(terms, others) {
  const channel = await openChannel({ tournament: true });
  await channel.type("ann", `/stones tournament ${terms}`);
  for (const player of others) await channel.press(player, "Join");
  await channel.press("ann", "Start");
  await channel.advance(5 * SECOND);
  return channel;
}

/** Plays the game that those two are in, so that the first of them takes the last stone. */
async function win(channel, winner, loser) {
  const movesFirst = (await channel.type(winner, "/stones show")).text.includes(`@${winner} to move`);
  const turns = movesFirst ? [winner, loser, winner] : [loser, winner];
  for (const [turn, player] of turns.entries())
    await channel.type(player, `/stones take ${movesFirst && turn < 2 ? 1 : 2}`);
  await channel.advance(5 * SECOND);
}

const standings = async (channel) => (await channel.type("zed", "/stones tournament show")).text;

describe("an author's game for two", () => {
  it("gets a knockout by saying `tournament: true`", async () => {
    const channel = await startTournament("knockout", ["ben", "cat"]);
    for (let game = 0; game < 2; game++) await win(channel, "cat", "ben");
    expect(await standings(channel)).toContain("@ann v @cat");
    for (let game = 0; game < 2; game++) await win(channel, "cat", "ann");
    expect(await standings(channel)).toMatch(/@cat wins the tournament.*Final\n@cat 2–0 @ann/s);
    expect((await channel.type("cat", "/parlour stats")).text).toMatch(/4 won.*Tournament titles: 1/s);
  });

  it("gets an arena in the same way", async () => {
    const channel = await startTournament("arena live 5", ["ben"]);
    for (let game = 0; game < 2; game++) await win(channel, "ben", "ann");
    await channel.advance(5 * MINUTE);
    await win(channel, "ben", "ann");
    expect(await standings(channel)).toMatch(/@ben wins the tournament.*@ben · 8 points.*@ann · 0 points/s);
  });

  it("has no tournament unless it asks for one", async () => {
    const channel = await openChannel({});
    expect(await channel.type("ann", "/stones tournament knockout")).toMatchObject({
      private: true,
      buttons: expect.not.arrayContaining(["Join"]),
    });
  });
});

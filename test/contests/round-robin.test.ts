import { describe, expect, it } from "vitest";
import { seeded } from "../../src/kit/random.js";
import {
  pairRoundRobin,
  roundRobinRanking,
  scoreRoundRobin,
  startRoundRobin,
} from "../../src/modes/tournament/round-robin.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { stats } from "../support/playing.js";
import { DAN, hold, MODERATOR, victoryOf } from "./holding.js";

const upTo = (count) => [...Array(count).keys()];

it.each([3, 4, 5, 6, 7, 8])(
  "pairs each two of %i once, with balanced sides and no needless wait",
  (count) => {
    const [everyone, random] = [upTo(count), seeded(count)];
    let play = pairRoundRobin(startRoundRobin(count, count), everyone);
    expect(play.games).toHaveLength(Math.floor(count / 2));
    while (play.games.length > 0) {
      const busy = play.games.flatMap(({ sides }) => sides);
      expect(new Set(busy).size).toBe(busy.length);
      expect(play.toPlay.filter((sides) => !sides.some((each) => busy.includes(each)))).toEqual([]);
      const verdict = random.pick([{ winner: 0 }, { winner: 1 }, {}, { noResult: true }]);
      play = pairRoundRobin(scoreRoundRobin(play, random.pick(play.games).number, verdict), everyone);
    }
    const pairs = play.results.map(({ sides }) => sides.toSorted().join());
    expect([pairs.length, new Set(pairs).size]).toEqual(Array(2).fill((count * (count - 1)) / 2));
    for (const entrant of everyone) {
      const firsts = play.results.filter(({ sides }) => sides[0] === entrant).length;
      expect(Math.abs(firsts - (count - 1) / 2)).toBeLessThanOrEqual(0.5);
    }
  },
);

it.each([
  ["the game between them", "1>0 0>2 0>3 1>2 3>1 2>3", [2, 1, 3, 4]],
  ["the opponents that they beat", "0=1 0>2 3>0 1>3 2>1 2>3", [2, 3, 1, 4]],
  ["nothing, if they beat each other in a circle", "0>1 1>2 2>0 0>3 1>3 2>3", [1, 1, 1, 4]],
])("separates equal points by %s", (_, games, places) => {
  const results = games
    .split(" ")
    .map(([a, sign, b]) => ({ sides: [Number(a), Number(b)], points: sign === ">" ? [2, 0] : [1, 1] }));
  const ranked = roundRobinRanking({ results }, upTo(4)).sort((a, b) => a.entrant - b.entrant);
  expect(ranked.map(({ place }) => place)).toEqual(places);
});

describe("a round robin", () => {
  const FOUR = [ANN, BEN, CAT, DAN];
  const gamesOf = async (parlour) =>
    Object.values(await parlour.rows())
      .map((row) => JSON.parse(row))
      .find(({ game }) => game === "connect4 tournament")
      .state.play.games.map(({ sides }) => sides.map((entrant) => FOUR[entrant]));

  /** Plays the games under way, which the player who joined earlier wins. */
  async function playRound({ parlour, latest }) {
    for (const sides of await gamesOf(parlour)) {
      for (const player of sides) await parlour.type(player, "connect4 drop 4");
      await parlour.type(sides.toSorted()[1], "connect4 resign");
    }
    return latest();
  }

  it("takes three to eight players", async () => {
    const parlour = await openParlour();
    const lobby = await parlour.type(ANN, "connect4 tournament round robin");
    await parlour.press(BEN, lobby, "Join");
    expect((await parlour.press(ANN, lobby, "Start")).says).toContain("at least 3");
    for (const number of upTo(6)) await parlour.press(`200${number}`, lobby, "Join");
    expect((await parlour.press(CAT, lobby, "Join")).says).toContain("All 8 places");
  });

  it("is won by the player with the most points", async () => {
    const held = await hold("round-robin", FOUR);
    expect((await playRound(held)).says).toMatch(/2 points · 1\/3 games/);
    await playRound(held);
    const { says } = await playRound(held);
    expect(says).toMatch(victoryOf(ANN));
    expect(says.match(/\d(?= points)/g)).toEqual(["6", "4", "2", "0"]);
    expect(await stats(held.parlour, ANN)).toContain("Tournament titles");
  });

  it.each([
    ["leaves", ({ parlour }) => parlour.type(DAN, "connect4 tournament leave")],
    ["is removed", ({ parlour }) => parlour.type("1999", `connect4 tournament remove <@${DAN}>`, MODERATOR)],
    ["is forgotten", ({ forget }) => forget(DAN)],
  ])("gives the others the games of a player who %s", async (_, depart) => {
    const held = await hold("round-robin", FOUR);
    await depart(held);
    let table = await held.latest();
    while (table.labels.includes("Leave")) table = await playRound(held);
    expect(table.says.match(/\d(?= points)/g).slice(0, 3)).toEqual(["6", "4", "2"]);
  });

  it("has no champion if it is called off with games to start", async () => {
    const held = await hold("round-robin", FOUR);
    await playRound(held);
    await held.parlour.type(ANN, "connect4 tournament cancel confirm");
    await held.latest();
    const { says, labels } = await playRound(held);
    expect([says.includes("called off"), says.includes("wins"), labels]).toEqual([
      true,
      false,
      ["Play again"],
    ]);
  });
});

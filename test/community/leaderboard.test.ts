import { describe, expect, it } from "vitest";
import { seeded } from "../../src/kit/random.js";
import { DAY, HOUR } from "../../src/kit/time.js";
import { partsOfGame } from "../../src/library/defined-games.js";
import * as kit from "../../src/library/index.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { ELSEWHERE, FIRST_WINS, playDaily, stats, top } from "../support/playing.js";
import { corrupt, HOLDS, rowsIn } from "../support/rows.js";

const DAN = "1004";
const ADMIN = { admin: true };

/** A game that ends at once with the results that the test gives it. */
async function openScorer(rated = false) {
  let results;
  const say = kit.catalogue("tally", { title: "Tally" });
  const { rules } = partsOfGame(
    kit.defineGame({
      name: "tally",
      title: say.title(),
      catalogue: say,
      help: { emoji: "🧮", summary: say.title(), rules: say.title() },
      players: { min: 1, max: 1 },
      grammar: kit.match("count"),
      schema: kit.z.null(),
      setup: () => null,
      step: kit.moved,
      view: () => ({ text: say.title(), buttons: [] }),
      status: () => ({ ranking: [] }),
      leave: () => null,
    }),
  );
  const game = { ...rules.game, rated, results: () => results };
  const parlour = await openParlour({ games: [{ ...rules, game }] });
  function finish(...given) {
    results = given;
    return parlour.type(given[0].player, "tally start");
  }
  return { parlour, finish, score: (player, points) => finish({ player, outcome: "won", points }) };
}

const placesOn = (says) =>
  Array.from(says.matchAll(/^(\S+) <@\d+> · (\d+)/gm), ([, mark, score]) => [
    ["🥇", "🥈", "🥉"].indexOf(mark) + 1 || Number(mark.replace(/\D/g, "")),
    Number(score),
  ]);
const ownPlace = (says) => Number(/You\W+#(\d+)/.exec(says)?.[1]);

describe("a leaderboard", () => {
  it("gives equal ratings one place", async () => {
    const parlour = await openParlour();
    await parlour.match(FIRST_WINS);
    await parlour.match(FIRST_WINS, { players: [CAT, DAN] });
    const says = await top(parlour, DAN, "connect4");
    expect([placesOn(says).map(([place]) => place), ownPlace(says)]).toEqual([[1, 1, 3, 3], 3]);
  });

  it("lists provisional players after the rest", async () => {
    const { parlour, finish } = await openScorer(true);
    for (let game = 0; game < 5; game++)
      await finish(
        { player: `${2000 + game}`, outcome: "won", rated: true },
        { player: ANN, outcome: "lost", rated: true },
      );
    expect(await top(parlour, ANN, "tally")).toContain(`🥇 <@${ANN}>`);
  });

  it("gives equal points one place, however many wins they took", async () => {
    const { parlour, score } = await openScorer();
    for (const [player, points] of [
      [ANN, 4],
      [BEN, 2],
      [BEN, 2],
      [CAT, 1],
    ])
      await score(player, points);
    const says = await top(parlour, ANN, "tally");
    expect([placesOn(says).map(([place]) => place), ownPlace(says)]).toEqual([[1, 1, 3], 1]);
  });

  it("stays exact among 70 players as they score and as the leaders leave", async () => {
    const { parlour, score } = await openScorer();
    const random = seeded(1);
    const totals = new Map();
    for (let game = 0; game < 110; game++) {
      const [player, points] = [`${2000 + (game < 70 ? game : random.int(0, 69))}`, random.int(1, 12)];
      totals.set(player, (totals.get(player) ?? 0) + points);
      await score(player, points);
    }
    const ranked = () => [...totals].sort(([, a], [, b]) => b - a);
    const placeOf = (points) => ranked().findIndex(([, each]) => each === points) + 1;
    while (totals.size > 2) {
      const [last, points] = ranked().at(-1);
      const says = await top(parlour, last, "tally");
      const best = ranked().slice(0, 10);
      expect(placesOn(says)).toEqual(best.map(([, each]) => [placeOf(each), each]));
      expect(ownPlace(says)).toBe(placeOf(points));
      const [leaver] = ranked().at(totals.size % 6 === 0 ? -2 : 0);
      await parlour.type(leaver, "parlour forget confirm");
      totals.delete(leaver);
      expect(JSON.stringify(await parlour.rows())).not.toContain(`\\"${leaver}\\"`);
    }
  });

  it("moves a player up from far down when others' ratings fall", async () => {
    const { parlour, finish } = await openScorer(true);
    const beat = (winner, loser) =>
      finish(
        { player: winner, outcome: "won", rated: true },
        { player: loser, outcome: "lost", rated: true },
      );
    for (let pair = 0; pair < 51; pair++) await beat(`${2000 + pair}`, `${3000 + pair}`);
    // Each of the first 50 winners then loses to a player who is forgotten.
    for (let pair = 0; pair < 50; pair++) {
      await beat(`${3000 + pair}`, `${2000 + pair}`);
      await parlour.type(`${3000 + pair}`, "parlour forget confirm");
    }
    expect(await top(parlour, ANN, "tally")).toContain("🥇 <@2050> · 1662");
  });

  it("keeps all 50 players that version 2.0 listed, and counts another from their next result", async () => {
    const { parlour, score } = await openScorer();
    for (let player = 0; player < 50; player++) await score(`${2000 + player}`, 1);
    await score(ANN, 1);
    const [{ key }] = await rowsIn(parlour.store, HOLDS.leaderboard);
    const entries = Array.from({ length: 50 }, (_, index) => ({
      player: `${2000 + index}`,
      score: index < 10 ? 3 : 1,
      won: 1,
    }));
    const overflow = await rowsIn(parlour.store, /^overflow:/);
    await parlour.store.transact(async (transaction) => {
      for (const row of overflow) transaction.delete(row.key);
      transaction.set(key, JSON.stringify({ v: 2, entries }));
    });
    await score(ANN, 1);
    await score(BEN, 0);
    expect(ownPlace(await top(parlour, ANN, "tally"))).toBe(11);
    expect(ownPlace(await top(parlour, BEN, "tally"))).toBe(52);
    for (const { player } of entries.slice(0, 45)) await parlour.type(player, "parlour forget confirm");
    const named = Array.from((await top(parlour, CAT, "tally")).matchAll(/<@(\d+)>/g), ([, id]) => id);
    expect(named).toEqual([ANN, "2045", "2046", "2047", "2048", "2049", BEN]);
  });

  it.each([
    ["their own row", [HOLDS.playersGames, "player:2026"], 27],
    ["the leaders' row", [HOLDS.leaderboard], 1],
  ])("forgets a player who is far down, though %s is corrupt", async (_, lost, place) => {
    const { parlour, score } = await openScorer();
    for (let player = 0; player < 27; player++) await score(`${2000 + player}`, 2);
    await corrupt(parlour.store, ...lost);
    await parlour.type("2026", "parlour forget confirm");
    expect(await rowsIn(parlour.store, '"2026"')).toEqual([]);
    await score(ANN, 1);
    expect(ownPlace(await top(parlour, ANN, "tally"))).toBe(place);
  });

  it("keeps nobody from an earlier season, however far down they were", async () => {
    const { parlour, score } = await openScorer();
    for (let player = 0; player < 53; player++) await score(`${2000 + player}`, 1);
    await parlour.press(
      ANN,
      await parlour.type(ANN, "parlour reset tally", ADMIN),
      "Start a new season",
      ADMIN,
    );
    await score(ANN, 1);
    expect(placesOn(await top(parlour, ANN, "tally"))).toEqual([[1, 1]]);
    const naming = await rowsIn(parlour.store, /"20\d\d"/);
    expect(naming.filter(({ row }) => !HOLDS.game.test(row))).toEqual([]);
  });
});

describe("a leaderboard's pages", () => {
  it("list every player once, at their exact place, as players are banned and put back", async () => {
    const { parlour, score } = await openScorer();
    const random = seeded(2);
    const totals = Array.from({ length: 47 }, (_, index) => [`${2000 + index}`, random.int(1, 6)]);
    for (const [player, points] of totals) await score(player, points);
    async function expectListed(expected) {
      let page = await parlour.type(ANN, "parlour top tally");
      let all = page.says;
      for (let turned = 1; turned < Math.ceil(expected.length / 10); turned++) {
        page = await parlour.press(ANN, page, "Next");
        all += `\n${page.says}`;
      }
      const scores = expected.map(([, points]) => points).sort((a, b) => b - a);
      expect(placesOn(all)).toEqual(scores.map((points) => [scores.indexOf(points) + 1, points]));
      const rows = Array.from(all.matchAll(/<@(\d+)> · (\d+)/g), ([, id, points]) => [id, Number(points)]);
      expect(rows.sort()).toEqual(expected);
    }
    await expectListed(totals);
    const banned = totals.filter((_, index) => index % 4 === 0);
    for (const [player] of banned) await parlour.type(ANN, `parlour ban <@${player}>`, ADMIN);
    await expectListed(totals.filter((each) => !banned.includes(each)));
    for (const [player] of banned) await parlour.type(ANN, `parlour unban <@${player}>`, ADMIN);
    await expectListed(totals);
  });

  it("jump to the asker's own page among equals, and give the last page for a number past the end", async () => {
    const { parlour, score } = await openScorer();
    for (let player = 0; player < 31; player++) await score(`${2000 + player}`, 1);
    const own = await parlour.press("2030", await parlour.type("2030", "parlour top tally"), "You");
    expect(own.says).toMatch(/<@2030>.*Page 4 of 4/s);
    expect(await top(parlour, "2030", "tally page 99")).toBe(own.says);
  });
});

describe("a player who has not played in the server for 60 days", () => {
  const listed = async (parlour, game = "tally") =>
    Array.from((await top(parlour, DAN, game)).matchAll(/<@(\d+)>/g), ([, id]) => id);
  const expectListed = (parlour, players, game) => expect.poll(() => listed(parlour, game)).toEqual(players);

  it("is left off until they return, with their points", async () => {
    const { parlour, score } = await openScorer();
    await score(ANN, 9);
    await score(BEN, 2);
    await parlour.pass(60 * DAY - HOUR);
    await score(BEN, 2);
    expect(await listed(parlour)).toEqual([ANN, BEN]);
    await parlour.pass(2 * HOUR);
    await expectListed(parlour, [BEN]);
    expect(ownPlace(await top(parlour, BEN, "tally"))).toBe(1);
    expect(await top(parlour, ANN, "tally")).toMatch(/You\W+9 points.*haven't played here for 60 days/s);
    await score(ANN, 1);
    expect(placesOn(await top(parlour, ANN, "tally"))).toEqual([
      [1, 10],
      [2, 4],
    ]);
  });

  it("is not kept on by dailies elsewhere, and returns with any game here", async () => {
    const parlour = await openParlour();
    await playDaily(parlour, ANN);
    await parlour.pass(59 * DAY);
    await playDaily(parlour, ANN, ELSEWHERE);
    await parlour.pass(2 * DAY);
    await expectListed(parlour, [], "pinch");
    await playDaily(parlour, ANN, ELSEWHERE);
    expect(await listed(parlour, "pinch")).toEqual([]);
    await parlour.type(ANN, "guess start");
    expect(placesOn(await top(parlour, DAN, "pinch"))).toEqual([[1, 30]]);
  });

  it("is not one whom downtime or a wrong clock makes look so", async () => {
    const { parlour, score } = await openScorer();
    await score(BEN, 1);
    await parlour.pass(30 * DAY);
    await score(ANN, 1);
    await parlour.restart(100 * DAY);
    parlour.host.start();
    parlour.clock.step(400 * DAY);
    await parlour.pass(31 * DAY);
    await expectListed(parlour, [ANN]);
  });

  it("is counted from the upgrade, if version 2.0 saved their records", async () => {
    const { parlour, score } = await openScorer();
    await score(ANN, 1);
    const key = `member:70:${ANN}`;
    const { games } = JSON.parse((await parlour.rows())[key]);
    await parlour.write(key, JSON.stringify({ v: 2, games }));
    await parlour.write("format", JSON.stringify({ v: 2 }));
    await parlour.pass(100 * DAY);
    await parlour.host.upgrade();
    await parlour.pass(59 * DAY);
    expect(await listed(parlour)).toEqual([ANN]);
    await parlour.pass(2 * DAY);
    await expectListed(parlour, []);
  });
});

it("a rated game for three rates every pair, and counts once for each player", async () => {
  const { parlour, finish } = await openScorer(true);
  const { says } = await finish(
    ...[BEN, CAT, ANN].map((player) => ({ player, outcome: player === ANN ? "won" : "lost", rated: true })),
  );
  expect(says).toContain(`<@${ANN}>: rating 1500 → 1747`);
  expect(await stats(parlour, ANN)).toContain("1 won, 0 lost");
  expect(placesOn(await top(parlour, ANN, "tally"))).toEqual([
    [1, 1747],
    [2, 1376],
    [2, 1376],
  ]);
});

it("last week's crown goes to the best score, though all who were named have been forgotten", async () => {
  const parlour = await openParlour();
  const players = Array.from({ length: 26 }, (_, index) => `${2000 + index}`);
  for (const player of players) await playDaily(parlour, player);
  for (const player of players.slice(0, 25)) await parlour.type(player, "parlour forget confirm");
  await playDaily(parlour, ANN, { detours: 1 });
  await parlour.pass(7 * DAY);
  expect((await parlour.type(BEN, "parlour week")).says).toMatch(/Last week went to .*, with 10 points/);
});

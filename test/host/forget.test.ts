import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { dice } from "../../examples/dice.js";
import { MINUTE } from "../../src/kit/time.js";
import { chooseGames } from "../../src/library/choose-games.js";
import { ANN, BEN, CAT, heldWorkers, openParlour } from "../support/parlour.js";
import { ELSEWHERE, FIRST_WINS, stats, top, winDaily } from "../support/playing.js";
import { corrupt, HOLDS, rowsIn, setAside } from "../support/rows.js";
import { describeStores } from "../support/stores.js";

const GONE = "111111111111111111";
const tracesIn = async (parlour) =>
  Object.entries(await parlour.rows()).filter((row) => row.join().includes(GONE));

describeStores("/parlour forget", (stores) => {
  it("deletes every trace in every server after a confirmation, and nobody else's", async () => {
    const parlour = await openParlour({ url: await stores.freshUrl() });
    const [gone, kept] = ["111111111111111111", "222222222222222222"];
    const traces = async () =>
      Object.entries(await parlour.rows()).filter((row) => row.join().includes(gone));
    await parlour.match(FIRST_WINS, { players: [gone, kept] });
    await parlour.match("44", { players: [kept, gone], ...ELSEWHERE });
    await winDaily(parlour, gone, { channel: "700", server: undefined });
    await parlour.type(CAT, `connect4 challenge <@${gone}>`, { channel: "701" });
    await parlour.type(gone, "guess start 1 to 1000000000");
    await parlour.type(gone, "guess 1");
    await parlour.type(kept, "guess 3");
    await parlour.type(gone, "climb left");
    await parlour.type(kept, "climb down");
    await parlour.type(kept, "climb start small seed 1", ELSEWHERE);
    await parlour.type(gone, "climb go", ELSEWHERE);
    await parlour.type(gone, "guess start 7 to 8", ELSEWHERE);
    for (const guess of [7, 8])
      if (!(await parlour.type(gone, "guess show", ELSEWHERE)).says.includes("YOU WIN"))
        await parlour.type(gone, `guess ${guess}`, ELSEWHERE);

    await parlour.type(kept, "guess 5", ELSEWHERE);

    const question = await parlour.type(gone, "parlour forget");
    expect(question.private).toBe(true);
    expect((await traces()).length).toBeGreaterThan(5);
    const { says } = await parlour.press(gone, question, "Forget me");
    expect(says).toContain(stores.kind === "sqlite" ? "deleted everything" : "Old copies may stay");
    expect(await traces()).toEqual([]);
    expect(await stats(parlour, kept)).toContain("0 won, 1 lost");
    expect(await top(parlour, kept, "connect4")).toContain(`🥇 <@${kept}>`);
    expect((await parlour.type(kept, "guess 4")).says).toContain("Not enough");
    expect(await stats(parlour, kept, ELSEWHERE)).toMatch(/Four\*\*.*\n1 won/);
    expect(parlour.announced).toContainEqual(
      expect.objectContaining({ says: expect.stringContaining(`<@${kept}> wins`) }),
    );
    expect((await parlour.type(kept, "climb show")).board).toBe(true);
    expect(parlour.logged).toEqual([]);
  });
});

it.each([
  ["opened the game and is to move", [GONE, ANN, BEN], []],
  ["made the last bid", [ANN, GONE, BEN], ["bid 1 2", "bid 1 3"]],
  ["has not moved yet", [ANN, BEN, GONE], ["bid 1 2"]],
])("/parlour forget by one of three players, who %s, leaves the others playing", async (_, players, bids) => {
  const parlour = await openParlour({ games: chooseGames([dice]).games });
  const [organiser, ...guests] = players;
  let board = await parlour.type(organiser, "dice open");
  for (const guest of guests) board = await parlour.press(guest, board, "Join");
  await parlour.press(organiser, board, "Start");
  for (const [seat, bid] of bids.entries()) await parlour.type(players[seat], `dice ${bid}`);
  expect(await tracesIn(parlour)).not.toEqual([]);

  expect((await parlour.type(GONE, "parlour forget confirm")).says).toContain("Done");
  await parlour.host.idle();
  expect(await tracesIn(parlour)).toEqual([]);

  // Whoever is to move bids more dice than there are, and is called. The other player's lines are refused.
  for (let round = 0; round < 12; round++)
    for (const line of ["dice bid 99 6", "dice liar"])
      for (const player of [ANN, BEN]) await parlour.type(player, line);
  expect(parlour.endings).toHaveLength(1);
  expect(parlour.endings[0].players.map(({ id }) => id).sort()).toEqual([ANN, BEN]);
  expect(await tracesIn(parlour)).toEqual([]);
  expect(parlour.logged).toEqual([]);
});

it("/parlour forget clears a shared game that nobody else had joined", async () => {
  const parlour = await openParlour();
  await parlour.type(ANN, "guess start reverse");
  await parlour.type(ANN, "parlour forget confirm");
  // Only a short-lived note that someone was forgotten is left, and it does not name them.
  expect(await rowsIn(parlour.store)).toHaveLength(1);
  expect(await rowsIn(parlour.store, ANN)).toEqual([]);
  await parlour.pass(15 * MINUTE);
  await vi.waitFor(async () => expect(await parlour.rows()).toEqual({}));
});

it("/parlour forget finds finished games that are too old for the player's own row", async () => {
  const parlour = await openParlour();
  for (let game = 0; game < 12; game++) await parlour.type(GONE, "pinch start 0");
  const others = await parlour.type(ANN, "pinch start 0");
  await parlour.type(GONE, "parlour forget confirm");
  expect(await tracesIn(parlour)).toEqual([]);
  expect((await parlour.type(ANN, "pinch show")).stamp).toEqual(others.stamp);
});

it("/parlour forget reaches rows that were set aside, and keeps the rest of them", async () => {
  const parlour = await openParlour();
  await parlour.match(FIRST_WINS, { players: [GONE, BEN] });
  await parlour.match("44", { players: [GONE, BEN] });
  await parlour.write(await parlour.keyWith('"moves":"44"'), `{"players":["${BEN}","${GONE}`);
  await corrupt(parlour.store, HOLDS.records, GONE);
  for (const line of ["connect4 show", "parlour stats", "parlour forget confirm"])
    await parlour.type(GONE, line);
  expect(await tracesIn(parlour)).toEqual([]);
  expect(await setAside(parlour.store)).toContainEqual(expect.stringContaining(`["${BEN}","someone`));
});

it("/parlour forget says so if a newer row stops it, and finishes when asked again", async () => {
  const parlour = await openParlour();
  await parlour.type(GONE, "pinch start 3 2 0 1");
  const key = await parlour.keyWith("[3,2,0,1]");
  const row = (await parlour.rows())[key];
  await parlour.write(key, row.replace(/"v":\d/, '"v":99'));
  expect((await parlour.type(GONE, "parlour forget confirm")).says).toContain("newer version");
  await parlour.write(key, row);
  expect((await parlour.type(GONE, "parlour forget confirm")).says).toContain("Done");
  expect(await tracesIn(parlour)).toEqual([]);
});

it("/parlour forget leaves the id in none of SQLite's bytes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const holdsId = () => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(GONE));
  const parlour = await openParlour({ url: `sqlite://${join(folder, "games.sqlite")}` });
  await parlour.match(FIRST_WINS, { players: [GONE, BEN] });
  await winDaily(parlour, GONE);
  expect(holdsId()).toBe(true);
  expect((await parlour.type(GONE, "parlour forget confirm")).says).toContain("deleted everything");
  expect(holdsId()).toBe(false);
});

it.each([
  ["a hint", "connect4 computer easy", "connect4 hint"],
  ["a new tree", "pinch start 0", "climb start small seed 1"],
])("/parlour forget is not undone by %s that another process was working out", async (_, first, slow) => {
  const workers = heldWorkers();
  const busy = await openParlour({ workers });
  const other = await openParlour({ store: busy.store, clock: busy.clock });
  await other.type(GONE, first);
  const asking = busy.type(GONE, slow);
  await workers.holding(1);
  await other.type(GONE, "parlour forget confirm");
  workers.release();
  expect((await busy.final(asking)).says).toContain("so I stopped");
  expect(await tracesIn(other)).toEqual([]);
  expect((await busy.type(GONE, "climb start small seed 1")).board).toBe(true);
});

it.each([
  ["their games", [HOLDS.playersGames, GONE]],
  ["their daily scores in a server", [HOLDS.dailyScores, GONE, /\b70\b/]],
  ["the channel's finished games", [HOLDS.finishedGames, /\b500\b/]],
])("/parlour forget finds what only a corrupt row of %s led to", async (_, held) => {
  const parlour = await openParlour();
  await parlour.match(FIRST_WINS, { players: [GONE, BEN] });
  await parlour.match("44", { players: [BEN, GONE], ...ELSEWHERE });
  for (let game = 0; game < 12; game++) await parlour.type(GONE, "pinch start 0");
  for (const player of [GONE, BEN]) await winDaily(parlour, player);
  await corrupt(parlour.store, ...held);
  expect((await parlour.type(GONE, "parlour forget confirm")).says).toContain("deleted everything");
  expect(await tracesIn(parlour)).toEqual([]);
  expect(await stats(parlour, BEN, ELSEWHERE)).toContain("1 won");
  expect((await parlour.type(BEN, "parlour week")).says).toContain(`🥇 <@${BEN}>`);
});

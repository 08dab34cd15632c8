import { describe, expect, it } from "vitest";
import { games as builtIn } from "../../src/commands/index.js";
import { recordResults } from "../../src/community/records/keep.js";
import { enterScores } from "../../src/community/tables/keep.js";
import { DAY, dayOf } from "../../src/kit/time.js";
import { Rows } from "../../src/storage/rows.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, HERE, openParlour } from "../support/parlour.js";

const NOON = Date.UTC(2030, 0, 14, 12);
const pinch = builtIn.find(({ game }) => game.name === "pinch");

/** A bot with that many games. A crowd has played every daily, and Ann has won each game twice. */
async function crowded(count) {
  const games = [..."abcdefgh".slice(0, count)].map((letter) => ({
    ...pinch,
    contests: [],
    definition: { ...pinch.definition, name: `game${letter}` },
    game: { ...pinch.game, name: `game${letter}`, title: [`Game ${letter}`] },
  }));
  const parlour = await openParlour({ games, clock: new StillClock(NOON) });
  const scores = games.map(({ game }) => ({ day: dayOf(NOON), game: game.name, figure: 0 }));
  await parlour.store.transact(async (transaction) => {
    const rows = new Rows(transaction, parlour.store, { now: NOON, wall: NOON });
    for (let player = 0; player < 12; player++) await enterScores(rows, HERE.server, `${player}`, scores);
    for (const { game } of [...games, ...games])
      await recordResults(rows, HERE.server, game, [{ player: ANN, outcome: "won" }]);
  });
  return parlour;
}

const titlesIn = (text) => new Set(text.match(/Game \w/g));
const heightOf = ({ says }) => says.split("\n").length;

describe.each([1, 4, 5, 8])("with %i games", (count) => {
  it.each(["today", `stats <@${ANN}>`])("the pages of %s are short, and show every game", async (report) => {
    const parlour = await crowded(count);
    const pages = [await parlour.type(BEN, `parlour ${report}`)];
    const turn = () => pages.at(-1).labels.find((label) => /^Page [2-9]/.test(label));
    while (turn()) pages.push(await parlour.press(BEN, pages.at(-1), turn()));
    expect(titlesIn(pages.map(({ says }) => says).join()).size).toBe(count);
    expect(Math.max(...pages.map(heightOf))).toBeLessThanOrEqual(20);
    expect((await parlour.type(BEN, `parlour ${report} page 99`)).says).toBe(pages[0].says);
  });

  it("the digest is short, and has each game's winner", async () => {
    const parlour = await crowded(count);
    await parlour.type(ANN, "parlour settings here", { admin: true });
    await parlour.pass(DAY);
    const [digest] = parlour.posted;
    expect(digest.says.match(/players\n🥇/g)).toHaveLength(count);
    expect(heightOf(digest)).toBeLessThanOrEqual(21);
  });
});

it("stats leave out what was never played, and a solo puzzle's draws", async () => {
  const parlour = await openParlour();
  await parlour.store.transact((transaction) =>
    recordResults(new Rows(transaction, parlour.store, { now: NOON, wall: NOON }), HERE.server, pinch.game, [
      { player: ANN, outcome: "won" },
    ]),
  );
  expect((await parlour.type(ANN, "parlour stats")).says).toBe(
    `### Stats for <@${ANN}>\n🤏 **Pinch**\n1 won, 0 lost`,
  );
});

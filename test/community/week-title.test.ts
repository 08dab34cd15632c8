import { describe, expect, it, vi } from "vitest";
import { enterScores } from "../../src/community/tables/keep.js";
import { UNSOLVED } from "../../src/community/tables/score.js";
import { DAY, dayOf, HOUR, MINUTE } from "../../src/kit/time.js";
import { Rows } from "../../src/storage/rows.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, CAT, HERE, openParlour } from "../support/parlour.js";
import { playDaily, stats } from "../support/playing.js";

const ADMIN = { admin: true };
const SATURDAY_NOON = Date.UTC(2030, 0, 19, 12);
const UNTIL_MONDAY = 45 * HOUR;

async function open(settings = "here") {
  const parlour = await openParlour({ clock: new StillClock(SATURDAY_NOON) });
  await parlour.type(CAT, `parlour settings ${settings}`, ADMIN);
  return parlour;
}

const enter = ({ store, clock }, players, figure, day = dayOf(SATURDAY_NOON)) =>
  store.transact(async (transaction) => {
    const rows = new Rows(transaction, store, { now: clock.now(), wall: clock.now(), outages: [] });
    for (const player of players)
      await enterScores(rows, HERE.server, player, [{ game: "pinch", day, figure }]);
  });

const titles = (parlour, players = [ANN, BEN]) =>
  Promise.all(
    players.map(async (id) => Number(/Weekly titles: (\d+)/.exec(await stats(parlour, id))?.[1] ?? 0)),
  );

describe("the week's title", () => {
  it("is announced on Monday though nobody played on Sunday, and adds up over the weeks", async () => {
    const parlour = await open();
    await playDaily(parlour, ANN);
    await playDaily(parlour, BEN, { detours: 1 });
    await parlour.pass(UNTIL_MONDAY - 1);
    expect(await titles(parlour)).toEqual([0, 0]);
    await parlour.pass(1);
    expect(parlour.posted.at(-1).says).toBe(
      `### 🏆 Winner of the week\n<@${ANN}> · 10 points\n\nPlay today's dailies:`,
    );
    expect(await titles(parlour)).toEqual([1, 0]);
    for (const player of [ANN, BEN]) await playDaily(parlour, player);
    await parlour.pass(7 * DAY);
    expect(parlour.posted.at(-1).says).toContain(`Winners of the week\n<@${ANN}> and <@${BEN}>`);
    expect(await titles(parlour)).toEqual([2, 1]);
  });

  it("is shared by more players than a table lists", async () => {
    const parlour = await open();
    const crowd = Array.from({ length: 30 }, (_, index) => `${2000 + index}`);
    await enter(parlour, crowd, 0);
    await parlour.pass(UNTIL_MONDAY);
    expect(parlour.posted.at(-1).says).toContain("27 others · 10 points");
    expect(await titles(parlour, crowd)).toEqual(crowd.map(() => 1));
  });

  it("needs points", async () => {
    const parlour = await open();
    await enter(parlour, [ANN], UNSOLVED);
    await parlour.pass(UNTIL_MONDAY);
    expect(parlour.posted).toEqual([]);
    expect(await titles(parlour)).toEqual([0, 0]);
  });

  it("is given at the server's hour where there is no digest", async () => {
    const parlour = await open("hour 12");
    await playDaily(parlour, ANN);
    await parlour.pass(UNTIL_MONDAY);
    expect(await titles(parlour)).toEqual([0, 0]);
    await parlour.pass(3 * HOUR);
    await vi.waitFor(async () => expect(await titles(parlour)).toEqual([1, 0]));
  });

  it("is given though the bot was down for all of Monday", async () => {
    const parlour = await open();
    await playDaily(parlour, ANN);
    await parlour.restart(3 * DAY);
    parlour.host.start();
    await parlour.pass(UNTIL_MONDAY);
    await vi.waitFor(async () => expect(await titles(parlour)).toEqual([1, 0]));
  });

  it("is given once, through failed posts, a second process, a restart and the week's expiry", async () => {
    const first = await open();
    const both = [first, await openParlour({ store: first.store, clock: first.clock })];
    const pass = (time) => Promise.all([first.pass(time), both[1].pass(0)]);
    await playDaily(first, ANN);
    for (const each of both) each.postOutcome = () => "failed";
    for (const time of [UNTIL_MONDAY, MINUTE, MINUTE]) await pass(time);
    await first.restart();
    first.host.start();
    for (const each of both) each.postOutcome = () => "done";
    for (const time of [MINUTE, 20 * DAY]) await pass(time);
    await vi.waitFor(async () => expect(Object.keys(await first.rows()).join()).not.toContain("week:"));
    expect(both.flatMap(({ posted }) => posted)).toHaveLength(1);
    expect(await titles(first)).toEqual([1, 0]);
  });

  it("stays with its winner when a better result comes late", async () => {
    const parlour = await open();
    await playDaily(parlour, ANN, { detours: 1 });
    await parlour.pass(UNTIL_MONDAY);
    await enter(parlour, [BEN], 0);
    await parlour.pass(HOUR);
    expect((await parlour.type(CAT, "parlour week")).says).toContain(`Last week went to <@${ANN}>, with 8`);
    expect(await titles(parlour)).toEqual([1, 0]);
  });

  it("goes with `forget` and with a reset of all games, and passes to nobody", async () => {
    const parlour = await open();
    for (const player of [ANN, BEN]) await playDaily(parlour, player);
    await playDaily(parlour, CAT, { detours: 1 });
    await parlour.pass(UNTIL_MONDAY);
    await parlour.type(ANN, "parlour forget confirm");
    expect(JSON.stringify(await parlour.rows())).not.toMatch(new RegExp(`\\b${ANN}\\b`));
    await parlour.type(CAT, "parlour reset pinch confirm 0", ADMIN);
    expect(await titles(parlour, [ANN, BEN, CAT])).toEqual([0, 1, 0]);
    await parlour.type(CAT, "parlour reset all confirm 1", ADMIN);
    await parlour.pass(HOUR);
    expect(await titles(parlour, [ANN, BEN, CAT])).toEqual([0, 0, 0]);
  });
});

import { describe, expect, it } from "vitest";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { DAN, hold } from "./holding.js";
import { startRace } from "./racing.js";

const WATCHER = "1999";
const field = (count) => Array.from({ length: count }, (_, at) => String(2000 + at));
const named = (pages) => new Set(pages.flatMap(({ says }) => says.match(/(?<=<@)\d+/g) ?? []));

function pressNext(parlour, { buttons, stamp }) {
  const { line } = buttons.flat().at(-1);
  return parlour.type(WATCHER, line, { press: { stamp, public: false } });
}

/** Opens the pages as someone who is not playing, and turns to the last. */
async function everyPage(parlour, contest, label) {
  const pages = [await parlour.press(WATCHER, contest, label)];
  const count = Number(/Page 1 of (\d+)/.exec(pages[0].says)[1]);
  while (pages.length < count) pages.push(await pressNext(parlour, pages.at(-1)));
  expect(pages.every((page) => page.private && !page.board)).toBe(true);
  expect(pages.map(({ replaces }) => replaces)).toEqual([false, ...Array(count - 1).fill(true)]);
  return pages;
}

describe("a bracket", () => {
  it("keeps its earlier rounds and their scores, under the champion", async () => {
    const { parlour, win } = await hold("knockout", [ANN, BEN, CAT, DAN]);
    await parlour.type(CAT, "connect4 tournament leave");
    for (let game = 0; game < 3; game++) await win(ANN);
    expect((await win(ANN)).says.split("\n")).toEqual([
      `## 🏆 <@${ANN}> wins the tournament`,
      "-# Connect Four tournament · Knockout",
      "**Semi-final**",
      `┌ **<@${ANN}>** 2–0 <@${DAN}>`,
      `└ **<@${BEN}>** beat <@${CAT}>`,
      "**Final**",
      `**<@${ANN}>** 2–0 <@${BEN}>`,
    ]);
  });

  it.each([9, 17, 33])("of %d players names every round, and has every player on a page", async (count) => {
    const { parlour, table } = await hold("knockout slow", field(count));
    for (const round of [
      `Round of ${2 * (count - 1)}`,
      "Round of 16",
      "Quarter-final",
      "Semi-final",
      "Final",
    ])
      expect(table.says).toContain(round);
    expect(named(await everyPage(parlour, table, "Full bracket"))).toEqual(new Set(field(count)));
  });
});

describe("the standings", () => {
  it("of a lobby list everyone, and open at the reader's own page", async () => {
    const parlour = await openParlour();
    let lobby = await parlour.type("2000", "pinch race");
    for (const player of field(21).slice(1)) lobby = await parlour.press(player, lobby, "Join");
    expect(named(await everyPage(parlour, lobby, "All players"))).toEqual(new Set(field(21)));
    expect((await parlour.press("2015", lobby, "All players")).says).toMatch(/\*\*<@2015>\*\*.*Page 2 of 3/s);
    expect((await parlour.type(ANN, "pinch race standings 99")).says).toContain("Page 3 of 3");
  });

  it("of an arena list everyone, and turning a page changes nothing", async () => {
    const { parlour, table, tables } = await hold("arena live", field(12));
    const edits = tables().length;
    expect(named(await everyPage(parlour, table, "Standings"))).toEqual(new Set(field(12)));
    expect(tables()).toHaveLength(edits);
  });

  it("of a race still turn after it has ended and another has opened", async () => {
    const { parlour, table, latest } = await startRace(field(12));
    const first = await parlour.press(WATCHER, table, "Standings");
    await parlour.pass(180_000);
    await parlour.press(ANN, await latest(), "Race again");
    expect(await pressNext(parlour, first)).toMatchObject({
      private: true,
      says: expect.stringContaining("<@2011> · not started"),
    });
  });
});

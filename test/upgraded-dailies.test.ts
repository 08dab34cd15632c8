import { expect, it } from "vitest";
import { games } from "../src/commands/index.js";
import { openOn, readFixture } from "./support/formats.js";

const FIXTURES = {
  1: {
    savedAt: Date.UTC(2026, 11, 25, 12),
    rows: Object.entries(readFixture("v1/rows")).map(([key, value]) => ({ key, value })),
  },
  2: readFixture("v2/rows"),
};

/** The move that each game's hint advises. */
const ADVISED = {
  pinch: (hint) => /(up|down) at \d+/.exec(hint)[0],
  connect4: (hint) => `drop ${/column (\d)/.exec(hint)[1]}`,
  climb: (hint) => /`([^`]+)`$/.exec(hint)[1],
};

it.each([
  // Format 1's only unfinished Pinch daily is a second attempt.
  [1, "pinch", "100000000000000001", "1lyzfj4w", "Practice"],
  [1, "connect4", "100000000000000002", "rbasnuup", "+3 points"],
  [1, "climb", "100000000000000002", "9v1mrzzv", "+3 points"],
  [2, "pinch", "1990777739673600003", "6wjroobd", "+3 points"],
  [2, "connect4", "1990777739673600004", "uurk1l3f", "+3 points"],
  [2, "climb", "1990777739673600005", "wpdp1lb1", "+3 points"],
])("a daily begun in format %i can be finished: %s", async (format, name, player, id, ending) => {
  const parlour = await openOn(FIXTURES[format]);
  await parlour.host.upgrade();
  parlour.host.start();
  const type = (line, more) => parlour.final(parlour.type(player, `${name} ${line}`, more));
  let board = await type(games.find(({ game }) => game.name === name).help.dailyLine);
  expect(board.stamp.session).toBe(id);

  const button = await type("hint", { press: { stamp: board.stamp } });
  expect(button.says.includes("Take a hint?")).toBe(ending !== "Practice");
  for (let turn = 0; turn < 150 && !board.labels.includes("Share"); turn++) {
    board = await type(ADVISED[name]((await type("hint", { scripted: true })).says));
    await parlour.host.idle();
  }
  expect(board.labels).toContain("Share");
  expect(board.says).toContain(ending);
});

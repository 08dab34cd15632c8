import { expect, it } from "vitest";
import { ANN, BEN, openParlour } from "../../support/parlour.js";

it("a live board has the same number of lines on every turn, even with a draw on offer", async () => {
  const parlour = await openParlour();
  const boards = [await parlour.match("", { terms: "4x4" })];
  for (const [index, column] of [..."123412"].entries())
    boards.push(await parlour.press(index % 2 ? BEN : ANN, boards.at(-1), column));
  boards.push(await parlour.press(ANN, boards.at(-1), "Offer draw"));
  expect(boards.at(-1).says).toContain("offers a draw");
  expect(new Set(boards.map(({ says }) => says.split("\n").length)).size).toBe(1);
});

it.each([
  [4, [4]],
  [5, [3, 2]],
  [7, [4, 3]],
  [9, [3, 3, 3]],
])("the buttons of %i columns are in rows of %j", async (columns, lengths) => {
  const { buttons } = await (await openParlour()).match("", { terms: `${columns}x6` });
  expect(buttons.slice(0, -1).map((row) => row.length)).toEqual(lengths);
});

it("a match announces its winner once, as a headline", async () => {
  const { says } = await (await openParlour()).match("1212121");
  expect(says.match(/.*wins!.*/g)).toEqual([`## 🏆 <@${ANN}> wins!`]);
});

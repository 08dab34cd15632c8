import { describe, expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";

describe("a typed move for one of a player's two games, which has just ended", () => {
  /** Ann's daily is the game that she opened first. */
  async function afterTimeout() {
    const parlour = await openParlour();
    const daily = await parlour.type(ANN, "connect4 puzzle daily");
    await parlour.match("44");
    await parlour.pass(8 * MINUTE);
    await parlour.pass(2 * MINUTE + SECOND);
    expect(parlour.announced.at(-1).says).toContain(`<@${BEN}> wins`);
    return { parlour, daily };
  }

  it("is refused, and not played in the other", async () => {
    const { parlour, daily } = await afterTimeout();
    for (const column of "17")
      expect(await parlour.type(ANN, `connect4 drop ${column}`)).toMatchObject({
        board: false,
        says: expect.stringContaining("is over"),
      });
    expect((await parlour.type(ANN, "connect4 show")).stamp).toEqual(daily.stamp);
  });

  it.each([
    ["after ten seconds", (parlour) => parlour.pass(10 * SECOND), {}],
    ["after `show`", (parlour) => parlour.type(ANN, "connect4 show"), {}],
    [
      "after the same in Spanish",
      (parlour) => parlour.type(ANN, "connect4 ver", { languages: { player: "es" } }),
      {},
    ],
    ["from a script", () => {}, { scripted: true }],
  ])("goes to the other %s", async (_, meanwhile, more) => {
    const { parlour, daily } = await afterTimeout();
    await meanwhile(parlour);
    const { stamp } = await parlour.type(ANN, "connect4 hint", more).then(parlour.final);
    expect(stamp.session).toBe(daily.stamp.session);
  });
});

it("a player who ends one game may go straight on in the other, but a line that comes twice ends only one", async () => {
  const parlour = await openParlour();
  await parlour.type(ANN, "pinch start 4 2");
  await parlour.type(ANN, "pinch start daily");
  await parlour.press(ANN, await parlour.type(ANN, "pinch quit"), "Yes, give up");
  expect((await parlour.type(ANN, "pinch quit")).board).toBe(false);
  expect((await parlour.type(ANN, "pinch down 1")).says).toContain("[2, 1]");
});

import { describe, expect, it } from "vitest";
import { expectWords } from "../../support/one-game.js";
import { ANN } from "../../support/parlour.js";
import { begun } from "./begun.js";

describe("the liar", () => {
  it("lies once, and owns up at the end", async () => {
    const game = await begun("start liar", { secret: 70, lieAt: 1 });
    expectWords(game.opening, "1 to 100", "12 tries left");
    expectWords(await game.type("50"), "Too much!", "I said too high: 50");
    expectWords(await game.type("50"), "Not enough!", "caught me lying");
    expectWords(
      await game.type("70"),
      "YOU WIN!",
      "+4 points",
      "I lied on try 1: I said 50 was too high, but it was too low.",
    );
    expect(game.results()).toEqual([[ANN, "won"]]);
    expect(await game.stats()).toMatch(/4 points\nLiar.*: 1 won/);
  });

  it("lists every answer, nearest first", async () => {
    const game = await begun("start liar", { secret: 70, lieAt: 10 });
    const reply = await game.typeAll(["10", "43", "90", "50", "56", "56", "62"]);
    expectWords(reply, "I said too low: 62, 56, 56, 50, 43, 10\nI said too high: 90\n");
  });

  it("calls a number ruled out only if one lie could not save it", async () => {
    const game = await begun("start liar", { secret: 70, lieAt: 10 });
    for (const line of ["50", "40"]) expect((await game.type(line)).plain).not.toContain("ruled out");
    expectWords(await game.type("30"), "already ruled out");
    expectWords(await game.type("30"), "guessed before", "8 tries left");
  });

  it("says so if the lie never came", async () => {
    const game = await begun("start liar", { secret: 70, lieAt: 1 });
    expectWords(await game.type("70"), "never lied");
  });

  it("gives nothing away: the same answers make the same board, lie or no lie", async () => {
    async function board(hidden) {
      const { text, buttons } = await (await begun("start liar", hidden)).type("50");
      return { text, buttons };
    }
    expect(await board({ secret: 70, lieAt: 1 })).toEqual(await board({ secret: 20, lieAt: 5 }));
  });

  it("takes at most 1000 numbers", async () => {
    expect((await begun("start liar 1 to 1000")).opening.board).toBe(true);
    expectWords((await begun("start liar 0 to 1000")).opening, "at most 1000 numbers");
  });
});

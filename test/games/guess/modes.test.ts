import { describe, expect, it } from "vitest";
import { expectWords, PRIVATE_NOTE } from "../../support/one-game.js";
import { ANN, BEN } from "../../support/parlour.js";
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
    expect(await game.record()).toMatch(/4 points\nLiar.*: 1 won/);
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

  it("takes at most 1,000 numbers", async () => {
    expect((await begun("start liar 1 to 1000")).opening.board).toBe(true);
    expectWords((await begun("start liar 0 to 1000")).opening, "at most 1,000 numbers");
  });
});

describe("the reverse game", () => {
  async function answer(game, answerTo) {
    while (game.last.plain.includes("Is it"))
      await game.press(answerTo(Number(game.last.plain.match(/Is it (-?\d+)\?/)[1])));
    return game;
  }
  const contradicted = async () =>
    answer(await begun("start reverse"), (asked) => (asked <= 50 ? "Higher" : "Lower"));

  it("finds every number from 1 to 100 within the seven tries that it promises", async () => {
    const game = await begun("start reverse");
    expectWords(game.opening, "7 tries at most");
    for (let secret = 1; secret <= 100; secret++) {
      await game.type("start reverse");
      await answer(game, (asked) => ["Higher", "Correct", "Lower"][Math.sign(asked - secret) + 1]);
      expect(game.last.plain).toMatch(new RegExp(`Got it in [1-7] tr.* thinking of ${secret}\\.`));
    }
    expect(game.results()).toEqual([]);
  });

  it("shows which two answers contradict each other", async () => {
    expect((await contradicted()).last.plain).toContain(
      "Answer 1 was higher than 50.\nAnswer 6 was lower than 51.",
    );
  });

  it.each([
    [["Undo “higher than 50”"], "Is it 50?", ["Lower", "Correct"], "thinking of 25"],
    [["Undo “lower than 51”"], "Is it 51?", ["Correct"], "thinking of 51"],
    [["Start again", "Yes, start again"], "Think of a number", ["Correct"], "thinking of 50"],
  ])("goes on from a contradiction by %s", async (labels, question, answers, ending) => {
    const game = await contradicted();
    expect(game.board.labels).not.toContain("Play again");
    for (const label of labels) await game.press(label);
    expect(game.last.plain).toContain(question);
    for (const label of answers) await game.press(label);
    expect(game.last.plain).toContain(ending);
  });

  it("takes no more answers until a contradiction is mended", async () => {
    const game = await contradicted();
    const before = game.board;
    for (const line of ["higher", "correct", "its 50"]) {
      expectWords(await game.type(line), "No number fits", "/guess undo 1", "/guess undo 6");
    }
    expect((await game.type("its banana")).plain).not.toMatch(/higher|a number/);
    for (const turn of [0, -1, 7]) expectWords(await game.type(`undo ${turn}`), `no answer ${turn}`);
    expect(await game.type("undo 1", BEN)).toMatchObject(PRIVATE_NOTE);
    expect(await game.type("show")).toMatchObject({ says: before.says, stamp: before.stamp });
  });

  it("takes its own guess, said back to it, for Correct, and no other number", async () => {
    const game = await begun("start reverse");
    expect((await game.type("50 is too low")).plain).toContain("Is it 75?");
    for (const line of ["its 50", "yes its 50", "higher than 50", "50 is too low"]) {
      expectWords(await game.type(line), "My guess is 75, not 50.");
    }
    expect(await game.type("its 75", BEN)).toMatchObject(PRIVATE_NOTE);
    expectWords(await game.type("its 75"), "Got it in 2 tries");
  });

  it("shows an answer that runs off the end of even the widest range", async () => {
    const game = await answer(await begun("start reverse -1000000000 to 1000000000"), () => "Higher");
    expectWords(game.last, "contradicts the range", "higher than 1000000000");
    expectWords(await game.press("Undo “higher than 1000000000”"), "It must be");
  });

  it("takes answers from its thinker alone, who may take one back", async () => {
    const game = await begun("start reverse");
    expect(await game.type("higher", BEN)).toMatchObject(PRIVATE_NOTE);
    expect(await game.type("50", BEN)).toMatchObject(PRIVATE_NOTE);
    expect(await game.type("undo")).toMatchObject(PRIVATE_NOTE);
    expect((await game.press("Higher")).plain).toContain("Is it 75?");
    expect((await game.press("Undo")).plain).toContain("Is it 50?");
  });
});

import { describe, expect, it } from "vitest";
import { expectWords } from "../../support/sitting.js";
import { ANN, BEN, begun } from "./begun.js";

describe("the liar", () => {
  it("lies once, and owns up at the end", () => {
    const { sitting, opening } = begun("start liar", { secret: 70, lieAt: 1 });
    expectWords(opening, "1 to 100", "12 tries left");
    expectWords(sitting.type("50"), "Too much!", "I said too high: 50");
    expectWords(sitting.type("50"), "Not enough!", "caught me lying");
    expectWords(
      sitting.type("70"),
      "YOU WIN!",
      "+4 points",
      "I lied on try 1: I said 50 was too high, but it was too low.",
    );
    expect(sitting.results).toMatchObject([{ outcome: "won", mode: "liar", points: 4 }]);
  });

  it("lists every answer, nearest first", () => {
    const { sitting } = begun("start liar", { secret: 70, lieAt: 10 });
    const reply = ["10", "43", "90", "50", "56", "56", "62"].map((line) => sitting.type(line)).at(-1);
    expectWords(reply, "I said too low: 62, 56, 56, 50, 43, 10\nI said too high: 90\n");
  });

  it("calls a number ruled out only if one lie could not save it", () => {
    const { sitting } = begun("start liar", { secret: 70, lieAt: 10 });
    for (const line of ["50", "40"]) expect(sitting.type(line).plain).not.toContain("ruled out");
    expectWords(sitting.type("30"), "already ruled out");
    expectWords(sitting.type("30"), "guessed before", "8 tries left");
  });

  it("says so if the lie never came", () => {
    expectWords(begun("start liar", { secret: 70, lieAt: 1 }).sitting.type("70"), "never lied");
  });

  it("gives nothing away: the same answers make the same board, lie or no lie", () => {
    const board = (rigged) => begun("start liar", rigged).sitting.type("50");
    expect(board({ secret: 70, lieAt: 1 })).toEqual(board({ secret: 20, lieAt: 5 }));
  });

  it("takes at most 1,000 numbers", () => {
    expect(begun("start liar 1 to 1000").opening.kind).toBe("started");
    expectWords(begun("start liar 0 to 1000").opening, "at most 1,000 numbers");
  });
});

describe("the reverse game", () => {
  function answering(range, answerTo) {
    const { sitting, opening } = begun(`start reverse ${range}`);
    let reply = opening;
    while (reply.plain.includes("Is it")) {
      reply = sitting.press(answerTo(Number(reply.plain.match(/Is it (-?\d+)\?/)[1])), ANN);
    }
    return { sitting, reply };
  }

  it("finds every number from 1 to 100 within the seven tries that it promises", () => {
    expectWords(begun("start reverse").opening, "7 tries at most");
    for (let secret = 1; secret <= 100; secret++) {
      const { sitting, reply } = answering(
        "",
        (asked) => ["Higher", "Correct", "Lower"][Math.sign(asked - secret) + 1],
      );
      expect(reply.plain).toMatch(new RegExp(`Got it in [1-7] tr.* thinking of ${secret}\\.`));
      expect(sitting.results).toEqual([]);
    }
  });

  it("shows which two answers contradict each other", () => {
    const { reply } = answering("", (asked) => (asked <= 50 ? "Higher" : "Lower"));
    expect(reply.plain).toContain("Answer 1 was higher than 50.\nAnswer 6 was lower than 51.");
  });

  it.each([
    ["Undo “higher than 50”", "Is it 50?", ["Lower", "Correct"], "thinking of 25"],
    ["Undo “lower than 51”", "Is it 51?", ["Correct"], "thinking of 51"],
    ["Start again", "Think of a number", ["Correct"], "thinking of 50"],
  ])("goes on from a contradiction by %s", (label, question, answers, ending) => {
    const { sitting } = answering("", (asked) => (asked <= 50 ? "Higher" : "Lower"));
    expect(sitting.standing.over).toBe(false);
    const reply = sitting.press(label, ANN);
    const board = label === "Start again" ? sitting.type(reply.buttons[0].line, ANN) : reply;
    expect(board.plain).toContain(question);
    expect(answers.map((answer) => sitting.press(answer, ANN)).at(-1).plain).toContain(ending);
  });

  it("takes no more answers until a contradiction is mended", () => {
    const { sitting } = answering("", (asked) => (asked <= 50 ? "Higher" : "Lower"));
    for (const line of ["higher", "correct", "its 50"]) {
      expectWords(sitting.type(line, ANN), "No number fits", "/guess undo 1", "/guess undo 6");
    }
    expect(sitting.type("its banana", ANN).plain).not.toMatch(/higher|a number/);
    for (const turn of [0, -1, 7]) expectWords(sitting.type(`undo ${turn}`, ANN), `no answer ${turn}`);
    expect(sitting.type("undo 1", BEN).kind).toBe("refused");
    expect(sitting.state.answers).toHaveLength(6);
  });

  it("takes its own guess, said back to it, for Correct, and no other number", () => {
    const { sitting } = begun("start reverse");
    expect(sitting.type("50 is too low", ANN).plain).toContain("Is it 75?");
    for (const line of ["its 50", "yes its 50", "higher than 50", "50 is too low"]) {
      expectWords(sitting.type(line, ANN), "My guess is 75, not 50.");
    }
    expect(sitting.type("its 75", BEN).kind).toBe("refused");
    expectWords(sitting.type("its 75", ANN), "Got it in 2 tries");
  });

  it("shows an answer that runs off the end of even the widest range", () => {
    const { sitting, reply } = answering("-1000000000 to 1000000000", () => "Higher");
    expectWords(reply, "contradicts the range", "higher than 1000000000");
    expectWords(sitting.press("Undo “higher than 1000000000”", ANN), "It must be");
  });

  it("takes answers from its thinker alone, who may take one back", () => {
    const { sitting } = begun("start reverse");
    const others = [sitting.type("higher", BEN), sitting.type("50", BEN), sitting.type("undo", ANN)];
    expect(others.map(({ kind }) => kind)).toEqual(["refused", "refused", "refused"]);
    expect(sitting.press("Higher", ANN).plain).toContain("Is it 75?");
    expect(sitting.press("Undo", ANN).plain).toContain("Is it 50?");
  });
});

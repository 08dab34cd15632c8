import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { guess } from "../../../src/commands/guess.js";
import { newHunt } from "../../../src/games/guess/hunt.js";
import { expectWords, Sitting } from "../../support/sitting.js";

const ANN = { player: "100000000000000001" };
const BEN = { player: "2" };

function begun(line, rigged = {}) {
  const sitting = new Sitting(guess);
  const opening = sitting.type(line, ANN);
  sitting.state = { ...sitting.state, ...rigged };
  return { sitting, opening };
}

describe("the ordinary game", () => {
  it("speaks its lines, shows the bounds, and names who got it", () => {
    const { sitting, opening } = begun("start", { secret: 5000 });
    expectWords(opening, "Welcome to Guess-A-Number!", "0 to 16384", "16 tries left", "Pick a number!");
    expectWords(sitting.type("8192", ANN), "Too much! Quiet down!", "Pick a number!");
    const second = sitting.type("4096", ANN);
    expectWords(second, "Not enough! Why so modest?", "14 tries left");
    expect(second.marked).toContain("⬛⬛🟩🟩🟩⬛⬛⬛⬛⬛\nAbove **4096** · Below **8192**");
    expect(second.plain).not.toContain("5000");

    const win = sitting.type("5000", BEN);
    expectWords(win, "*Trumpets* YOU WIN!");
    expect(win.marked).toContain("<@2> got it in 3 tries.");
    expect(win.marked).toContain(`<@${ANN.player}> narrowed it down, and shares the win.\n-# +2 points each`);
    expect(win.plain).not.toContain("Pick a number!");
    expect(sitting.results).toEqual([
      { player: "2", outcome: "won", points: 2, best: { id: "tries", value: 3 } },
      { ...ANN, outcome: "won", points: 2 },
    ]);
  });

  it("is won by a right guess on the last try", () => {
    expectWords(begun("start 1 to 9 in 1 try", { secret: 5 }).sitting.type("5"), "YOU WIN!");
  });

  it("is lost by all who guessed when the tries run out, and can be played again", () => {
    const { sitting } = begun("start 1 to 9 in 3 tries", { secret: 5 });
    const end = [ANN, BEN, ANN].map((who, turn) => sitting.type(`${turn + 1}`, who)).at(-1);
    expect(end.plain).toContain("Sorry, you don't have any more tries! The number was 5.");
    expect(sitting.results).toEqual([BEN, ANN].map((who) => ({ ...who, outcome: "lost" })));
    expectWords(sitting.press("Play again"), "1 to 9", "3 tries left");
  });

  it.each(["-1", "16385", "2.5", "banana", "higher", "less than 50", "50 is too high", "undo"])(
    "charges no try for %j",
    (line) => {
      const { sitting } = begun("start");
      expect([sitting.type(line).kind, sitting.state.guesses]).toEqual(["refused", []]);
    },
  );

  it.each([
    ["5 to 5", 2],
    ["1 to 100", 8],
    ["1 to 127", 8],
    ["1 to 128", 9],
    ["-1000000000 to 1000000000", 32],
  ])("allows one try more than halving needs for %s", (range, tries) => {
    expect(begun(`start ${range}`).sitting.state.tries).toBe(tries);
  });

  it("says when a try went on a number that was already settled", () => {
    const { sitting } = begun("start 1 to 100", { secret: 70 });
    for (const line of ["50", "80"]) expect(sitting.type(line).plain).not.toContain("cost a try");
    expectWords(sitting.type("49"), "already ruled out, and it cost a try", "5 tries left");
    expectWords(sitting.type("81"), "already ruled out");
    expectWords(sitting.type("50"), "guessed before, and it cost a try", "3 tries left");
    for (const line of ["51", "70"]) expect(sitting.type(line).plain).not.toContain("cost a try");
  });

  it("charges nothing for the same guess twice running", () => {
    const { sitting } = begun("8192", { secret: 77 });
    for (const who of [ANN, BEN]) expectWords(sitting.type("8,192", who), "last guess too", "cost no try");
    expect(sitting.state.guesses).toEqual([8192]);
  });

  it("does not take a guess back", () => {
    expectWords(begun("8192", { secret: 77 }).sitting.type("undo"), "cannot be taken back");
  });

  it("refuses a backward range, and gives the line that was meant", () => {
    expectWords(begun("start 100 to 1").opening, "/guess start 1 to 100");
  });

  it.each(["start 1 to 99", "start 1 to 100 in 9 tries"])("gives no points or best for %j", (line) => {
    const { sitting } = begun(line, { secret: 5 });
    expect(sitting.type("5", ANN).plain).not.toContain("point");
    expect(sitting.results).toEqual([{ ...ANN, outcome: "won" }]);
  });

  it("draws its secret evenly from the whole range", () => {
    const counts = Array(10).fill(0);
    for (let seed = 0; seed < 10_000; seed++) counts[newHunt("plain", { low: 0, high: 9 }, 1, seed).secret]++;
    expect(Math.max(...counts.map((count) => Math.abs(count - 1000)))).toBeLessThan(120);
  });

  it("may be quit only by those who may control it, and then records nothing", () => {
    const { sitting } = begun("8192", { secret: 77 });
    expect(sitting.type("quit", { mayControl: false }).kind).toBe("refused");
    expectWords(sitting.type("quit"), "77");
    expect([sitting.standing.over, sitting.results]).toEqual([true, []]);
  });
});

describe("with no game running", () => {
  it("a guess starts one and is played", () => {
    const { sitting, opening } = begun("8192");
    expect([opening.kind, sitting.state.guesses]).toEqual(["started", [8192]]);
  });

  it("a guess outside the usual range starts nothing", () => {
    expect(begun("99999").opening.kind).toBe("refused");
  });

  it.each(["99999", "higher", "undo", "quit"])("%j is told so, and how to start", (line) => {
    expect(begun(line).opening.plain).toMatch(/^No game of Guess-A-Number is going here\. .*\/guess start/);
    const { sitting } = begun("start", { quit: true });
    expect(sitting.type(line).plain).toMatch(/^That game is over\. .*\/guess start/);
  });

  it.each([
    ["start 5 to 5", "5"],
    ["start liar 5 to 5", "5"],
    ["start reverse", "its 50"],
  ])("a double tap on the last line of %j begins nothing", (start, line) => {
    const { sitting } = begun(start);
    sitting.type(line, ANN);
    expect(sitting.type(line, ANN).plain).toMatch(/^That game is over\./);
  });

  it("a late guess says that somebody got there first", () => {
    const { sitting } = begun("start 5 to 5");
    sitting.type("5", ANN);
    expect(sitting.type("6", BEN).marked).toContain(
      `<@${ANN.player}> found the last number, so this guess begins a new game.`,
    );
  });

  it("show brings back the last game, and quit has nothing to do", () => {
    const { sitting } = begun("start 5 to 5");
    sitting.type("5");
    expectWords(sitting.type("show"), "YOU WIN!");
    expectWords(sitting.type("quit"), "That game is over.");
    expectWords(begun("show").opening, "/guess start");
  });
});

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

describe("any game", () => {
  it("fits a message and survives saving", () => {
    const lines = fc.oneof(
      fc.integer({ min: -3, max: 12 }).map(String),
      fc.constantFrom("higher", "lower", "correct", "undo", "undo 1", "restart", "show", "quit"),
      fc
        .tuple(fc.constantFrom("", "liar", "reverse"), fc.integer({ min: -3, max: 3 }), fc.nat(12))
        .map(([mode, low, high]) => `start ${mode} ${low} to ${high}`),
    );
    return fc.assert(
      fc.property(fc.array(lines, { maxLength: 30, size: "max" }), fc.nat(), (typed, seed) => {
        const sitting = new Sitting(guess);
        for (const line of typed) expect(sitting.type(line, { seed }).plain).not.toMatch(/undefined|NaN/);
      }),
    );
  });

  it.each(["start 1 to 9 in 3 tries", "start liar", "start reverse 1 to 9"])("restarts as %j did", (line) => {
    const { sitting, opening } = begun(line);
    sitting.type("5", ANN);
    expect(sitting.type("restart", ANN)).toEqual(opening);
  });

  it("takes any saved answers, however senseless, without throwing", () => {
    const answers = fc.array(fc.constantFrom("higher", "lower", "correct"), { maxLength: 12 });
    const line = fc.constantFrom("show", "higher", "2", "undo", "undo 2", "restart", "quit");
    return fc.assert(
      fc.property(answers, line, (answers, line) => {
        const { sitting } = begun("start reverse 1 to 4", { answers });
        expect(sitting.type(line, ANN).plain).not.toMatch(/undefined|NaN/);
      }),
    );
  });

  it("stays small through 100 tries by 100 players", () => {
    const { sitting } = begun("start liar -1000000000 to -999999001 in 100 tries", {
      secret: -999_999_001,
    });
    for (let turn = 1; turn <= 100; turn++)
      sitting.type(String(turn - 1e9), { player: String(10n ** 18n + BigInt(turn)) });
    expect(sitting.results).toHaveLength(100);
    expect(
      sitting
        .type("show")
        .plain.match(/I said too.*/g)
        .join()
        .match(/\d+/g),
    ).toHaveLength(100);
    expect(JSON.stringify(sitting.state).length).toBeLessThan(10_000);
  });
});

import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { guess } from "../../../src/commands/guess.js";
import { newHunt } from "../../../src/games/guess/hunt.js";
import { expectWords, Sitting } from "../../support/sitting.js";
import { ANN, BEN, begun } from "./begun.js";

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

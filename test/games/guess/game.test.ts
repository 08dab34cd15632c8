import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { newHunt } from "../../../src/games/guess/hunt.js";
import { MINUTE } from "../../../src/kit/time.js";
import { expectWords, newChannel, openGame, PRIVATE_NOTE } from "../../support/one-game.js";
import { ANN, BEN, openParlour } from "../../support/parlour.js";
import { begun } from "./begun.js";

describe("the ordinary game", () => {
  it("speaks its lines, shows the bounds, and names who got it", async () => {
    const game = await begun("start", { secret: 5000 });
    expectWords(game.opening, "Welcome to Guess-A-Number!", "0 to 16384", "16 tries left", "Pick a number!");
    expectWords(await game.type("8192"), "Too much! Quiet down!", "Pick a number!");
    const second = await game.type("4096");
    expectWords(second, "Not enough! Why so modest?", "14 tries left");
    expect(second.says).toContain("⬛⬛🟩🟩🟩⬛⬛⬛⬛⬛\nAbove **4096** · Below **8192**");
    expect(second.plain).not.toContain("5000");

    const win = await game.type("5000", BEN);
    expectWords(win, "*Trumpets* YOU WIN!");
    expect(win.says).toContain(`<@${BEN}> got it in 3 tries.`);
    expect(win.says).toContain(`<@${ANN}> narrowed it down, and shares the win.\n-# +2 points each`);
    expect(win.plain).not.toContain("Pick a number!");
    expect(game.results()).toEqual([BEN, ANN].map((who) => [who, "won"]));
    expect(await game.record(BEN)).toMatch(/2 points\n1 won, 0 lost\n-# fewest tries: 3$/);
    expect(await game.record(ANN)).toMatch(/2 points\n1 won, 0 lost$/);
  });

  it("is won by a right guess on the last try", async () => {
    const game = await begun("start 1 to 9 in 1 try", { secret: 5 });
    expectWords(await game.type("5"), "YOU WIN!");
  });

  it("is lost by all who guessed when the tries run out, and can be played again", async () => {
    const game = await begun("start 1 to 9 in 3 tries", { secret: 5 });
    for (const [turn, who] of [ANN, BEN, ANN].entries()) await game.type(`${turn + 1}`, who);
    expect(game.last.plain).toContain("Sorry, you don't have any more tries! The number was 5.");
    expect(game.results()).toEqual([BEN, ANN].map((who) => [who, "lost"]));
    expectWords(await game.press("Play again"), "1 to 9", "3 tries left");
  });

  it.each(["-1", "16385", "2.5", "banana", "higher", "less than 50", "50 is too high", "undo"])(
    "charges no try for %j",
    async (line) => {
      const game = await begun("start");
      expect(await game.type(line)).toMatchObject(PRIVATE_NOTE);
      expectWords(await game.type("show"), "16 tries left");
    },
  );

  it.each([
    ["5 to 5", 2],
    ["1 to 100", 8],
    ["1 to 127", 8],
    ["1 to 128", 9],
    ["-1000000000 to 1000000000", 32],
  ])("allows one try more than halving needs for %s", async (range, tries) => {
    expect((await begun(`start ${range}`)).opening.plain).toMatch(new RegExp(`\\b${tries} tries left`));
  });

  it("says when a try went on a number that was already settled", async () => {
    const game = await begun("start 1 to 100", { secret: 70 });
    for (const line of ["50", "80"]) expect((await game.type(line)).plain).not.toContain("cost a try");
    expectWords(await game.type("49"), "already ruled out, and it cost a try", "5 tries left");
    expectWords(await game.type("81"), "already ruled out");
    expectWords(await game.type("50"), "guessed before, and it cost a try", "3 tries left");
    for (const line of ["51", "70"]) expect((await game.type(line)).plain).not.toContain("cost a try");
  });

  it("charges nothing for the same guess twice running", async () => {
    const game = await begun("8192", { secret: 77 });
    for (const who of [ANN, BEN]) expectWords(await game.type("8,192", who), "last guess too", "cost no try");
    expectWords(await game.type("show"), "15 tries left");
  });

  it("does not take a guess back", async () => {
    const game = await begun("8192", { secret: 77 });
    expectWords(await game.type("undo"), "cannot be taken back");
  });

  it("refuses a backward range, and gives the line that was meant", async () => {
    expectWords((await begun("start 100 to 1")).opening, "/guess start 1 to 100");
  });

  it.each(["start 1 to 99", "start 1 to 100 in 9 tries"])("gives no points or best for %j", async (line) => {
    const game = await begun(line, { secret: 5 });
    expect((await game.type("5")).plain).not.toContain("point");
    expect(await game.record()).toMatch(/^[^\n]*(?<!points)\n1 won, 0 lost$/);
  });

  it("draws its secret evenly from the whole range", () => {
    const counts = Array(10).fill(0);
    for (let seed = 0; seed < 10_000; seed++) counts[newHunt("plain", { low: 0, high: 9 }, 1, seed).secret]++;
    expect(Math.max(...counts.map((count) => Math.abs(count - 1000)))).toBeLessThan(120);
  });

  it("may be quit only by those who may control it, and then records nothing", async () => {
    const game = await begun("8192", { secret: 77 });
    expect(await game.type("quit", BEN)).toMatchObject(PRIVATE_NOTE);
    expectWords(await game.type("quit"), "77");
    expect(game.board.labels).toContain("Play again");
    expect(game.results()).toEqual([]);
  });
});

describe("with no game running", () => {
  it("a guess starts one and is played", async () => {
    expectWords((await begun("8192")).opening, "Welcome", "guessed 8192", "15 tries left");
  });

  it("a guess outside the usual range starts nothing", async () => {
    const game = await begun("99999");
    expect(game.opening).toMatchObject(PRIVATE_NOTE);
    expectWords(await game.type("show"), "No game");
  });

  it.each(["99999", "higher", "undo", "quit"])("%j is told so, and how to start", async (line) => {
    const game = await begun(line);
    expect(game.opening.plain).toMatch(/^No game of Guess-A-Number is going here\. .*\/guess start/);
    await game.typeAll(["start", "quit"]);
    await game.parlour.pass(MINUTE);
    expect((await game.type(line)).plain).toMatch(/^That game is over\. .*\/guess start/);
  });

  it.each([
    ["start 5 to 5", "5"],
    ["start liar 5 to 5", "5"],
    ["start reverse", "its 50"],
  ])("a double tap on the last line of %j begins nothing", async (start, line) => {
    const game = await begun(start);
    expect((await game.typeAll([line, line])).plain).toMatch(/^That game is over\./);
  });

  it("a late guess says that somebody got there first", async () => {
    const game = await begun("start 5 to 5");
    await game.type("5");
    expect((await game.type("6", BEN)).says).toContain(
      `<@${ANN}> found the last number, so this guess begins a new game.`,
    );
  });

  it("show brings back the last game, and quit has nothing to do", async () => {
    const game = await begun("start 5 to 5");
    expectWords(await game.typeAll(["5", "show"]), "YOU WIN!");
    expectWords(await game.type("quit"), "That game is over.");
    expectWords((await begun("show")).opening, "/guess start");
  });
});

describe("any game", () => {
  it("fits a message and survives saving", async () => {
    const chance = { seed: 0 };
    const parlour = await openParlour({ seed: () => chance.seed });
    const lines = fc.oneof(
      fc.integer({ min: -3, max: 12 }).map(String),
      fc.constantFrom("higher", "lower", "correct", "undo", "undo 1", "restart", "show", "quit"),
      fc
        .tuple(fc.constantFrom("", "liar", "reverse"), fc.integer({ min: -3, max: 3 }), fc.nat(12))
        .map(([mode, low, high]) => `start ${mode} ${low} to ${high}`),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(lines, { maxLength: 30, size: "max" }), fc.nat(), async (typed, seed) => {
        chance.seed = seed;
        const place = newChannel();
        const game = await openGame("guess", { parlour, place });
        for (const line of typed)
          expect((await game.type(line, place.channel)).plain).not.toMatch(/undefined|NaN/);
      }),
      { numRuns: 50 },
    );
  });

  it.each(["start 1 to 9 in 3 tries", "start liar", "start reverse 1 to 9"])(
    "restarts as %j did",
    async (line) => {
      const game = await begun(line);
      const { text, buttons } = game.opening;
      expect(await game.typeAll(["5", "restart"])).toMatchObject({ text, buttons });
    },
  );

  it("takes any answers, however senseless, without throwing", async () => {
    const parlour = await openParlour();
    const answers = fc.array(fc.constantFrom("higher", "lower", "correct"), { maxLength: 12 });
    const line = fc.constantFrom("show", "higher", "2", "undo", "undo 2", "restart", "quit");
    await fc.assert(
      fc.asyncProperty(answers, line, async (answers, line) => {
        const place = newChannel();
        const game = await openGame("guess", { parlour, place });
        const reply = await game.typeAll(["start reverse 1 to 4", ...answers, line], place.channel);
        expect(reply.plain).not.toMatch(/undefined|NaN/);
      }),
      { numRuns: 50 },
    );
  });

  it("stays small through 100 tries by 100 players", async () => {
    const game = await begun("start liar -1000000000 to -999999001 in 100 tries", { secret: -999_999_001 });
    for (let turn = 1; turn <= 100; turn++) {
      await game.type(String(turn - 1e9), String(10n ** 18n + BigInt(turn)));
    }
    expect(game.results()).toHaveLength(100);
    const { plain } = await game.type("show");
    expect(plain).toMatch(/^I said too low: (-\d+, ){6}…$/m);
    const longestRow = Math.max(...Object.values(await game.parlour.rows()).map((row) => row.length));
    expect(longestRow).toBeLessThan(13_000);
  });
});

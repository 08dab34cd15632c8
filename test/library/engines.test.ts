import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { dropInSlot, mkBoard } from "../../src/library/connect4.js";
import { makeGuess, newGuessGame } from "../../src/library/guess.js";
import { pinchServer, promiseMonad, traceMonad } from "../../src/library/pinch.js";
import { analyze, solve } from "../../src/library/solver.js";
import { DRAWN_GAME } from "../solver/naive.js";

describe("an engine's entry", () => {
  // The debugger hears of every script, whether it came by `import` or by `require`.
  const LIST_SCRIPTS = `
    require(process.argv[1]);
    const session = new (require("node:inspector").Session)();
    session.connect();
    const scripts = [];
    session.on("Debugger.scriptParsed", ({ params }) => scripts.push(params.url));
    session.post("Debugger.enable");
    console.log(scripts.join());`;
  const BOT_CODE = /node_modules\/(@?discord|@?keyv|pino)/;

  function scriptsOf(path) {
    const file = fileURLToPath(new URL(`../../dist/${path}.js`, import.meta.url));
    return execFileSync(process.execPath, ["-e", LIST_SCRIPTS, file], { encoding: "utf8" });
  }

  it.each(["pinch", "connect4", "zipper", "guess", "solver"])(
    "%s can be required, and loads none of the bot",
    (name) => {
      const scripts = scriptsOf(`library/${name}`);
      expect(scripts).toContain("dist/games/");
      expect(scripts).not.toMatch(BOT_CODE);
    },
  );

  it("would be seen to load it", () => expect(scriptsOf("log")).toMatch(BOT_CODE));
});

describe("the solver", () => {
  it.each([
    ["523264324"],
    ["ebcbfdcbd"],
    ["https://example.org/?pos=523264324"],
    [[5, 2, 3, 2, 6, 4, 3, 2, 4]],
  ])("scores %j", (position) => expect(solve(position)).toBe(17));

  it("scores the empty board, a full one, and one counted from 0", () => {
    expect([solve(""), solve([]), solve(DRAWN_GAME), solve("3344", { zeroBased: true })]).toEqual([
      1, 1, 0, 18,
    ]);
  });

  it("scores each column", () => {
    expect(analyze("444444121212")).toEqual([15, 1, -15, null, -15, -15, -15]);
    expect(analyze(DRAWN_GAME.slice(0, -1)).filter((score) => score !== null)).toEqual([0]);
  });

  it.each([
    ["448", 'Cannot solve that position: move 3 is "8", but the columns are 1 to 7.'],
    ["440", "pass { zeroBased: true }"],
    ["4453 -2", 'move 5 is "-"'],
    ["4453 2", "each item of a list must be one column"],
    ["1212121", "move 7 wins the game"],
    [[12, 3], "A position is a string"],
    [undefined, "A position is a string"],
  ])("refuses %j", (position, reason) => {
    for (const ask of [solve, analyze]) expect(() => ask(position)).toThrow(reason);
  });
});

describe("Guess-A-Number", () => {
  it("has the usual range and tries, and a secret in any range", () => {
    expect(newGuessGame()).toMatchObject({ low: 0, high: 16384, tries: 16 });
    expect(newGuessGame({ low: -5, high: -5 })).toMatchObject({ secret: -5, tries: 2 });
  });

  it("is played to its end through JSON, in the caller's words", () => {
    const start = newGuessGame({ high: 9, tries: 2, secret: 4, messages: { tooHigh: "Lower!" } });
    const first = makeGuess(start, 7);
    expect(first).toMatchObject({ allowed: true, said: "Lower!", game: { bounds: { tooHigh: 7 } } });
    const saved = JSON.parse(JSON.stringify(first.game));
    expect(makeGuess(saved, 4)).toMatchObject({ said: "*Trumpets* YOU WIN!", game: { ending: "found" } });
    const lost = makeGuess(saved, 1);
    expect(lost.said).toBe(
      "Not enough! Why so modest?\nSorry, you don't have any more tries! The number was 4.",
    );
    expect(() => makeGuess(lost.game, 4)).toThrow("That game is over");
  });

  it.each([
    [10, "out of range"],
    [2.5, "as a whole number"],
    [Number.NaN, "as a whole number"],
  ])("refuses the guess %d at no cost", (guess, reason) => {
    const game = newGuessGame({ high: 9 });
    expect(makeGuess(game, guess)).toEqual({ allowed: false, said: expect.stringContaining(reason), game });
  });
});

it.each([
  [() => newGuessGame({ low: 5, high: 1 }), "high must be a whole number from 5"],
  [() => newGuessGame({ tries: 0 }), "tries must be a whole number from 1 to 100"],
  [() => newGuessGame({ secret: -1 }), "secret must be a whole number from 0 to 16384"],
  [() => makeGuess(newGuessGame(), "5"), "A guess must be a number"],
  [() => pinchServer(traceMonad, [1.5]), "array of whole numbers"],
  [() => pinchServer(traceMonad, "3 2"), "array of whole numbers"],
  [() => pinchServer(traceMonad, [1]).next(1, "Up"), '"up" or "down"'],
  [() => dropInSlot(mkBoard(7, 6), 1, "O"), "mkPlayer (1) or mkOpponent (2)"],
])("mistake %# throws a sentence", (mistake, sentence) => expect(mistake).toThrow(sentence));

it("a conversation rejects with what its player throws", async () => {
  const player = promiseMonad(() => {
    throw new Error("Gone home.");
  });
  await expect(pinchServer(player, [2])).rejects.toThrow("Gone home.");
});

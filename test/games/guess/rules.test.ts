import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readerState } from "../../../src/games/guess/reader-state.js";
import { endingAfter, guessing, play } from "../../../src/games/guess/rules.js";
import { spell } from "../../support/english.js";

describe("ReaderState", () => {
  const { pure, asks, gets, modify } = readerState();
  const arrows = fc.constantFrom(
    pure,
    (a) => asks((config) => config - a),
    (a) => gets((state) => state * a),
    (a) => modify((state) => 2 * state + a).map(() => a + 1),
  );

  it.each([
    ["left identity", (a, f) => [pure(a).bind(f), f(a)]],
    ["right identity", (a, f) => [f(a).bind(pure), f(a)]],
    ["associativity", (a, f, g, h) => [f(a).bind(g).bind(h), f(a).bind((b) => g(b).bind(h))]],
  ])("obeys %s", (_, sides) => {
    return fc.assert(
      fc.property(fc.nat(9), fc.nat(9), fc.nat(9), arrows, arrows, arrows, (config, state, ...values) => {
        const [left, right] = sides(...values);
        expect(left.run(config, state)).toEqual(right.run(config, state));
      }),
    );
  });
});

describe("the rules", () => {
  const config = {
    range: { low: 1, high: 9 },
    tries: 4,
    messages: { tooLow: ["Up"], tooHigh: ["Down"], right: ["Yes"], outOfTries: ["Out."] },
  };

  it.each([
    [[], "", {}],
    [[2], "Up", { tooLow: 2 }],
    [[8, 9], "Down", { tooHigh: 8 }],
    [[3, 7, 1], "Up", { tooLow: 3, tooHigh: 7 }],
    [[1, 2, 3, 5], "Yes", { tooLow: 3 }],
    [[1, 2, 3, 4], "Up\nOut. The number was 5.", { tooLow: 4 }],
  ])("answer %j with the configured %j", (guesses, said, bounds) => {
    const [text, progress] = play(config, 5, guesses);
    expect([spell(text), progress.guesses, progress.bounds]).toEqual([said, guesses, bounds]);
  });

  it.each([
    [[], undefined],
    [[1, 2, 3], undefined],
    [[5], "found"],
    [[1, 2, 3, 5], "found"],
    [[1, 2, 3, 4], "outOfTries"],
  ])("end %j as %s", (guesses, ending) => {
    expect(endingAfter(config, 5, guesses)).toBe(ending);
  });

  it("spend no try on a guess out of range, or on a double tap unless there is a liar", () => {
    const [, before] = play(config, 5, [2]);
    for (const guess of [0, 10, 2]) {
      const [{ allowed }, after] = guessing(guess).run(config, before);
      expect([allowed, after]).toEqual([false, before]);
    }
    const [{ allowed }, { clues }] = guessing(2).run({ ...config, lieAt: 2 }, before);
    expect([allowed, clues.at(-1)]).toEqual([true, { guess: 2, miss: "tooHigh", lie: true }]);
  });

  it("lie on the appointed try alone, and never about a right guess", () => {
    const said = (...guesses) => spell(play({ ...config, lieAt: 2 }, 5, guesses)[0]);
    expect([said(1), said(1, 1), said(1, 9), said(1, 1, 1), said(1, 5)]).toEqual([
      "Up",
      "Down",
      "Up",
      "Up",
      "Yes",
    ]);
  });
});

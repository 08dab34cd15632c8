import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readerState } from "../../../src/games/guess/reader-state.js";
import { play } from "../../../src/games/guess/rules.js";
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
  const config = { tries: 4, messages: { tooLow: "Up", tooHigh: "Down", right: "Yes", outOfTries: "Out." } };

  it.each([
    [[], "", {}],
    [[2], "Up", { tooLow: 2 }],
    [[8, 9], "Down", { tooHigh: 8 }],
    [[3, 7, 1], "Up", { tooLow: 3, tooHigh: 7 }],
    [[1, 2, 3, 5], "Yes", { tooLow: 3 }],
    [[1, 2, 3, 4], "Up\nOut. The number was 5.", { tooLow: 4 }],
  ])("answer %j with the configured %j", (guesses, said, bounds) => {
    const [text, progress] = play(config, 5, guesses);
    expect([spell(text), progress]).toEqual([said, { secret: 5, tried: guesses.length, bounds }]);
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

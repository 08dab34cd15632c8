import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { alt, empty, end, many, optional, parseInput, pure, sat, token } from "../../src/parser/parser.js";

const letter = (wanted) => sat((each) => each === wanted).label([wanted]);
const spelt = (word) => [...word].map(letter).reduce((before, next) => before.andThen(next));
const parse = (parser, input) => parseInput(parser, [...input]);
const wanted = ({ failure }) => [failure.at, failure.expected.flatMap(({ label }) => label)];

const isTaken = (typed) => [...typed, " is taken."];

const letters = fc.constantFrom("a", "b", "c");
const inputs = fc.array(letters, { maxLength: 6 });
const { parsers } = fc.letrec((tie) => ({
  parsers: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(letters.map(letter), letters.map(pure), fc.constantFrom(token(), empty(), end())),
    fc.tuple(tie("parsers"), tie("parsers")).map(([a, b]) => alt(a, b)),
    fc.tuple(tie("parsers"), tie("parsers")).map(([a, b]) => a.andThen(b)),
    tie("parsers").map((parser) => many(parser).map(String)),
    tie("parsers").map((parser) => parser.atomic()),
    tie("parsers").map((parser) => parser.check((value) => (value === "b" ? isTaken : undefined))),
  ),
}));
const continuations = fc.tuple(parsers, parsers).map(
  ([ifA, otherwise]) =>
    (value) =>
      value === "a" ? ifA : otherwise,
);

/** Two parsers are the same if they agree on the value, the rest and the failure. */
function law(arbitraries, sides) {
  return fc.assert(
    fc.property(inputs, fc.tuple(...arbitraries), (input, values) => {
      const [left, right] = sides(...values);
      expect(left.run(input, 0)).toEqual(right.run(input, 0));
    }),
    { numRuns: 400 },
  );
}

describe("the laws", () => {
  it("left identity", () => law([letters, continuations], (a, k) => [pure(a).bind(k), k(a)]));

  it("right identity", () => law([parsers], (m) => [m.bind(pure), m]));

  it("associativity", () =>
    law([parsers, continuations, continuations], (m, k, h) => [
      m.bind(k).bind(h),
      m.bind((a) => k(a).bind(h)),
    ]));

  it("empty swallows what follows", () => law([continuations], (k) => [empty().bind(k), empty()]));

  it("alt is associative", () =>
    law([parsers, parsers, parsers], (a, b, c) => [alt(alt(a, b), c), alt(a, alt(b, c))]));
});

describe("alt", () => {
  it("prefers the left", () => {
    expect(parse(alt(token().as("left"), token().as("right")), "a").value).toBe("left");
  });

  it("backtracks however far a choice got", () => {
    expect(parse(alt(spelt("abc"), spelt("abd")), "abd")).toEqual({ ok: true, value: "d" });
  });
});

describe("many", () => {
  it("needs no stack", () => {
    expect(parse(many(token()), "a".repeat(100_000)).value).toHaveLength(100_000);
  });

  it("stops on a parser that reads nothing", () => {
    expect(parse(many(pure(1)), "").value).toEqual([]);
  });
});

describe("a failure", () => {
  it("is where the furthest choice stopped, with all that was wanted there", () => {
    expect(wanted(parse(alt(spelt("abc"), spelt("x"), spelt("abd")), "abz"))).toEqual([2, ["c", "d"]]);
  });

  it("points at a leftover token", () => {
    expect(wanted(parse(spelt("ab"), "abc"))).toEqual([2, []]);
  });

  it("remembers an optional part that nearly fitted", () => {
    expect(wanted(parse(letter("a").skip(optional(spelt("bc"))), "abz"))).toEqual([2, ["c"]]);
  });

  it("takes a label, or none, only at the first token", () => {
    expect(wanted(parse(spelt("ab").label(["a pair"]), "z"))).toEqual([0, ["a pair"]]);
    expect(wanted(parse(spelt("ab").hidden(), "z"))).toEqual([0, []]);
    expect(wanted(parse(spelt("ab").label(["a pair"]), "az"))).toEqual([1, ["b"]]);
  });

  it("forgets an atomic false start", () => {
    expect(wanted(parse(alt(spelt("ab").atomic(), letter("c")), "az"))).toEqual([0, ["c"]]);
  });

  it("spans the tokens that failed a check, under their label", () => {
    const checked = spelt("bc")
      .check(() => isTaken)
      .atomic()
      .label(["a pair"]);
    expect(parse(letter("a").andThen(checked), "abc").failure).toEqual({
      since: 1,
      at: 2,
      problem: isTaken,
      expected: [{ kind: "label", label: ["a pair"] }],
    });
  });
});

import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { respellings } from "../../../src/commands/climb/spelling.js";
import { compile } from "../../../src/commands/climb/template.js";
import { SETTINGS } from "../../../src/games/climb/prose/places.js";
import { DESCRIPTIONS } from "../../../src/games/climb/prose/things.js";
import { Harness } from "../../support/climb/harness.js";
import { judge } from "../../support/climb/judge.js";
import { ACTIONS } from "../../support/climb/scenes.js";

const COMMANDS = [
  "bend left",
  "bend 4 right",
  "graft at 1",
  "cut the limb at 3",
  "go to 3",
  "go left",
  "get a hint",
  "quit",
];

describe("a command", () => {
  it.each([
    ["bend-4-right", "go to 4 bend right"],
    ["bend-4-right", "bend the other fork right"],
    ["bend-left", "bend left to lift the bud"],
    ["bend-left", "bend left so the bud rises"],
    ["graft-at-1", "graft in the notch under the bud"],
    ["graft-at-1", "graft at 1, not 5"],
    ["graft-limb-at-5", "graft limb at 5"],
    ["graft-limb-at-5", "carry the limb to 5 and graft it"],
    ["cut-at-3", "cut the cracked limb"],
    ["cut-here", "cut it off"],
    ["go-to-squirrel", "go to Q"],
    ["go-to-3", "goto3"],
    ["undo-bend", "i didn't mean to do that, undo"],
    ["get-hint", "im lost, need a hint"],
  ])("for %s, such as %j, acts at once", (action, line) => expect(judge(action, line).verdict).toBe("acted"));

  it.each([
    ["bend-left", "bend right, no, left"],
    ["bend-left", "right, bend it left"],
    ["bend-left", "can I bend it left?"],
    ["bend-left", "bend"],
    ["bend-4-right", "when you get to 4 bend right"],
    ["go-to-3", "i say 3"],
  ])("for %s, such as %j, is only offered", (action, line) =>
    expect(judge(action, line).verdict).toBe("offered"),
  );

  it("does nothing inside a question, a negation, a condition or a report", () => {
    const frames = [
      "should i %",
      "why %",
      "don't %",
      "never %",
      "i won't %",
      "% or not",
      "% if you dare",
      "% later",
      "%, no",
      "%... jk",
      "sam said %",
      "what if we %",
      "i'd rather not %",
      "anything but %",
    ];
    const acted = frames
      .flatMap((frame) => COMMANDS.map((command) => frame.replace("%", command)))
      .filter((line) => judge("nothing-at-fork", line).changed);
    expect(acted).toEqual([]);
  });

  it("does nothing with a strange word anywhere in it", () => {
    const strange = fc.constantFrom("banana", "zxqvw", "tuesday", "allegedly not", "perchance");
    return fc.assert(
      fc.property(fc.constantFrom(...COMMANDS), strange, fc.nat(4), (command, word, at) => {
        expect(judge("nothing-at-fork", command.split(" ").toSpliced(at, 0, word).join(" ")).changed).toBe(
          false,
        );
      }),
    );
  });
});

describe("an offer", () => {
  const moves = (...turns) => {
    const harness = new Harness(ACTIONS["bend-left"][0]);
    for (const [line, player = "1"] of turns) harness.type(line, { player });
    return harness.state.moves.length;
  };

  it("is taken up only by a yes from the player who was asked", () => {
    expect(moves(["bend left?"], ["yes"])).toBe(1);
    expect(moves(["bend left?"], ["yes", "2"])).toBe(0);
    expect(moves(["bend left?"], ["down"], ["yes"])).toBe(0);
  });
});

describe("respelling", () => {
  const respelt = (words) => words.filter((word) => respellings(word, () => false).length > 0);

  it("leaves English alone", () => {
    expect(
      respelt([
        "write",
        "pry",
        "bent",
        "band",
        "craft",
        "lift",
        "loft",
        "light",
        "tale",
        "quilt",
        "hunt",
        "cat",
      ]),
    ).toEqual([]);
    expect(respelt(["bned", "lfet"])).toHaveLength(2);
  });

  it("leaves alone every word that a board uses", () => {
    const prose = [SETTINGS, DESCRIPTIONS].flatMap(Object.values).flatMap(Object.values).join(" ");
    expect(respelt([...new Set(prose.toLowerCase().match(/(?<![\w'])[a-z]+(?![\w'])/g))])).toEqual([]);
  });
});

it.each(["(left", "{nonsense}", "<nowhere>"])("the faulty template %j throws", (template) => {
  expect(() => compile(template)).toThrow();
});

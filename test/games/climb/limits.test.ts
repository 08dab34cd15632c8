import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { climb } from "../../../src/commands/climb.js";
import { letterOf, MOVES } from "../../../src/games/climb/errands/moves.js";
import { KEEPERS, THINGS } from "../../../src/games/climb/errands/world.js";
import { SCENERIES } from "../../../src/games/climb/prose/places.js";
import { seeded } from "../../../src/kit/random.js";
import { english } from "../../../src/locales/en/index.js";
import { errandGame } from "../../support/climb/errands.js";
import { Harness } from "../../support/climb/harness.js";
import { markdown, spell } from "../../support/english.js";

function expectToFit({ text, buttons }) {
  expect(markdown(text).length).toBeGreaterThan(0);
  expect(markdown(text).length).toBeLessThanOrEqual(1700);
  expect(english.word(text).filter((span) => typeof span !== "string").length).toBeLessThanOrEqual(80);
  expect(Math.max(buttons.length, ...buttons.map(({ length }) => length))).toBeLessThanOrEqual(5);
  const lines = buttons.flat().map(({ line }) => line);
  expect(new Set(lines).size).toBe(lines.length);
}

function started(line) {
  const harness = new Harness();
  harness.type(line);
  return harness;
}

/** Calls `visit` at each step of a shortest win, and on arriving for each deed. */
function tour(harness, visit) {
  while (!harness.state.ending) {
    const [, line] = /`([^`]+)`$/.exec(spell(harness.type("hint").text));
    for (const step of line.split(", ")) {
      visit();
      expect(harness.type(step).kind, step).toBe("moved");
    }
  }
}

const EDITIONS = [
  ["today's edition", (size, seed) => started(`start ${size} seed ${seed}`)],
  ["the first edition", (size, seed) => new Harness(errandGame(`${size} ${seed}`))],
];

describe.each(EDITIONS)("every reply of %s", (_, begun) => {
  it("fits a message, for chains of twenty in a large tree", () => {
    for (const seed of [1, 2, 3]) {
      const harness = begun("large", seed);
      tour(harness, () => {
        for (const order of ["map", "x all", "help"])
          expectToFit(new Harness(harness.state).type(Array(10).fill(`${order},i`).join()));
      });
      const crowd = Array.from({ length: 100 }, (_, index) => String(10n ** 18n + BigInt(index)));
      const ending = climb.game.view({ ...harness.state, players: crowd });
      expectToFit(ending);
      const map = english.word(ending.text).find(({ kind }) => kind === "block").text;
      expect(Math.max(...map.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(36);
    }
  });

  it("offers only buttons and suggestions that work", () => {
    for (const seed of [4, 5, 6]) {
      const harness = begun("medium", seed);
      tour(harness, () => {
        const { buttons: rows, menus = [] } = climb.game.view(harness.state);
        const buttons = [...rows.flat(), ...menus.flatMap(({ options }) => options)].filter(
          ({ disabled }) => !disabled,
        );
        const lines = new Set([...buttons.map(({ line }) => line), ...climb.suggest("", harness.state)]);
        for (const line of [...lines].filter((each) => !/^(start|hint)/.test(each))) {
          const reply = new Harness(harness.state).type(line);
          expect(reply.kind, line).not.toBe("refused");
          expect(spell(reply.say), line).not.toContain("(I am");
          expectToFit(reply);
        }
      });
    }
  });

  it("lets every word of a description be examined", () => {
    const grammar =
      /^(and|with|then|than|from|into|that|this|some|your|their|here|there|only|very|still|just|even|for|not|but|one|two|three|has|have|are|can|you|she|his|her|its|too|out|off|the|all|few|thing|them)$/;
    const unexamined = new Set();
    for (const seed of [1, 2, 3]) {
      const harness = begun("large", seed);
      const tried = new Set();
      tour(harness, () => {
        const board = spell(climb.game.view(harness.state).text)
          .split("\n\n", harness.state.mode === "shaping" ? 1 : 2)
          .flatMap((paragraph) => paragraph.split("\n"))
          .filter((line) => !/^(Bud at|Carrying|You cannot|`)|· level/.test(line));
        // A word after an article is a noun, or describes one.
        const words =
          board
            .join(" ")
            .toLowerCase()
            .match(/(?<=\b(?:a|an|the|of|its|your|with) )[a-z]{3,}/g) ?? [];
        for (const word of words.filter(
          (each) => !grammar.test(each) && !tried.has(each) && tried.add(each),
        )) {
          const { kind, say } = new Harness(harness.state).type(`examine ${word}`);
          if (kind !== "shown" || say.length === 0) unexamined.add(word);
        }
      });
    }
    expect([...unexamined]).toEqual([]);
  });

  it("survives a player who presses anything", () => {
    const random = seeded("presses");
    const harness = begun("large", 1);
    for (let press = 0; press < 300; press++) {
      const lines = climb.suggest("", harness.state).filter((line) => !/^(start \w|quit|hint)/.test(line));
      expectToFit(
        harness.type(random.pick(lines.length > 2 ? lines.filter((line) => line !== "start") : lines)),
      );
      harness.wait();
    }
    expect(JSON.stringify(harness.state).length).toBeLessThan(2500);
  });
});

describe("a first-edition state that its generator never made", () => {
  const path = fc.stringMatching(/^[LR]{0,3}$/);
  const side = fc.constantFrom("left", "right");
  const world = fc.record(
    {
      places: fc.dictionary(path, fc.constantFrom(...SCENERIES), { size: "max", maxKeys: 15 }),
      things: fc.dictionary(fc.constantFrom(...THINGS), fc.oneof(path, fc.constantFrom("", ...KEEPERS)), {
        size: "max",
        maxKeys: 22,
      }),
      bars: fc.record({ bear: side, limb: side, brambles: side }, { requiredKeys: [] }),
      notches: fc.array(path, { maxLength: 5 }),
      riddle: fc.constant("forks"),
      vine: fc.tuple(path, path),
      wilted: fc.constant("hazel"),
    },
    { requiredKeys: ["places", "things", "bars", "notches", "riddle"] },
  );
  const moves = fc.string({ unit: fc.constantFrom("#", ...MOVES.map(letterOf)), size: "max", maxLength: 80 });

  it("is still played without a throw", () => {
    const base = errandGame("small 1");
    return fc.assert(
      fc.property(world, moves, fc.array(path), (odd, made, seen) => {
        const state = climb.game.schema.parse({ ...base, world: odd, moves: made, seen });
        for (const line of ["map", "hint", "take all, graft, cut", "x all, talk, go to bud", "undo", "quit"])
          expectToFit(new Harness(state).type(line));
        expect(climb.suggest("", state)).toContain("map");
      }),
      { numRuns: 60 },
    );
  });
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "../../../src/commands/climb.js";
import { seeded } from "../../../src/kit/random.js";
import { judge, judgeAll } from "../../support/climb/judge.js";
import { ACTIONS } from "../../support/climb/scenes.js";

const lines = readFileSync(new URL("../../support/climb/phrasings.txt", import.meta.url), "utf8").split("\n");

/** The whole set is slow to judge, so only CI sets this. Otherwise each action has a sample of its phrasings. */
const { ALL_PHRASINGS } = process.env;
const SAMPLE = 12;

describe("the development set", () => {
  it.each(Object.keys(ACTIONS))("for %s changes the game only as it was meant to", (action) => {
    const [scene, plain] = ACTIONS[action];
    const all = lines.filter((line) => line.startsWith(`${action} |`));
    const judged = judgeAll(
      (ALL_PHRASINGS ? all : seeded(action, 1).shuffle(all).slice(0, SAMPLE)).join("\n"),
    );
    expect(judged.length).toBeGreaterThan(5);
    expect(judged.filter(({ verdict, changed }) => verdict === "misread" && changed)).toEqual([]);

    const served = judged.filter(({ verdict }) => verdict === "acted" || verdict === "offered");
    if (plain && ALL_PHRASINGS) expect(served.length / judged.length).toBeGreaterThan(0.85);

    // A button that only asked again would be a trap.
    const offers = [...new Set(judged.flatMap((each) => each.offers))];
    expect(offers.filter((line) => !/play|start/.test(parse(line, scene).command?.kind))).toEqual([]);
  });

  it("has only known labels", () => {
    expect(lines.filter((line) => !/^(#|$)/.test(line) && !(line.split(" |")[0] in ACTIONS))).toEqual([]);
  });
});

it.each([
  ["bend-left", "bend it left", "acted"],
  ["bend-left", "bend left?", "offered"],
  ["bend-left", "flibber", "missed"],
  ["bend-left", "bend right", "misread"],
  ["bend-left", "map", "misread"],
  ["nothing-at-fork", "map", "left alone"],
  ["nothing-at-fork", "left", "misread"],
  ["nothing-at-fork", "hint", "misread"],
  ["nothing-without-game", "start", "misread"],
])("for %s, the judge finds that %j %s", (action, line, verdict) => {
  expect(judge(action, line).verdict).toBe(verdict);
});

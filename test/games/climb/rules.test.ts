import { describe, expect, it } from "vitest";
import { loadDeed, saveDeed, savedDeedSchema } from "../../../src/games/climb/puzzle/deeds.js";
import { generate } from "../../../src/games/climb/puzzle/generator.js";
import { isWon, levelsOf, openingPosition } from "../../../src/games/climb/puzzle/position.js";
import { legalDeeds, replayDeeds, successorsOf, tryDeed } from "../../../src/games/climb/puzzle/rules.js";
import { readSketch, worldOf } from "../../../src/games/climb/puzzle/sketch.js";
import { MOST_TIPS, TOP_LEVEL } from "../../../src/games/climb/puzzle/world.js";
import { labelsOf, tipsOf } from "../../../src/games/climb/zipper.js";
import { seeded } from "../../../src/kit/random.js";

/** The position after the last of `deeds`, or its refusal. A node's id is the place of its mark in the sketch, from 0. */
function play(sketch, deeds) {
  const all = deeds.split(" ").map(loadDeed);
  const positions = replayDeeds(worldOf(readSketch(sketch)), all.slice(0, -1));
  expect(positions).toHaveLength(all.length);
  return tryDeed(positions.at(-1), all.at(-1));
}

describe("a deed", () => {
  it("lifts all that is above a graft, and uses up the notch and the cutting", () => {
    const position = play("FNbtFct 010", "g1");
    expect(levelsOf(position.tree).slice(0, 7)).toEqual([0, 2, 3, 3, 1, 2, 2]);
    expect([position.tree.branches[0].label, isWon(position)]).toEqual([26, true]);
    expect(position).toMatchObject({ pack: [], notches: [] });
  });

  it("lifts one side of a bend, sinks the other, and leaves the middle level", () => {
    expect(levelsOf(play("SbFtFct 000", "l0").tree).slice(0, 7)).toEqual([0, 2, 1, 2, 1, 2, 2]);
  });

  it("moves a limb whole, and wakes nothing while the limb is carried", () => {
    expect(isWon(play("FCctFbn 000", "c1"))).toBe(false);
    const position = play("FCbtFcn 000", "c1 m6");
    expect([levelsOf(position.tree)[2], isWon(position)]).toEqual([4, true]);
  });

  it("must lift both buds, and above all the canopy", () => {
    expect(isWon(play("FNbtFcb 010", "g1"))).toBe(false);
    expect(isWon(play("FNbcFct 010", "g1"))).toBe(false);
  });

  it.each([
    ["nothingToTake", "FhFbc 000", "t1 t1"],
    ["noNotch", "FNctFbt 020", "g1 g1"],
    ["noCutting", "FNbtFct 000", "g1"],
    ["noLimb", "FNbtFct 010", "m1"],
    ["notSupple", "FbFct 000", "l0"],
    ["bentFully", "SbFct 000", "r0"],
    ["notCracked", "FCbtFcn 000", "c4"],
    ["noShears", "FCbxFcn 000", "c1"],
    ["handsFull", "FCbtCcn 000", "c1 c4"],
    ["offTree", "FCbnFct 000", "c1 m3"],
    ["bear", "FN!btFct 010", "g1"],
    ["moth", "FNbmFct 310", "g1"],
    ["tooTall", "FcNtFtFtFtFtFbt 010", "g2"],
  ])("is refused with %s", (refusal, sketch, deeds) => {
    expect(play(sketch, deeds)).toBe(refusal);
  });
});

describe("an inhabitant", () => {
  it.each([
    ["squirrel", "FFqnFFdcb 010", "g3", "FNqtFFdcb 010", "g1", "willow"],
    ["owl", "FFonFFtcb 010", "g3", "FNotFFtcb 010", "g1", "willow"],
    ["blossom", "FFfnFcb 310", "g3", "FNftFcb 310", "g1", "willow"],
    ["bear", "FN!ttFnFcb 010", "g5", "FN!tnFcb 010", "g3", undefined],
  ])("the %s answers to the right shape alone", (who, wrongTree, wrong, rightTree, right, gift) => {
    expect(play(wrongTree, wrong).waiting).toEqual([who]);
    expect(play(rightTree, right)).toMatchObject({ waiting: [], pack: gift ? [gift] : [] });
  });

  it("gives once, and stays content when the shape is undone", () => {
    expect(play("SfFtFcb 200", "l0 r0 l0 r0")).toMatchObject({ waiting: [], pack: ["hazel"] });
  });
});

it("any play keeps each node once, the tree within bounds, and its deeds fit to save", () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = seeded(seed);
    let position = openingPosition(generate("large", seed).world);
    for (let made = 0; made < 15 && legalDeeds(position).length > 0; made++) {
      const step = random.pick(successorsOf(position));
      position = step.position;
      const { world, tree, limb } = position;
      const ids = [tree, limb].flatMap((wood) => (wood ? labelsOf(wood) : [])).map(([id]) => id);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids).toEqual(expect.arrayContaining([...world.scenery.keys()]));
      expect(tipsOf(tree).length).toBeLessThanOrEqual(MOST_TIPS);
      expect(Math.max(...labelsOf(tree).map(([, path]) => path.length))).toBeLessThanOrEqual(TOP_LEVEL);
      expect(loadDeed(savedDeedSchema.parse(saveDeed(step.deed)))).toEqual(step.deed);
    }
  }
});

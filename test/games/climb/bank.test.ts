import { describe, expect, it } from "vitest";
import { classify } from "../../../scripts/trees/entries.js";
import { faultsOf } from "../../../scripts/trees/faults.js";
import { isFit, sift } from "../../../scripts/trees/sift.js";
import { DAILIES, SEEDED, sketchesOf } from "../../../src/games/climb/puzzle/bank.js";
import { generate } from "../../../src/games/climb/puzzle/generator.js";
import { mirror, readSketch, worldOf, writeSketch } from "../../../src/games/climb/puzzle/sketch.js";
import { shortestWin } from "../../../src/games/climb/puzzle/solver.js";
import { IDEAS, SIZES, worldSchema } from "../../../src/games/climb/puzzle/world.js";
import { seeded } from "../../../src/kit/random.js";

const shelves = SIZES.flatMap((size) =>
  IDEAS.filter((lead) => size === "small" || lead !== "graft").map((lead) => ({ size, lead })),
);
const everyLine = shelves.flatMap(({ size, lead }) => sketchesOf(size, lead));
const faults = (sketch, aim) => [...faultsOf(worldOf(sketch), aim)].map(({ name }) => name);
const withoutScenery = ({ world }) => JSON.stringify({ ...world, scenery: [] });

describe("the bank", () => {
  it("holds no sketch twice, even mirrored", () => {
    const either = everyLine.map((line) => [line, writeSketch(mirror(readSketch(line)))].sort()[0]);
    expect(new Set(either).size).toBe(everyLine.length);
  });

  it("has the same par in every sketch and its mirror image", () => {
    for (const line of everyLine) {
      const sketch = readSketch(line);
      const [par, mirrored] = [sketch, mirror(sketch)].map((each) => shortestWin(worldOf(each)).length);
      expect([writeSketch(sketch), par > 1, mirrored]).toEqual([line, true, par]);
    }
  });

  it("records the par and the tricks that solving each sketch gives", () => {
    const entries = [...SEEDED, ...DAILIES];
    expect(entries.map(classify)).toEqual(entries);
  });

  it.each(shelves)("has $size sketches about $lead, with no fault and no clutter", (shelf) => {
    const lines = sketchesOf(shelf.size, shelf.lead);
    expect(lines.length).toBeGreaterThanOrEqual(10);
    for (const line of seeded("sample").shuffle(lines).slice(0, 4)) {
      // A part that the puzzle's main trick depends on is not clutter.
      const [main] = classify({ ...shelf, sketch: line }).tricks;
      const aim = { ...shelf, tricks: main && [main] };
      expect([faults(readSketch(line), aim), isFit(readSketch(line), aim)], line).toEqual([[], true]);
    }
  });
});

describe("sifting", () => {
  it.each([
    ["unsound", "small", "bear", "S!FFbttFNnct 010"],
    ["too short", "small", "graft", "FNbtFcFtt 010"],
    ["an item to spare", "small", "bend", "SNbnFFctt 020"],
    ["moth makes no difference", "small", "moth", "SNbtFFctm 610"],
    ['"narrow the gap most" can make par', "medium", "bend", "SNbtFFcFttt 010"],
    ["too little choice", "small", "bend", "SNbtFFctt 010"],
  ])("finds the fault %s", (fault, size, lead, line) => {
    expect(faults(readSketch(line), { size, lead })).toContain(fault);
  });

  it("mends a faulty sketch", () => {
    const aim = { size: "small", lead: "bend" };
    // One try gives up quickly, and the search makes many.
    const tries = Array.from({ length: 20 }, (_, seed) =>
      sift(readSketch("SNbnFFctt 020"), aim, seeded(seed)),
    );
    expect(faults(tries.find(Boolean), aim)).toEqual([]);
  });
});

describe("dealing", () => {
  it("gives the same world for the same seed, and others for others", () => {
    expect(generate("medium", 42)).toEqual(generate("medium", 42));
    const worlds = Array.from({ length: 30 }, (_, seed) => withoutScenery(generate("medium", seed)));
    expect(new Set(worlds).size).toBeGreaterThan(25);
  });

  it.each(SIZES)("gives a %s world that uses the idea asked for, and is saved whole", (size) => {
    for (const idea of IDEAS) {
      const { world } = generate(size, 1, idea);
      expect(world.ideas).toContain(idea);
      expect(worldSchema.parse(JSON.parse(JSON.stringify(world)))).toEqual(world);
    }
  });
});

import { describe, expect, it } from "vitest";
import { reachAt, THING } from "../../../src/games/climb/art/layout.js";
import { layoutOf } from "../../../src/games/climb/art/picture.js";
import { THINGS } from "../../../src/games/climb/art/things.js";
import { sketchesOf } from "../../../src/games/climb/puzzle/bank.js";
import { heightOf, openingPosition } from "../../../src/games/climb/puzzle/position.js";
import { legalDeeds, successorsOf } from "../../../src/games/climb/puzzle/rules.js";
import { readSketch, worldOf } from "../../../src/games/climb/puzzle/sketch.js";
import { IDEAS, keptBy, SIZES, TOP_LEVEL } from "../../../src/games/climb/puzzle/world.js";
import { isInhabitant, isSite, numberOf, sightingsOn } from "../../../src/games/climb/sights.js";
import { drawChoices, drawMap } from "../../../src/games/climb/view/map.js";
import { labelsOf } from "../../../src/games/climb/zipper.js";
import rasterise from "../../../src/host/background/rasterise.js";
import { seeded } from "../../../src/kit/random.js";
import { digits, element } from "../../../src/kit/svg.js";
import { english } from "../../../src/locales/en/index.js";

const opening = (sketch) => openingPosition(worldOf(readSketch(sketch)));

/** Positions from random play on trees of every size, each with the position before it and a place to stand. */
const TURNS = SIZES.flatMap((size) => {
  const random = seeded("pictures", size);
  const sketches = random.shuffle(IDEAS.flatMap((idea) => sketchesOf(size, idea))).slice(0, 25);
  return sketches.flatMap((sketch) => {
    const positions = [opening(sketch)];
    for (let move = 0; move < 7; move++) {
      const next = successorsOf(positions.at(-1));
      if (next.length > 0) positions.push(random.pick(next).position);
    }
    return positions.map((position, move) => ({
      position,
      viewpoint: { before: positions[move - 1], you: random.pick(labelsOf(position.tree))[0] },
    }));
  });
});

const PICTURES = TURNS.map(({ position, viewpoint }) => ({ position, ...drawMap(position, viewpoint)[0] }));

const mapIn = (drawn) => english.word(drawn).find(({ kind }) => kind === "block").text;
const count = (svg, drawing) =>
  svg.split(element("g", {}, drawing).slice("<g>".length, -"</g>".length)).length - 1;
const everythingIn = (position) =>
  [position.tree, position.limb ?? []].flat().flatMap((tree) => sightingsOn(position, tree));

describe("the tree's picture", () => {
  it("is tried on the tallest trees, and with carried limbs", () => {
    expect(TURNS.some(({ position }) => heightOf(position.tree) === TOP_LEVEL)).toBe(true);
    expect(TURNS.filter(({ position }) => position.limb).length).toBeGreaterThan(20);
  });

  it("keeps every thing inside the frame, apart from the others and large enough to read", () => {
    for (const { position } of TURNS) {
      const { tree, limb, scale, y, width, height } = layoutOf(position);
      const boxes = [...tree, ...(limb?.spots ?? [])].map(({ id, x, level, side }) => {
        const ends = [x - (side * scale * THING) / 2, x + side * scale * reachAt(position, id)];
        const half = (scale * THING) / 2;
        return {
          left: Math.min(...ends),
          right: Math.max(...ends),
          top: y(level) - half,
          bottom: y(level) + half,
        };
      });
      const overlap = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
      expect(boxes.filter((a) => a.left < 0 || a.right > width || a.top < 0 || a.bottom > height)).toEqual(
        [],
      );
      expect(scale).toBeGreaterThan(0.6);
    }
  });

  it("draws every thing, gift and number, on the tree and on the carried limb", () => {
    for (const { position, svg } of PICTURES) {
      const { world, pack } = position;
      const sightings = everythingIn(position);
      const gifts = sightings.flatMap(({ sight }) => (isInhabitant(sight) && keptBy(world, sight)) || []);
      const things = [...sightings.map(({ sight }) => sight), ...gifts, ...pack];
      for (const thing of new Set(things))
        expect(count(svg, THINGS[thing]), thing).toBeGreaterThanOrEqual(
          things.filter((each) => each === thing).length,
        );
      for (const { id } of sightings.filter(({ sight }) => isSite(sight)))
        expect(count(svg, digits(numberOf(world, id), 0, 0, 13, "#1d1a2f"))).toBe(1);
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    }
  });

  it("rasterises in each of its forms, 628 pixels wide and no taller", () => {
    const { position } = TURNS.findLast(({ position }) => legalDeeds(position).length >= 4);
    const forms = [
      ...[{}, { awake: true }, { supposed: true }].map((viewpoint) => drawMap(position, viewpoint)),
      ...[1, 2, 4].map((deeds) => drawChoices(position, legalDeeds(position).slice(0, deeds))),
    ].map(([{ svg }]) => svg);
    expect(new Set(forms).size).toBe(forms.length);
    for (const svg of forms) {
      const png = Buffer.from(rasterise(svg));
      expect(png.readUInt32BE(16)).toBe(628);
      expect(png.readUInt32BE(20)).toBeLessThanOrEqual(628);
    }
  });

  it("has a description that fits Discord's alt text", () => {
    const lengths = PICTURES.map(({ described }) => english.plain(described).length);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(1024);
  });
});

describe("the text map", () => {
  it("tells the kinds of place apart, points to where a graft grows, and shows the place under the player", () => {
    const [{ drawn }] = drawMap(opening("FSNtcCttNtb 010"), { you: 1 });
    expect(mapIn(drawn).split("\n")).toEqual([
      "4|~~~~~~~~~~~~~~~~~",
      "3|o   # o   o",
      "2|\\<1]/ \\{3}/ o   *",
      "1|  \\_@(2)/   \\[4>/",
      "0|     \\_____+__/",
    ]);
    expect(english.plain(drawn)).toContain(
      "@ you · * golden bud · # canopy · () supple fork · <] [> notch, grafts that way · {} cracked limb · + o bare fork, tip · ~ daylight",
    );
  });

  it("says in words where each choice would leave the bud and the canopy", () => {
    const start = opening("FSNtcCbtNtt 010");
    const [{ described }] = drawChoices(start, [
      { verb: "bend", at: 1, side: "left" },
      { verb: "cut", at: 5 },
      { verb: "cut", at: 1 },
    ]);
    expect(english.plain(described).split("\n")).toEqual([
      "Bend supple fork 2 left: canopy at level 4 and golden bud at level 3.",
      "Cut cracked limb 3: canopy at level 3 and golden bud on your limb.",
    ]);
  });

  it("fits a phone's code block", () => {
    const widths = PICTURES.flatMap(({ drawn }) => mapIn(drawn).split("\n")).map((row) => row.length);
    expect(Math.max(...widths)).toBeLessThanOrEqual(34);
  });
});

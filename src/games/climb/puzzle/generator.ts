import { type Random, seeded } from "../../../kit/random.js";
import type { Size } from "../run.js";
import { sketchesOf } from "./bank.js";
import { dress, mirror, readSketch, worldOf } from "./sketch.js";
import { shortestWin } from "./solver.js";
import { IDEAS, type Idea, type World } from "./world.js";

export interface Grown {
  readonly world: World;
  readonly par: number;
}

/** From Sunday. */
const TWISTS: readonly Idea[] = ["twins", "squirrel", "blossom", "bear", "owl", "limb", "moth"];

/** The idea that a day's tree is built round. Day 0 was a Thursday. */
export const twistOf = (day: number): Idea => TWISTS[(day + 4) % 7] ?? "twins";

/** Of a twist's medium sketches, every other one is kept for the dailies, so that no seed's hints give one away. */
function sketchesFor(use: "seeds" | "dailies", size: Size, lead: Idea): string[] {
  const isDailys = (index: number): boolean => size === "medium" && TWISTS.includes(lead) && index % 2 === 0;
  return sketchesOf(size, lead).filter((_, index) => isDailys(index) === (use === "dailies"));
}

function deal(line: string, random: Random): Grown {
  const sketch = readSketch(line);
  const world = dress(worldOf(random.pick([sketch, mirror(sketch)])), random);
  return { world, par: shortestWin(world).length };
}

/** A world from the bank. Given an idea, the world uses it, and a small one teaches it. */
export function generate(size: Size, seed: number | string, idea?: Idea): Grown {
  const random = seeded("puzzle", size, seed);
  // Only small worlds are built round grafting, but every world uses it.
  const about = idea ? sketchesFor("seeds", size, idea) : [];
  return deal(
    random.pick(about.length > 0 ? about : IDEAS.flatMap((lead) => sketchesFor("seeds", size, lead))),
    random,
  );
}

/** Each weekday takes its twist's medium sketches in turn, so that none comes again before all have been played. */
export function generateDaily(day: number): Grown {
  const twist = twistOf(day);
  // Sketches that were found one after the other are often alike.
  const lines = seeded("dailies", twist).shuffle(sketchesFor("dailies", "medium", twist));
  const line = lines[Math.floor(day / TWISTS.length) % lines.length];
  if (!line) throw new RangeError(`The bank has no tree for day ${day}. Fill it with \`npm run trees\`.`);
  return deal(line, seeded("daily", day));
}

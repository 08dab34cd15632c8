import { type Random, seeded } from "../../../kit/random.js";
import { sketchesOf } from "./bank.js";
import { addScenery, mirror, readSketch, worldOf } from "./sketch.js";
import { shortestWin } from "./solver.js";
import type { Size } from "./world.js";
import { IDEAS, type Idea, type World } from "./world.js";

export interface Puzzle {
  readonly world: World;
  readonly par: number;
}

/** The main idea of each weekday's daily, starting with Sunday. */
const TWISTS: readonly Idea[] = ["twins", "squirrel", "blossom", "bear", "owl", "limb", "moth"];

/** Day 0 was a Thursday. */
export const twistOf = (day: number): Idea => TWISTS[(day + 4) % 7] ?? "twins";

/**
 * Every second medium sketch of a twist is reserved for the dailies, so that players cannot practise one with a
 * seed.
 */
function sketchesFor(use: "seeds" | "dailies", size: Size, lead: Idea): string[] {
  const isForDailies = (index: number): boolean =>
    size === "medium" && TWISTS.includes(lead) && index % 2 === 0;
  return sketchesOf(size, lead).filter((_, index) => isForDailies(index) === (use === "dailies"));
}

function puzzleFrom(line: string, random: Random): Puzzle {
  const sketch = readSketch(line);
  const world = addScenery(worldOf(random.pick([sketch, mirror(sketch)])), random);
  return { world, par: shortestWin(world).length };
}

/** Picks a world from the bank. If an idea is given, the world uses it. */
export function generate(size: Size, seed: number | string, idea?: Idea): Puzzle {
  const random = seeded("puzzle", size, seed);
  // Only small worlds have grafting as their main idea, but every world uses it.
  const about = idea ? sketchesFor("seeds", size, idea) : [];
  return puzzleFrom(
    random.pick(about.length > 0 ? about : IDEAS.flatMap((lead) => sketchesFor("seeds", size, lead))),
    random,
  );
}

/** Each weekday goes through its twist's medium sketches in turn, so that none repeats until all have been played. */
export function generateDaily(day: number): Puzzle {
  const twist = twistOf(day);
  // Shuffled, because neighbouring sketches in the bank are often alike.
  const lines = seeded("dailies", twist).shuffle(sketchesFor("dailies", "medium", twist));
  const line = lines[Math.floor(day / TWISTS.length) % lines.length];
  if (!line) throw new RangeError(`The bank has no tree for day ${day}. Fill it with \`npm run trees\`.`);
  return puzzleFrom(line, seeded("daily", day));
}

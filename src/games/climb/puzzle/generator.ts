import { type Random, seeded } from "../../../kit/random.js";
import { DAILIES, type Entry, SEEDED } from "./bank.js";
import { addScenery, mirror, readSketch, worldOf } from "./sketch.js";
import { TRICKS } from "./tricks.js";
import type { Idea, Size, World } from "./world.js";

export interface Puzzle extends Entry {
  readonly world: World;
}

/** Main tricks with this many puzzles are equally likely. A rarer one is less likely, so that its trees seldom repeat. */
const ENOUGH_PUZZLES = 25;

/** Days count from 1970-01-01, which was a Thursday, and the bank's dailies start on a Monday. */
const DAYS_AFTER_MONDAY = 3;

/** Picks the main trick first, because the bank has far more puzzles for some tricks than for others. */
function pickByTrick(entries: readonly Entry[], random: Random): Entry {
  const shelves = [...TRICKS, undefined].map((main) => entries.filter(({ tricks }) => tricks[0] === main));
  return random.pick(
    random.pick(shelves.flatMap((shelf) => shelf.slice(0, ENOUGH_PUZZLES).map(() => shelf))),
  );
}

function puzzleFrom(entry: Entry, random: Random): Puzzle {
  const sketch = readSketch(entry.sketch);
  return { ...entry, world: addScenery(worldOf(random.pick([sketch, mirror(sketch)])), random) };
}

/** Picks a world from the bank. If an idea is given, the world uses it. */
export function generate(size: Size, seed: number | string, idea?: Idea): Puzzle {
  const random = seeded("puzzle", size, seed);
  const entries = SEEDED.filter((entry) => entry.size === size);
  // Only small worlds have grafting as their main idea, but every world uses it.
  const about = entries.filter(({ lead }) => lead === idea);
  return puzzleFrom(about.length > 0 ? random.pick(about) : pickByTrick(entries, random), random);
}

export function generateDaily(day: number): Puzzle {
  const entry = DAILIES[(day + DAYS_AFTER_MONDAY) % DAILIES.length];
  if (!entry) throw new RangeError(`The bank has no tree for day ${day}. Run \`npm run trees:dailies\`.`);
  return puzzleFrom(entry, seeded("daily", day));
}

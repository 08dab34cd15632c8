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
export const twistOf = (day: number): Idea => TWISTS.at((day + 4) % 7) ?? "twins";

function deal(line: string, random: Random): Grown {
  const sketch = readSketch(line);
  const world = dress(worldOf(random.pick([sketch, mirror(sketch)])), random);
  return { world, par: shortestWin(world).length };
}

function draw(size: Size, seed: number | string, idea?: Idea): [line: string, random: Random] {
  const random = seeded("puzzle", size, seed);
  // Only small worlds are built round grafting, but every world uses it.
  const about = idea ? sketchesOf(size, idea) : [];
  return [random.pick(about.length > 0 ? about : IDEAS.flatMap((lead) => sketchesOf(size, lead))), random];
}

/** A world from the bank. Given an idea, the world uses it, and a small one teaches it. */
export const generate = (size: Size, seed: number | string, idea?: Idea): Grown =>
  deal(...draw(size, seed, idea));

/** Each weekday takes its twist's medium sketches in turn, so that none comes again before all have been played. */
function dailySketch(day: number): string {
  const twist = twistOf(day);
  // Sketches that were found one after the other are often alike.
  const lines = seeded("dailies", twist).shuffle(sketchesOf("medium", twist));
  const line = lines.at(Math.floor(day / TWISTS.length) % lines.length);
  if (!line) throw new RangeError(`The bank has no tree for day ${day}. Fill it with \`npm run trees\`.`);
  return line;
}

export const generateDaily = (day: number): Grown => deal(dailySketch(day), seeded("daily", day));

/** Whether a seed grows the puzzle of one of those days, mirrored or not. */
export const growsDaily = (size: Size, seed: number, days: readonly number[]): boolean =>
  size === "medium" && days.map(dailySketch).includes(draw(size, seed)[0]);

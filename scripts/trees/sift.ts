import { type Sketch, worldOf, writeSketch } from "../../src/games/climb/puzzle/sketch.js";
import type { Idea, Size } from "../../src/games/climb/puzzle/world.js";
import type { Random } from "../../src/kit/random.js";
import { draft, vary } from "./drafts.js";
import { type Aim, faultsOf, PARS } from "./faults.js";

/** How many changes in a row may fail to better a draft before it is given up. */
const PATIENCE = Number(process.env.P ?? 150);

/** It stops counting once there are more than `most`, since the later faults are the dearer to find. */
function countFaults(sketch: Sketch, aim: Aim, most: number): number {
  let count = 0;
  for (const fault of faultsOf(worldOf(sketch), aim)) {
    count += fault.weight;
    if (count > most) break;
  }
  return count;
}

/** Varies a new draft, and keeps each change that makes it no worse, until it has no fault or is given up. */
export function sift(size: Size, lead: Idea, random: Random): Sketch | undefined {
  const aim = { size, lead, par: random.pick(PARS[size].least) };
  const tried = new Set<string>();
  let [best, fewest] = [draft(size, lead, random), Infinity];
  for (let idle = 0; idle < PATIENCE && fewest > 0; idle++) {
    const sketch = vary(best, random);
    const line = writeSketch(sketch);
    if (tried.has(line)) continue;
    tried.add(line);
    const faults = countFaults(sketch, aim, fewest);
    if (faults < fewest) idle = 0;
    if (faults <= fewest) [best, fewest] = [sketch, faults];
  }
  globalThis.LAST?.(best, aim);
  return fewest === 0 ? best : undefined;
}

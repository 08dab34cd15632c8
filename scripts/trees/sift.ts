import { type Sketch, worldOf, writeSketch } from "../../src/games/climb/puzzle/sketch.js";
import type { Random } from "../../src/kit/random.js";
import { trimmings, vary } from "./changes.js";
import { type Aim, faultsOf } from "./faults.js";

/** How many changes in a row may fail to improve a sketch before the search gives up. */
const PATIENCE = 25;

/** Stops counting above `most`, because the later faults cost more to find. */
function countFaults(sketch: Sketch, aim: Aim, most: number): number {
  let count = 0;
  for (const fault of faultsOf(worldOf(sketch), aim)) {
    count += fault.weight;
    if (count > most) break;
  }
  return count;
}

/** A sketch with one thing removed that still has no fault. If one exists, the removed thing was clutter. */
const leaner = (sketch: Sketch, aim: Aim): Sketch | undefined =>
  trimmings(sketch).find((trimmed) => countFaults(trimmed, aim, 0) === 0);

export const isFit = (sketch: Sketch, aim: Aim): boolean =>
  countFaults(sketch, aim, 0) === 0 && !leaner(sketch, aim);

function trim(sketch: Sketch, aim: Aim): Sketch {
  const trimmed = leaner(sketch, aim);
  return trimmed ? trim(trimmed, aim) : sketch;
}

/**
 * Varies a sketch, keeping each change that adds no fault, until it has none or the search gives up. Sketches in `tried`
 * are skipped, and each new one is added to it.
 */
export function sift(start: Sketch, aim: Aim, random: Random, tried = new Set<string>()): Sketch | undefined {
  let [best, fewest] = [start, Infinity];
  for (let idle = 0; idle < PATIENCE && fewest > 0; idle++) {
    const sketch = vary(best, random);
    const line = writeSketch(sketch);
    if (tried.has(line)) continue;
    tried.add(line);
    const faults = countFaults(sketch, aim, fewest);
    if (faults < fewest) idle = 0;
    if (faults <= fewest) [best, fewest] = [sketch, faults];
  }
  return fewest === 0 ? trim(best, aim) : undefined;
}

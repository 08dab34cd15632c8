import { standing } from "../../src/games/climb/puzzle/position.js";
import { replay } from "../../src/games/climb/puzzle/rules.js";
import { type Sketch, worldOf } from "../../src/games/climb/puzzle/sketch.js";
import { shortestWin } from "../../src/games/climb/puzzle/solver.js";

/** A shortest win without its places: each deed, how far it leaves the bud behind, and who still waits. */
export function plotOf(sketch: Sketch): string {
  const world = worldOf(sketch);
  const win = shortestWin(world);
  const scenes = replay(world, win).map((position) => {
    const { bud, canopy } = standing(position);
    return [canopy - bud, position.waiting];
  });
  return JSON.stringify([win.map(({ verb }) => verb), scenes]);
}

import { budAndCanopyLevels } from "../../src/games/climb/puzzle/position.js";
import { replayDeeds } from "../../src/games/climb/puzzle/rules.js";
import { type Sketch, worldOf } from "../../src/games/climb/puzzle/sketch.js";
import { shortestWin } from "../../src/games/climb/puzzle/solver.js";

/** Summarises a shortest win without its nodes: each kind of deed, the bud's gap after it, and the wishes left. */
export function plotOf(sketch: Sketch): string {
  const world = worldOf(sketch);
  const win = shortestWin(world);
  const scenes = replayDeeds(world, win).map((position) => {
    const { bud, canopy } = budAndCanopyLevels(position);
    return [canopy - bud, position.waiting];
  });
  return JSON.stringify([win.map(({ verb }) => verb), scenes]);
}

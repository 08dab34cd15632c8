import { heightOf, levelsOf, opening, standing } from "../../src/games/climb/puzzle/position.js";
import { nextCutting } from "../../src/games/climb/puzzle/rules.js";
import { MARKS, type Sketch, worldOf, writeSketch } from "../../src/games/climb/puzzle/sketch.js";
import { explore } from "../../src/games/climb/puzzle/solver.js";
import type { Idea, Size } from "../../src/games/climb/puzzle/world.js";
import type { Tree } from "../../src/games/climb/zipper.js";
import type { Random } from "../../src/kit/random.js";
import { type Cast, castFor, growFrame, onTips, populate } from "./drafts.js";
import { faultsOf, isBounded, isSound, PARS, shortestWins, TALLEST_START } from "./faults.js";

const FRAMES = 40;
const SHAPES = 500;
const BASES = 60;
const POPULATIONS = 40;
export const LOG:Record<string,number>={};
const log=(f:string)=>{LOG[f]=(LOG[f]??0)+1};

/**
 * Placings of the buds and the canopy that call for all the wood. The shapes that a frame can take do not depend on
 * what its tips hold, so one search serves every placing.
 */
function basesOn(frame: Tree<string>, cast: Cast, par: number, random: Random): Tree<string>[] {
  const sketch = (tree: Tree<string>): Sketch => ({ tree, light: 0, packed: cast.cuttings, shearsKept: false });
  const shapes = [];
  // With the root for bud and canopy, no win cuts the search short.
  for (const { position, depth } of explore(opening({ ...worldOf(sketch(frame)), buds: [0], canopy: [0] }))) {
    if (depth > par + 1 || shapes.length === SHAPES) break;
    const spare = nextCutting(position) !== undefined || position.cracked.length > 0;
    if (!position.limb) shapes.push({ depth, spare, levels: levelsOf(position.tree) });
  }
  const bases = new Map<string, Tree<string>>();
  for (let tried = 0; tried < BASES; tried++) {
    const base = sketch(onTips(frame, cast.goals, random));
    const start = opening(worldOf(base));
    const wins = shapes.filter(({ levels }) => {
      const { bud, canopy } = standing(start, levels);
      return bud > canopy;
    });
    // Inhabitants will add a deed or two each, and no win with wood to spare may then be the shorter.
    const detour = cast.ideas.filter((idea) => idea !== "limb" && idea !== "twins" && idea !== "bend" && idea !== "graft").length;
    const depth = wins[0]?.depth ?? -Infinity;
    const fits = depth + 2 * detour + Math.min(1,cast.residents.length) >= par && depth + detour <= par+1;
    if (fits && !wins.some((win) => win.spare && win.depth <= depth + 2 * detour)) bases.set(writeSketch(base), base.tree);
  }
  return [...bases.values()];
}

function isFit(sketch: Sketch, size: Size, lead: Idea, par: number): boolean {
  const world = worldOf(sketch);
  if(!isSound(world)) return false;
  const wins = shortestWins(world, PARS[size][1]);
  const f=!wins[0]?"none":wins[0].length<par?"short":faultsOf(world, size, lead, wins).next().value??(isBounded(world)?"ok":"big");log(f)
  return f==="ok";
}

/** A faultless puzzle, if one cast yields any. A frame gives one at most, so that no two are kin. */
export function sift(size: Size, lead: Idea, random: Random): Sketch | undefined {
  const [least, most] = PARS[size];
  const par = random.int(least, least + Math.floor((most - least) / 2));
  const cast = castFor(size, lead, random);
  for (let frames = 0; frames < FRAMES; frames++) {
    const frame = growFrame(cast, random);
    // The root can be neither cut nor grafted.
    if (frame.label === MARKS.cracked || frame.label === MARKS.notchedFork || heightOf(frame) > TALLEST_START) continue;
    log("frame")
    for (const base of basesOn(frame, cast, par, random).slice(0, 3)) {
      log("base")
      const sketches = Array.from({ length: POPULATIONS }, () => populate(base, cast, random));
      const distinct = new Map(sketches.map((sketch) => [writeSketch(sketch), sketch]));
      const found = [...distinct.values()].find((sketch) => isFit(sketch, size, lead, par));
      if (found) return found;
    }
  }
  return undefined;
}

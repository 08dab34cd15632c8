import { saveDeed } from "../../../src/games/climb/puzzle/deeds.js";
import { FORKS } from "../../../src/games/climb/puzzle/scenery.js";
import { shortestWin } from "../../../src/games/climb/puzzle/solver.js";
import { fork, leaf } from "../../../src/games/climb/zipper.js";

/**
 * A game on this tree, with the bud at 8 and the canopy at 5 unless `more` moves them.
 *
 *       4 5
 *     2  3   7 8
 *      1      6
 *         0
 */
export function game(more, origin = { kind: "chance", seed: 77 }) {
  const world = {
    tree: fork(0, fork(1, leaf(2), fork(3, leaf(4), leaf(5))), fork(6, leaf(7), leaf(8))),
    scenery: ["root", ...FORKS.slice(0, 8)],
    buds: [8],
    canopy: [5],
    supple: [1],
    notches: [3, 6],
    cracked: [],
    items: { hazel: "pack" },
    homes: {},
    ideas: [],
    ...more,
  };
  const solution = shortestWin(world).map(saveDeed);
  const fresh = { moves: [], at: 0, players: [], hints: 0, undone: 0 };
  return { mode: "shaping", size: "medium", origin, world, solution, par: solution.length, ...fresh };
}

/** Its sites are fork 1, notch 2 beneath the canopy, and notch 3 beneath the bud. */
export const PLAIN = game({});
export const WIN = "go to 3, graft, go to 1, bend left";
/** Cracked limb 1 bears the bud, and notch 2 is a tip. */
export const LIMB = game({
  buds: [2],
  canopy: [8],
  supple: [],
  cracked: [1],
  notches: [7],
  items: { shears: "pack" },
});

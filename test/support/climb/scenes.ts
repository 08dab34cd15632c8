import type { ClimbState } from "../../../src/games/climb/game.js";
import { FORKS, TIPS } from "../../../src/games/climb/puzzle/scenery.js";
import type { Adventure } from "../../../src/games/climb/state.js";
import { leaf, fork as node } from "../../../src/games/climb/zipper.js";
import { Harness } from "./harness.js";

/** Each intended action: the scene in which it is judged, and its plainest line there, unless it is to do nothing. */
type Actions = Readonly<Record<string, readonly [scene: ClimbState | undefined, line?: string]>>;

/** Its sites are notch 1, supple fork 2, cracked limb 3, supple fork 4 and notch 5. */
const SHAPED: Adventure["world"] = {
  tree: node(
    0,
    node(1, node(3, leaf(7), leaf(8)), node(4, leaf(15), leaf(16))),
    node(2, node(5, node(9, leaf(13), leaf(14)), leaf(10)), node(6, leaf(11), leaf(12))),
  ),
  scenery: [
    "root",
    ...FORKS.slice(0, 6),
    "cradle",
    ...TIPS.slice(0, 1),
    ...FORKS.slice(6, 7),
    ...TIPS.slice(1, 4),
    "crown",
    ...TIPS.slice(4, 7),
  ],
  buds: [7],
  canopy: [13],
  supple: [1, 2],
  notches: [3, 6],
  cracked: [9],
  items: { shears: "pack", hazel: "pack", willow: 8, rowan: "squirrel" },
  homes: { squirrel: 15, moth: 11 },
  light: 5,
  drey: 14,
  ideas: ["graft", "bend", "squirrel", "limb"],
};

/** The player is brought to Mossy Fork, node 3. The sites are supple fork 1, and notches 2 and 3 beneath the bud. */
const MOSSY: Adventure["world"] = {
  tree: node(0, node(1, node(3, node(7, leaf(9), leaf(10)), leaf(8)), leaf(4)), node(2, leaf(5), leaf(6))),
  scenery: ["root", "ivy", "elbow", "mossy", "nest", "cradle", "kite", "plait", "web", "crown", "boot"],
  buds: [5],
  canopy: [9],
  supple: [1],
  notches: [2, 5],
  cracked: [],
  items: { hazel: 0, willow: 6, shears: 3 },
  homes: {},
  ideas: ["graft", "bend"],
};

/** A game in that world, after `line`. */
function after(line: string, world = SHAPED): Adventure {
  const origin = { kind: "chosen", seed: 0 } as const;
  const fresh = { size: "medium", origin, par: 4, hints: 0, undone: 0, at: 0 } as const;
  const harness = new Harness({
    mode: "shaping",
    ...fresh,
    world,
    moves: [],
    solution: [],
    players: [],
  });
  if (harness.type(line).kind === "refused" || harness.state?.mode !== "shaping")
    throw new Error(`The scene did not set: ${line}`);
  return { ...harness.state, it: undefined };
}

const atFork = after("go to 2");
const atNotch = after("go to 1");
const atLimb = after("go to 3");
const withLimb = after("cut at 3, go to 1");
const atCutting = after("left, left, right");
const bent = after("bend right at 4");

const atMossyFork = (changes: Partial<Adventure["world"]>): Adventure =>
  after("take, left, left", { ...MOSSY, ...changes });

const fork = atMossyFork({});
const squirrel = atMossyFork({ homes: { squirrel: 3 }, drey: 10, items: { hazel: 0, willow: "squirrel" } });
const owl = atMossyFork({ homes: { owl: 3 }, items: { hazel: 0, willow: "owl" } });
const limb = atMossyFork({ cracked: [3], items: { hazel: 0, shears: "pack" } });
const notch = atMossyFork({ notches: [3], items: { hazel: 0 } });

export const ACTIONS: Actions = {
  left: [fork, "left"],
  right: [fork, "right"],
  down: [fork, "down"],
  root: [fork, "go to root"],
  look: [fork, "look"],
  map: [fork, "map"],
  inventory: [fork, "inventory"],
  hint: [fork, "hint"],
  help: [fork, "help"],
  undo: [fork, "undo"],
  options: [fork, "options"],
  quit: [fork, "quit"],
  score: [fork, "score"],
  nothing: [fork],
  meditate: [fork, "meditate for five seconds"],
  "take-shears": [fork, "take shears"],
  "take-all": [fork, "take all"],
  "examine-moss": [fork, "examine moss"],
  "take-then-left": [fork, "take shears, left"],
  "down-then-right": [fork, "down, right"],
  "examine-squirrel": [squirrel, "examine squirrel"],
  "talk-squirrel": [squirrel, "talk to squirrel"],
  "talk-owl": [owl, "talk to owl"],
  "cut-limb": [limb, "cut limb"],
  "spare-limb": [limb],
  graft: [notch, "graft cutting"],
  "nothing-at-notch": [notch],
  "climb-left": [atFork, "left"],
  "climb-right": [atFork, "right"],
  "climb-down": [atFork, "down"],
  "go-to-3": [atFork, "go to 3"],
  "go-to-bud": [atFork, "go to bud"],
  "go-to-squirrel": [atFork, "go to squirrel"],
  "bend-left": [atFork, "bend left"],
  "bend-right": [atFork, "bend right"],
  "bend-4-right": [atFork, "go to 4, bend right"],
  "graft-at-1": [atFork, "go to 1, graft cutting"],
  "cut-at-3": [atFork, "go to 3, cut limb"],
  "bend-left-then-graft-at-5": [atFork, "bend left, go to 5, graft cutting"],
  "preview-bend-4-right": [atFork, "preview bend 4 right"],
  "examine-moth": [atFork, "examine moth"],
  "talk-to-squirrel": [atFork, "talk to squirrel"],
  "where-is-bud": [atFork, "where is bud"],
  "meditate-3": [atFork, "meditate for three seconds"],
  "nothing-at-fork": [atFork],
  "graft-here": [atNotch, "graft cutting"],
  "go-to-root": [atNotch, "go to root"],
  "nothing-at-1": [atNotch],
  "cut-here": [atLimb, "cut limb"],
  "nothing-at-limb": [atLimb],
  "graft-limb-here": [withLimb, "graft limb"],
  "graft-limb-at-5": [withLimb, "go to 5, graft limb"],
  "nothing-with-limb": [withLimb],
  "take-cutting": [atCutting, "take cutting"],
  "nothing-at-cutting": [atCutting],
  "undo-bend": [bent, "undo"],
  "undo-all": [after("bend right at 4, cut at 3"), "undo all"],
  "can-i-win": [bent, "can i still win"],
  "see-map": [bent, "map"],
  "see-pack": [bent, "inventory"],
  "see-score": [bent, "score"],
  "get-hint": [bent, "hint"],
  "get-help": [bent, "help"],
  "end-game": [bent, "quit"],
  "nothing-after-bend": [bent],
  "nothing-without-game": [undefined],
};

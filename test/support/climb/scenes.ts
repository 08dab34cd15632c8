import type { Adventure } from "../../../src/games/climb/errands/state.js";
import type { World } from "../../../src/games/climb/errands/world.js";
import type { ClimbState } from "../../../src/games/climb/game.js";
import { FORKS, TIPS } from "../../../src/games/climb/prose/places.js";
import type { Shaping } from "../../../src/games/climb/telling/state.js";
import { leaf, fork as node } from "../../../src/games/climb/zipper.js";
import { Harness } from "./harness.js";

const PLACES: World["places"] = {
  "": "root",
  L: "ivy",
  R: "elbow",
  LL: "mossy",
  LR: "nest",
  RL: "cradle",
  RR: "kite",
  LLL: "plait",
  LLR: "web",
  LLLL: "crown",
  LLLR: "boot",
};

/** A game at Mossy Fork, two levels up, where the player has just arrived with `carrying` in hand. */
export function scene(here: Partial<World>, carrying: readonly (keyof World["things"])[] = []): Adventure {
  const world: World = {
    places: PLACES,
    bars: {},
    notches: [],
    riddle: "tips",
    ...here,
    things: {
      bud: "RL",
      canopy: "LLLL",
      willow: "RR",
      rowan: "RR",
      ...Object.fromEntries(carrying.map((item) => [item, ""])),
      ...here.things,
    },
  };
  const origin = { kind: "chosen", seed: 0 } as const;
  const fresh = { size: "small", origin, world, par: 20, moves: "", hints: 0, undone: 0 } as const;
  const harness = new Harness({ mode: "adventure", ...fresh, seen: [""], players: [] });
  harness.type(carrying.length > 0 ? "take all, left, left" : "left, left");
  if (harness.state?.mode !== "adventure") throw new Error("The scene did not set.");
  return { ...harness.state, it: undefined };
}

const fork = scene({ things: { shears: "LL", acorn: "LL" } }, ["lantern"]);
const squirrel = scene({ things: { squirrel: "LL", hazel: "squirrel" } }, ["acorn", "shears"]);
const owl = scene({ things: { owl: "LL", hazel: "owl" } });
const limb = scene({ things: { limb: "LL", hazel: "LLR" }, bars: { limb: "right" } }, ["shears"]);
const brambles = scene({ things: { brambles: "LL" }, bars: { brambles: "left" } }, ["shears"]);
const notch = scene({ notches: ["LL"] }, ["hazel"]);

/** Each intended action: the scene in which it is judged, and its plainest line there, unless it is to do nothing. */
type Actions = Readonly<Record<string, readonly [scene: ClimbState | undefined, line?: string]>>;

export const ERRAND_ACTIONS: Actions = {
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
  quit: [fork, "quit"],
  score: [fork, "score"],
  nothing: [fork],
  meditate: [fork, "meditate for five seconds"],
  "take-shears": [fork, "take shears"],
  "take-all": [fork, "take all"],
  "drop-lantern": [fork, "drop lantern"],
  "examine-moss": [fork, "examine moss"],
  "take-then-left": [fork, "take acorn, left"],
  "down-then-right": [fork, "down, right"],
  "examine-squirrel": [squirrel, "examine squirrel"],
  "talk-squirrel": [squirrel, "talk to squirrel"],
  "give-acorn": [squirrel, "give acorn"],
  "talk-owl": [owl, "talk to owl"],
  answer: [owl, "answer 3"],
  "nothing-at-owl": [owl],
  "cut-limb": [limb, "cut limb"],
  "spare-limb": [limb],
  "cut-brambles": [brambles, "cut brambles"],
  graft: [notch, "graft cutting"],
  "nothing-at-notch": [notch],
  "search-hollow": [scene({ things: { hollow: "LL", hazel: "hollow" } }, ["lantern"]), "search hollow"],
  "catch-fireflies": [scene({ things: { fireflies: "LL" } }, ["jar"]), "catch fireflies"],
  "soak-cutting": [scene({ things: { pool: "LL" }, wilted: "hazel" }, ["hazel"]), "soak cutting"],
  "feed-bear": [scene({ things: { bear: "LL" }, bars: { bear: "left" } }, ["honey"]), "give honeycomb"],
  "feed-woodpecker": [scene({ things: { woodpecker: "LL" } }, ["grub"]), "give grub"],
  swing: [scene({ vine: ["LL", "RR"] }), "swing"],
};

/** Its sites are notch 1, supple fork 2, cracked limb 3, supple fork 4 and notch 5. */
const SHAPED: Shaping["world"] = {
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

/** A game of the current edition, after `line`. */
function shaped(line: string, changes: Partial<Shaping["world"]> = {}): Shaping {
  const origin = { kind: "chosen", seed: 0 } as const;
  const fresh = { size: "medium", origin, par: 4, hints: 0, undone: 0, at: 0 } as const;
  const harness = new Harness({
    mode: "shaping",
    ...fresh,
    world: { ...SHAPED, ...changes },
    moves: [],
    solution: [],
    players: [],
  });
  if (harness.type(line).kind === "refused" || harness.state?.mode !== "shaping")
    throw new Error(`The scene did not set: ${line}`);
  return { ...harness.state, it: undefined };
}

const atFork = shaped("go to 2");
const atNotch = shaped("go to 1");
const atLimb = shaped("go to 3");
const withLimb = shaped("cut at 3, go to 1");
const atCutting = shaped("left, left, right");
const bent = shaped("bend right at 4");

export const SHAPING_ACTIONS: Actions = {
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
  "see-map": [bent, "map"],
  "see-pack": [bent, "inventory"],
  "see-score": [bent, "score"],
  "get-hint": [bent, "hint"],
  "get-help": [bent, "help"],
  "end-game": [bent, "quit"],
  "nothing-after-bend": [bent],
  "nothing-without-game": [undefined],
};

export const ACTIONS: Actions = { ...SHAPING_ACTIONS, ...ERRAND_ACTIONS };

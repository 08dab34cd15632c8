import type { Adventure } from "../../src/games/climb/errands/state.js";
import type { World } from "../../src/games/climb/errands/world.js";
import type { ClimbState } from "../../src/games/climb/game.js";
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
export const ACTIONS: Readonly<Record<string, readonly [scene: ClimbState | undefined, line?: string]>> = {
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
  "nothing-without-game": [undefined],
  "search-hollow": [scene({ things: { hollow: "LL", hazel: "hollow" } }, ["lantern"]), "search hollow"],
  "catch-fireflies": [scene({ things: { fireflies: "LL" } }, ["jar"]), "catch fireflies"],
  "soak-cutting": [scene({ things: { pool: "LL" }, wilted: "hazel" }, ["hazel"]), "soak cutting"],
  "feed-bear": [scene({ things: { bear: "LL" }, bars: { bear: "left" } }, ["honey"]), "give honeycomb"],
  "feed-woodpecker": [scene({ things: { woodpecker: "LL" } }, ["grub"]), "give grub"],
  swing: [scene({ vine: ["LL", "RR"] }), "swing"],
};

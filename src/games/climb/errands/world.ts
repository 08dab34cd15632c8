import { z } from "zod";
import { among } from "../../../kit/among.js";
import { SCENERIES } from "../prose/places.js";
import { fork, leaf, type Path, SIDES, type Tree } from "../zipper.js";

export const CUTTINGS = ["hazel", "willow", "rowan"] as const;
export const ITEMS = [...CUTTINGS, "shears", "acorn", "jar", "lantern", "honey", "grub"] as const;
/** Each keeps one item from the player. */
export const KEEPERS = ["squirrel", "owl", "hollow", "blossom"] as const;
/** Each stands at a fork, and closes one of its branches. */
export const BARRIERS = ["bear", "brambles", "limb"] as const;
const LANDMARKS = ["bud", "canopy", "overhang"] as const;
export const THINGS = [
  ...LANDMARKS,
  ...KEEPERS,
  ...BARRIERS,
  "woodpecker",
  "fireflies",
  "pool",
  ...ITEMS,
] as const;
export const RIDDLES = ["tips", "height", "forks"] as const;

export type Cutting = (typeof CUTTINGS)[number];
export type Item = (typeof ITEMS)[number];
export type Keeper = (typeof KEEPERS)[number];
export type Barrier = (typeof BARRIERS)[number];
export type Thing = (typeof THINGS)[number];
export type Riddle = (typeof RIDDLES)[number];
/** Whatever a place can hold. A tree has many notches, and a vine has two ends. */
export type Sight = Thing | "notch" | "vine";

/** A node's lasting name: its path before any graft, with a mark if the player made it. */
export type Place = string;

const MOST_PLACES = 27;

const path = z.string().regex(/^[LR]{0,7}$/);

/** All of a tree as it was grown, so that a saved game owes nothing to the generator. */
export const worldSchema = z.object({
  places: z.record(path, z.enum(SCENERIES)).refine((places) => Object.keys(places).length <= MOST_PLACES),
  things: z.partialRecord(z.enum(THINGS), z.union([path, z.enum(KEEPERS)])),
  bars: z.partialRecord(z.enum(BARRIERS), z.enum(SIDES)),
  notches: z.array(path).max(MOST_PLACES),
  vine: z.tuple([path, path]).optional(),
  wilted: z.enum(CUTTINGS).optional(),
  riddle: z.enum(RIDDLES),
});

export type World = z.infer<typeof worldSchema>;

export function treeOf(places: World["places"], at: Path = ""): Tree<Place> {
  const [left, right] = [`${at}L`, `${at}R`];
  return left in places && right in places ? fork(at, treeOf(places, left), treeOf(places, right)) : leaf(at);
}

export const isItem = among(ITEMS);
export const isCutting = among(CUTTINGS);
export const isKeeper = among(KEEPERS);
export const isBarrier = among(BARRIERS);
export const isCreature = among(["squirrel", "owl", "bear", "woodpecker"]);

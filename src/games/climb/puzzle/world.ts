import { z } from "zod";
import { SCENERIES, type Scenery } from "../prose/places.js";
import type { Tree } from "../zipper.js";

/** They differ only in name. */
export const CUTTINGS = ["hazel", "willow", "rowan"] as const;
export const ITEMS = [...CUTTINGS, "shears"] as const;
/** Each keeps one item until the tree has the shape that it wants. */
export const KEEPERS = ["squirrel", "owl", "blossom"] as const;
export const INHABITANTS = [...KEEPERS, "bear", "moth"] as const;
/** In the order in which a newcomer should meet them. */
export const IDEAS = [
  "graft",
  "bend",
  "squirrel",
  "limb",
  "blossom",
  "bear",
  "owl",
  "moth",
  "twins",
] as const;

export type Item = (typeof ITEMS)[number];
export type Inhabitant = (typeof INHABITANTS)[number];
export type Idea = (typeof IDEAS)[number];

/** No deed lifts anything above this level. The root is at level 0. */
export const TOP_LEVEL = 7;
/** No world can grow more, whatever is grafted. */
export const MOST_TIPS = 11;

/** A node's lasting name. A world's own nodes count from 0, and those that deeds make follow in blocks. */
export type NodeId = number;

const BLOCK = 25;
/** The fork that a graft at `notch` makes. */
export const joinAt = (notch: NodeId): NodeId => notch + BLOCK;
/** The tip that a cutting grafted at `notch` becomes. */
export const sprigAt = (notch: NodeId): NodeId => notch + 2 * BLOCK;
/** The tip that is left where `limb` was cut. */
export const stumpOf = (limb: NodeId): NodeId => limb + 3 * BLOCK;
/** Every id is less than this. */
export const NODE_IDS = 4 * BLOCK;

const node = z.number().int().min(0).lt(BLOCK);
const nodes = z.array(node).max(BLOCK);

const treeSchema: z.ZodType<Tree<NodeId>> = z.object({
  label: node,
  branches: z.lazy(() => z.tuple([treeSchema, treeSchema])).optional(),
});

/** All of a tree as it was grown, so that a saved game owes nothing to the generator. */
export const worldSchema = z.object({
  tree: treeSchema,
  /** By node id. */
  scenery: z.array(z.enum(SCENERIES)).max(BLOCK),
  /** Tips. Every bud must stand higher than all the canopy. */
  buds: nodes.min(1).max(2),
  canopy: nodes.min(1),
  /** Forks that bend, as often as one likes. */
  supple: nodes,
  /** Each takes one graft. */
  notches: nodes,
  /** Each is the foot of a limb that the shears can cut, once. */
  cracked: nodes,
  /** Where each item begins: in the pack, with a keeper, or lying at a node. */
  items: z.partialRecord(z.enum(ITEMS), z.union([z.enum(["pack", ...KEEPERS]), node])),
  /** The bear sits on a notch, a supple fork or a cracked limb. The others live on tips. */
  homes: z.partialRecord(z.enum(INHABITANTS), node),
  /** The tip that the squirrel wants to cross to. */
  drey: node.optional(),
  /** The lowest level that the light reaches, where there is a blossom or a moth. */
  light: z.number().int().min(1).max(TOP_LEVEL).optional(),
  ideas: z.array(z.enum(IDEAS)).max(IDEAS.length),
});

export type World = z.infer<typeof worldSchema>;

const MADE = ["graft", "sprig", "stump"] as const;

export const sceneryOf = ({ scenery }: World, id: NodeId): Scenery =>
  MADE[Math.floor(id / BLOCK) - 1] ?? scenery[id] ?? "root";

export const keptBy = ({ items }: World, who: Inhabitant): Item | undefined =>
  ITEMS.find((item) => items[item] === who);

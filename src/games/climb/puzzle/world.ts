import { z } from "zod";
import type { Tree } from "../zipper.js";
import { SCENERIES, type Scenery } from "./scenery.js";

export const SIZES = ["small", "medium", "large"] as const;
export type Size = (typeof SIZES)[number];

/** The cuttings differ only in name. */
export const CUTTINGS = ["hazel", "willow", "rowan"] as const;
export const ITEMS = [...CUTTINGS, "shears"] as const;
/** Each keeper holds one item until its wish is granted. */
export const KEEPERS = ["squirrel", "owl", "blossom"] as const;
export const INHABITANTS = [...KEEPERS, "bear", "moth"] as const;
/** The ideas that a puzzle can use, in the order in which a new player should meet them. */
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

export type Cutting = (typeof CUTTINGS)[number];
export type Item = (typeof ITEMS)[number];
export type Inhabitant = (typeof INHABITANTS)[number];
export type Idea = (typeof IDEAS)[number];

/** No deed lifts anything above this level. The root is at level 0. */
export const TOP_LEVEL = 7;
/** No world can have more tips than this, whatever is grafted. */
export const MOST_TIPS = 11;

/** A node keeps its id when it moves. A world's own nodes count from 0, and nodes made by deeds follow in blocks. */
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

/** The whole opening position is saved, so that a saved game does not depend on the generator. */
export const worldSchema = z.object({
  tree: treeSchema,
  /** The scenery of each node, by id. */
  scenery: z.array(z.enum(SCENERIES)).max(BLOCK),
  /** Buds and canopy are on tips. Every bud must stand higher than all the canopy. */
  buds: nodes.min(1).max(2),
  canopy: nodes.min(1),
  /** Forks that can be bent any number of times. */
  supple: nodes,
  /** Each notch takes one graft. */
  notches: nodes,
  /** Each of these nodes is the base of a limb that the shears can cut once. */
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

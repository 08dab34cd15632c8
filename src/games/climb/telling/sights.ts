import { among } from "../../../kit/among.js";
import type { Noun } from "../orders.js";
import { SETTINGS } from "../prose/places.js";
import type { Position } from "../puzzle/position.js";
import { itemAt } from "../puzzle/rules.js";
import {
  CUTTINGS,
  INHABITANTS,
  ITEMS,
  KEEPERS,
  keptBy,
  type NodeId,
  sceneryOf,
  type World,
} from "../puzzle/world.js";
import { labelsOf, type Tree } from "../zipper.js";
import { LORE } from "./lore.js";

/** Where the tree can be reshaped. A tree has several, and so they go by number. */
const SITES = ["fork", "notch", "limb"] as const;
const SIGHTS = ["bud", "canopy", ...INHABITANTS, "drey", ...ITEMS, ...SITES] as const;

export type Sight = (typeof SIGHTS)[number];

const isSight = among(SIGHTS);
export const isSite = among(SITES);
export const isItem = among(ITEMS);
export const isInhabitant = among(INHABITANTS);

/** What is of interest at a node, the most striking first. Whoever has had their way has gone. */
export function sightsAt(position: Position, id: NodeId): Sight[] {
  const { world, waiting } = position;
  const shown: (Sight | false | undefined)[] = [
    world.buds.includes(id) && "bud",
    world.canopy.includes(id) && "canopy",
    ...waiting.filter((who) => world.homes[who] === id),
    world.drey === id && waiting.includes("squirrel") && "drey",
    itemAt(position, id),
    world.supple.includes(id) && "fork",
    position.notches.includes(id) && "notch",
    position.cracked.includes(id) && "limb",
  ];
  return shown.filter((sight) => typeof sight === "string");
}

export interface Sighting {
  readonly sight: Sight;
  readonly id: NodeId;
  /** Counted from the foot of the tree or limb. */
  readonly level: number;
}

/** Those whose level matters. They all live on tips. */
export const matters = (sight: Sight): boolean => !isSite(sight) && !isItem(sight) && sight !== "bear";

/** From left to right. */
export const sightingsOn = (position: Position, tree: Tree<NodeId> = position.tree): Sighting[] =>
  labelsOf(tree).flatMap(([id, path]) =>
    sightsAt(position, id).map((sight) => ({ sight, id, level: path.length })),
  );

/** Those on the tree, from left to right. */
export const budsOf = (position: Position): Sighting[] =>
  sightingsOn(position).filter(({ sight }) => sight === "bud");

/** The sites from left to right as the tree was grown. Each keeps its number, wherever it is moved. */
export const sitesOf = ({ tree, supple, notches, cracked }: World): NodeId[] =>
  labelsOf(tree)
    .map(([id]) => id)
    .filter((id) => [supple, notches, cracked].some((ids) => ids.includes(id)));

export const numberOf = (world: World, id: NodeId): number => sitesOf(world).indexOf(id) + 1;

export const nameOf = (sight: Sight): string => LORE[sight].name;

/** "owl", "notch 3". */
export const nameAt = (world: World, { sight, id }: Pick<Sighting, "sight" | "id">): string =>
  isSite(sight) ? `${nameOf(sight)} ${numberOf(world, id)}` : nameOf(sight);

/** "the owl", "notch 3". */
export const theOneAt = (world: World, sighting: Pick<Sighting, "sight" | "id">): string =>
  `${isSite(sighting.sight) ? "" : "the "}${nameAt(world, sighting)}`;

export const placeName = (world: World, id: NodeId): string => SETTINGS[sceneryOf(world, id)][0];

/** The line that walks there. */
export const walkLine = (world: World, { sight, id }: Pick<Sighting, "sight" | "id">): string =>
  `go to ${isSite(sight) ? numberOf(world, id) : nameOf(sight)}`;

export const keeperOf = ({ world, waiting }: Position, sight: Sight): Sight | undefined =>
  KEEPERS.find((who) => waiting.includes(who) && keptBy(world, who) === sight);

const LOOSE_MEANINGS: Partial<Record<Noun, readonly Sight[]>> = {
  cutting: CUTTINGS,
  wilted: CUTTINGS,
  creature: ["squirrel", "owl", "bear", "moth"],
  bird: ["owl"],
  overhang: ["canopy"],
  hollow: ["notch"],
  branch: ["limb", "fork"],
};

export const meanings = (noun: Noun | undefined): readonly Sight[] =>
  isSight(noun) ? [noun] : ((noun && LOOSE_MEANINGS[noun]) ?? []);

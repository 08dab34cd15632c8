import { among } from "../../kit/among.js";
import { type Noun, SIGHTS, SITES, type Sight } from "./orders.js";
import { SETTINGS } from "./prose/places.js";
import { DESCRIPTIONS } from "./prose/things.js";
import type { PuzzlePosition } from "./puzzle/position.js";
import { itemAt } from "./puzzle/rules.js";
import {
  CUTTINGS,
  INHABITANTS,
  ITEMS,
  KEEPERS,
  keptBy,
  type NodeId,
  sceneryOf,
  type World,
} from "./puzzle/world.js";
import { labelsOf, type Tree } from "./zipper.js";

const isSight = among(SIGHTS);
export const isSite = among(SITES);
export const isItem = among(ITEMS);
export const isInhabitant = among(INHABITANTS);

/** The things at a node, most important first. An inhabitant whose wish was granted is no longer there. */
export function sightsAt(position: PuzzlePosition, id: NodeId): Sight[] {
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
  /** Counted from the base of the tree, or of the carried limb. */
  readonly level: number;
}

/** Whether the puzzle depends on the thing's level. All such things are on tips. */
export const levelMatters = (sight: Sight): boolean => !isSite(sight) && !isItem(sight) && sight !== "bear";

/** Everything on the tree, from left to right. */
export const sightingsOn = (position: PuzzlePosition, tree: Tree<NodeId> = position.tree): Sighting[] =>
  labelsOf(tree).flatMap(([id, path]) =>
    sightsAt(position, id).map((sight) => ({ sight, id, level: path.length })),
  );

/** The buds that are on the tree and not on a carried limb, from left to right. */
export const budsOf = (position: PuzzlePosition): Sighting[] =>
  sightingsOn(position).filter(({ sight }) => sight === "bud");

/** The sites from left to right in the opening position. A site keeps its number when it moves. */
export const sitesOf = ({ tree, supple, notches, cracked }: World): NodeId[] =>
  labelsOf(tree)
    .map(([id]) => id)
    .filter((id) => [supple, notches, cracked].some((ids) => ids.includes(id)));

export const numberOf = (world: World, id: NodeId): number => sitesOf(world).indexOf(id) + 1;

export const nameOf = (sight: Sight): string => DESCRIPTIONS[sight].name;

/** For example, "owl" or "notch 3". */
export const nameAt = (world: World, { sight, id }: Pick<Sighting, "sight" | "id">): string =>
  isSite(sight) ? `${nameOf(sight)} ${numberOf(world, id)}` : nameOf(sight);

/** For example, "the owl" or "notch 3". */
export const definiteName = (world: World, sighting: Pick<Sighting, "sight" | "id">): string =>
  `${isSite(sighting.sight) ? "" : "the "}${nameAt(world, sighting)}`;

export const placeName = (world: World, id: NodeId): string => SETTINGS[sceneryOf(world, id)][0];

export const goToLine = (world: World, { sight, id }: Pick<Sighting, "sight" | "id">): string =>
  `go to ${isSite(sight) ? numberOf(world, id) : nameOf(sight)}`;

export const keeperOf = ({ world, waiting }: PuzzlePosition, sight: Sight): Sight | undefined =>
  KEEPERS.find((who) => waiting.includes(who) && keptBy(world, who) === sight);

const LOOSE_MEANINGS: Partial<Record<Noun, readonly Sight[]>> = {
  cutting: CUTTINGS,
  creature: ["squirrel", "owl", "bear", "moth"],
  bird: ["owl"],
  branch: ["limb", "fork"],
};

export const sightsNamedBy = (noun: Noun | undefined): readonly Sight[] =>
  isSight(noun) ? [noun] : ((noun && LOOSE_MEANINGS[noun]) ?? []);

import { type Tree, tipsOf } from "../zipper.js";
import {
  INHABITANTS,
  type Inhabitant,
  ITEMS,
  type Item,
  NODE_IDS,
  type NodeId,
  type World,
} from "./world.js";

/** All that deeds change. Where the player stands is no part of it. */
export interface Position {
  readonly world: World;
  readonly tree: Tree<NodeId>;
  /** The limb that is being carried. Whoever lives on it waits until it is grafted. */
  readonly limb?: Tree<NodeId>;
  readonly pack: readonly Item[];
  /** What has yet to be taken from its node. */
  readonly lying: readonly Item[];
  readonly notches: readonly NodeId[];
  readonly cracked: readonly NodeId[];
  /** Who has not yet had their way. The moth is always here. */
  readonly waiting: readonly Inhabitant[];
}

export const opening = (world: World): Position => ({
  world,
  tree: world.tree,
  limb: undefined,
  pack: ITEMS.filter((item) => world.items[item] === "pack"),
  lying: ITEMS.filter((item) => typeof world.items[item] === "number"),
  notches: world.notches,
  cracked: world.cracked,
  waiting: INHABITANTS.filter((who) => world.homes[who] !== undefined),
});

/** Levels by node id, with a gap for whatever is not on the tree. */
export type Levels = readonly (number | undefined)[];

function survey({ label, branches }: Tree<NodeId>, level: number, levels: number[]): number[] {
  levels[label] = level;
  return branches ? survey(branches[1], level + 1, survey(branches[0], level + 1, levels)) : levels;
}

export const levelsOf = (tree: Tree<NodeId>): Levels => survey(tree, 0, new Array(NODE_IDS));

export const heightOf = ({ branches }: Tree<unknown>): number =>
  branches ? 1 + Math.max(heightOf(branches[0]), heightOf(branches[1])) : 0;

/** The level of the lowest bud and of the highest canopy. What is being carried counts as level 0. */
export function standing(
  { world, tree }: Position,
  levels = levelsOf(tree),
): { bud: number; canopy: number } {
  const level = (id: NodeId): number => levels[id] ?? 0;
  return { bud: Math.min(...world.buds.map(level)), canopy: Math.max(...world.canopy.map(level)) };
}

/** The tree does not wake with a limb off. */
export function isWon(position: Position): boolean {
  const { bud, canopy } = standing(position);
  return !position.limb && bud > canopy;
}

/**
 * What an inhabitant waits for, as two numbers on the map.
 *
 * | Who      | `has`                        | `wants`                            | Content when      |
 * | -------- | ---------------------------- | ---------------------------------- | ----------------- |
 * | squirrel | her level                    | her drey's level                   | they are equal    |
 * | owl      | his level                    | the highest level on the tree      | they are equal    |
 * | blossom  | its level                    | the light's level                  | it has as much    |
 * | bear     | tips on his side of the root | one more than the other side has   | he has as many    |
 * | moth     | its level                    | the light's level, which it shuns  | never: see `gap`  |
 */
export interface Wish {
  readonly has: number;
  readonly wants: number;
  /** How far off it is. At 0 the others have their way, and a deed that would bring the moth to 0 is refused. */
  readonly gap: number;
}

const holds = ({ label, branches }: Tree<NodeId>, id: NodeId): boolean =>
  label === id || (branches !== undefined && (holds(branches[0], id) || holds(branches[1], id)));

const shortOf = (has: number, wants: number): Wish => ({ has, wants, gap: Math.max(0, wants - has) });

/** Nothing, while the inhabitant (or the squirrel's drey) is on the carried limb. */
export function wishOf(
  { world, tree }: Position,
  who: Inhabitant,
  levels = levelsOf(tree),
): Wish | undefined {
  const home = world.homes[who];
  const level = home === undefined ? undefined : levels[home];
  if (home === undefined || level === undefined || !tree.branches) return undefined;
  switch (who) {
    case "squirrel": {
      const drey = levels[world.drey ?? home];
      return drey === undefined ? undefined : { has: level, wants: drey, gap: Math.abs(drey - level) };
    }
    case "owl":
      return shortOf(level, heightOf(tree));
    case "bear": {
      const [left, right] = tree.branches;
      const [his, other] = holds(left, home) ? [left, right] : [right, left];
      return shortOf(tipsOf(his).length, tipsOf(other).length + 1);
    }
    case "blossom":
    case "moth":
      return shortOf(level, world.light ?? 0);
  }
}

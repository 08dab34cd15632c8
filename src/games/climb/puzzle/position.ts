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

/** Everything that deeds can change. It does not include where the player stands. */
export interface PuzzlePosition {
  readonly world: World;
  readonly tree: Tree<NodeId>;
  /** The limb that the player is carrying. A wish of an inhabitant on it cannot be granted until it is grafted. */
  readonly limb?: Tree<NodeId>;
  readonly pack: readonly Item[];
  /** The items that have not been taken from their nodes. */
  readonly lying: readonly Item[];
  readonly notches: readonly NodeId[];
  readonly cracked: readonly NodeId[];
  /** The inhabitants whose wishes have not been granted. A moth never leaves this list. */
  readonly waiting: readonly Inhabitant[];
}

export const openingPosition = (world: World): PuzzlePosition => ({
  world,
  tree: world.tree,
  limb: undefined,
  pack: ITEMS.filter((item) => world.items[item] === "pack"),
  lying: ITEMS.filter((item) => typeof world.items[item] === "number"),
  notches: world.notches,
  cracked: world.cracked,
  waiting: INHABITANTS.filter((who) => world.homes[who] !== undefined),
});

/** Levels by node id. A node that is not on the tree has none. */
export type Levels = readonly (number | undefined)[];

function recordLevels({ label, branches }: Tree<NodeId>, level: number, levels: number[]): number[] {
  levels[label] = level;
  return branches
    ? recordLevels(branches[1], level + 1, recordLevels(branches[0], level + 1, levels))
    : levels;
}

export const levelsOf = (tree: Tree<NodeId>): Levels => recordLevels(tree, 0, new Array(NODE_IDS));

export const heightOf = ({ branches }: Tree<unknown>): number =>
  branches ? 1 + Math.max(heightOf(branches[0]), heightOf(branches[1])) : 0;

/** The levels of the lowest bud and the highest canopy. Anything on the carried limb counts as level 0. */
export function budAndCanopyLevels(
  { world, tree }: PuzzlePosition,
  levels = levelsOf(tree),
): { bud: number; canopy: number } {
  const level = (id: NodeId): number => levels[id] ?? 0;
  return { bud: Math.min(...world.buds.map(level)), canopy: Math.max(...world.canopy.map(level)) };
}

/** The game cannot be won while a limb is carried. */
export function isWon(position: PuzzlePosition): boolean {
  const { bud, canopy } = budAndCanopyLevels(position);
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
  /**
   * The distance from the wish. At 0 the wish is granted, except that a deed which would bring the moth to 0 is
   * refused.
   */
  readonly gap: number;
}

const contains = ({ label, branches }: Tree<NodeId>, id: NodeId): boolean =>
  label === id || (branches !== undefined && (contains(branches[0], id) || contains(branches[1], id)));

const shortOf = (has: number, wants: number): Wish => ({ has, wants, gap: Math.max(0, wants - has) });

/** Undefined while the inhabitant, or the squirrel's drey, is on the carried limb. */
export function wishOf(
  { world, tree }: PuzzlePosition,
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
      const [his, other] = contains(left, home) ? [left, right] : [right, left];
      return shortOf(tipsOf(his).length, tipsOf(other).length + 1);
    }
    case "blossom":
    case "moth":
      return shortOf(level, world.light ?? 0);
  }
}

import {
  atRoot,
  bend,
  graftLeft,
  graftRight,
  leaf,
  plug,
  SIDES,
  seek,
  type Tree,
  type Zipper,
} from "../zipper.js";
import type { Deed } from "./deeds.js";
import { heightOf, levelsOf, openingPosition, type PuzzlePosition, wishOf } from "./position.js";
import {
  type Cutting,
  type Item,
  joinAt,
  keptBy,
  type NodeId,
  sprigAt,
  stumpOf,
  TOP_LEVEL,
  type World,
} from "./world.js";

/** Why a deed cannot be done. */
export type Refusal =
  /** The node is on the carried limb, or does not exist. */
  | "offTree"
  | "nothingToTake"
  | "noNotch"
  | "noCutting"
  | "noLimb"
  | "notSupple"
  /** The side that would sink is a tip, and a bend needs a fork there. */
  | "bentFully"
  | "notCracked"
  | "noShears"
  /** The player is already carrying a limb. */
  | "handsFull"
  /** The bear is sitting on the node. */
  | "bear"
  /** The deed would lift the moth into the sunbeam. */
  | "moth"
  /** Something would stand above `TOP_LEVEL`. */
  | "tooTall";

const without = <T>(list: readonly T[], gone: T): T[] => list.filter((each) => each !== gone);

/** The cutting that the next graft uses. */
export const nextCutting = ({ pack }: PuzzlePosition): Cutting | undefined =>
  pack.find((item) => item !== "shears");

export const itemAt = ({ world, lying }: PuzzlePosition, at: NodeId): Item | undefined =>
  lying.find((item) => world.items[item] === at);

/** New wood grows outward: on the left of a left branch, and on the right of a right one. */
function grafted(notch: Zipper<NodeId>, wood: Tree<NodeId>): Tree<NodeId> {
  const graft = notch.context.kind === "B0" ? graftLeft : graftRight;
  return plug(graft(notch, wood, joinAt(notch.focus.label)));
}

/** Makes the deed's own change, before any wishes are granted. */
function perform(position: PuzzlePosition, deed: Deed, here: Zipper<NodeId>): PuzzlePosition | Refusal {
  const { world, limb, pack, lying, notches, cracked } = position;
  const { at } = deed;
  switch (deed.verb) {
    case "take": {
      const item = itemAt(position, at);
      return item ? { ...position, pack: [...pack, item], lying: without(lying, item) } : "nothingToTake";
    }
    case "bend": {
      if (!world.supple.includes(at)) return "notSupple";
      const bent = bend(here, deed.side);
      return bent ? { ...position, tree: plug(bent) } : "bentFully";
    }
    case "cut": {
      if (!cracked.includes(at)) return "notCracked";
      if (!pack.includes("shears")) return "noShears";
      if (limb) return "handsFull";
      const tree = plug({ focus: leaf(stumpOf(at)), context: here.context });
      return { ...position, tree, limb: here.focus, cracked: without(cracked, at) };
    }
    case "graft": {
      if (!notches.includes(at)) return "noNotch";
      const open = without(notches, at);
      if (deed.what === "limb")
        return limb ? { ...position, tree: grafted(here, limb), limb: undefined, notches: open } : "noLimb";
      const cutting = nextCutting(position);
      if (!cutting) return "noCutting";
      return {
        ...position,
        tree: grafted(here, leaf(sprigAt(at))),
        pack: without(pack, cutting),
        notches: open,
      };
    }
  }
}

/** Grants, permanently, every wish that the new shape satisfies. */
function grantWishes(position: PuzzlePosition): PuzzlePosition | Refusal {
  const { world, tree, pack, waiting } = position;
  if (heightOf(tree) > TOP_LEVEL) return "tooTall";
  if (waiting.length === 0) return position;
  const levels = levelsOf(tree);
  const content = waiting.filter((who) => wishOf(position, who, levels)?.gap === 0);
  if (content.length === 0) return position;
  if (content.includes("moth")) return "moth";
  return {
    ...position,
    pack: [...pack, ...content.flatMap((who) => keptBy(world, who) ?? [])],
    waiting: waiting.filter((who) => !content.includes(who)),
  };
}

/** The position after a deed, or why the deed cannot be done. */
export function tryDeed(position: PuzzlePosition, deed: Deed): PuzzlePosition | Refusal {
  const here = seek(atRoot(position.tree), deed.at);
  if (!here) return "offTree";
  if (position.world.homes.bear === deed.at && position.waiting.includes("bear")) return "bear";
  const done = perform(position, deed, here);
  return typeof done === "string" ? done : grantWishes(done);
}

export interface Successor {
  readonly deed: Deed;
  readonly position: PuzzlePosition;
}

/** Every legal deed, with the position that it leads to. */
export function successorsOf(position: PuzzlePosition): Successor[] {
  const { world, limb, pack, lying, notches, cracked } = position;
  const steps: Successor[] = [];
  const consider = (deed: Deed): void => {
    const after = tryDeed(position, deed);
    if (typeof after !== "string") steps.push({ deed, position: after });
  };
  for (const item of lying) consider({ verb: "take", at: Number(world.items[item]) });
  if (nextCutting(position)) for (const at of notches) consider({ verb: "graft", at, what: "cutting" });
  if (limb) for (const at of notches) consider({ verb: "graft", at, what: "limb" });
  else if (pack.includes("shears")) for (const at of cracked) consider({ verb: "cut", at });
  for (const at of world.supple) for (const side of SIDES) consider({ verb: "bend", at, side });
  return steps;
}

export const legalDeeds = (position: PuzzlePosition): Deed[] =>
  successorsOf(position).map(({ deed }) => deed);

/** The opening position, and the position after each deed up to the first illegal one. */
export function replayDeeds(world: World, deeds: readonly Deed[]): PuzzlePosition[] {
  let position = openingPosition(world);
  const positions = [position];
  for (const deed of deeds) {
    const after = tryDeed(position, deed);
    if (typeof after === "string") break;
    position = after;
    positions.push(position);
  }
  return positions;
}

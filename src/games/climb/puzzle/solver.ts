import type { Tree } from "../zipper.js";
import type { Deed } from "./deeds.js";
import { isWon, opening, type Position } from "./position.js";
import { replay, stepsFrom } from "./rules.js";
import type { NodeId, World } from "./world.js";

export type Advice =
  /** `left` counts this deed too. */
  | { readonly kind: "deed"; readonly deed: Deed; readonly left: number }
  /** No win is left, and this is the fewest deeds to take back. */
  | { readonly kind: "undo"; readonly count: number };

const spell = ({ label, branches }: Tree<NodeId>): string =>
  branches ? `(${label} ${spell(branches[0])} ${spell(branches[1])})` : `${label}`;

const keyOf = ({ tree, limb, lying, waiting }: Position): string =>
  `${spell(tree)}${limb ? spell(limb) : ""}${lying}${waiting}`;

/** A shortest win from here, if there is one. */
export function solve(start: Position): Deed[] | undefined {
  const seen = new Set([keyOf(start)]);
  const queue: [Position, Deed[]][] = [[start, []]];
  for (const [from, deeds] of queue) {
    if (isWon(from)) return deeds;
    for (const { deed, position } of stepsFrom(from)) {
      const key = keyOf(position);
      if (!seen.has(key)) queue.push([position, [...deeds, deed]]);
      seen.add(key);
    }
  }
  return undefined;
}

export const shortestWin = (world: World): Deed[] => solve(opening(world)) ?? [];

/** What to do after `deeds`. There is no advice once the tree is awake. */
export function advise(world: World, deeds: readonly Deed[]): Advice | undefined {
  for (const [count, position] of replay(world, deeds).reverse().entries()) {
    const win = solve(position);
    if (win)
      return count > 0 ? { kind: "undo", count } : win[0] && { kind: "deed", deed: win[0], left: win.length };
  }
  return undefined;
}

import type { Tree } from "../zipper.js";
import type { Deed } from "./deeds.js";
import { isWon, opening, type Position } from "./position.js";
import { replay, stepsFrom } from "./rules.js";
import { INHABITANTS, ITEMS, NODE_IDS, type NodeId, type World } from "./world.js";

export type Advice =
  /** `left` counts this deed too. */
  | { readonly kind: "deed"; readonly deed: Deed; readonly left: number }
  /** No win is left, and this is the fewest deeds to take back. */
  | { readonly kind: "undo"; readonly count: number };

function spell({ label, branches }: Tree<NodeId>, codes: number[]): number[] {
  codes.push(branches ? label + NODE_IDS : label);
  return branches ? spell(branches[1], spell(branches[0], codes)) : codes;
}

/** The rest of a position follows from these: a used notch shows as its join, and a used crack as its stump. */
export function keyOf({ tree, limb, lying, waiting }: Position): string {
  const codes = spell(tree, [lying.length, waiting.length]);
  if (limb) spell(limb, codes);
  for (const item of lying) codes.push(ITEMS.indexOf(item));
  for (const who of waiting) codes.push(INHABITANTS.indexOf(who));
  return String.fromCharCode(...codes);
}

export interface Visit {
  readonly position: Position;
  readonly won: boolean;
  /** The fewest deeds that lead here. */
  readonly depth: number;
  /** The last deed of each way that is so short. */
  readonly ways: { readonly from: Visit; readonly deed: Deed }[];
}

/** Every position that play can reach, nearest first, but for those already `seen`. */
export function* explore(start: Position, seen = new Map<string, Visit>()): Generator<Visit> {
  const queue: Visit[] = [];
  const reach = (position: Position, depth: number): Visit => {
    const key = keyOf(position);
    const known = seen.get(key);
    if (known) return known;
    const visit = { position, won: isWon(position), depth, ways: [] };
    seen.set(key, visit);
    queue.push(visit);
    return visit;
  };
  reach(start, 0);
  for (const from of queue) {
    yield from;
    if (from.won) continue;
    for (const { deed, position } of stepsFrom(from.position)) {
      const to = reach(position, from.depth + 1);
      if (to.depth > from.depth) to.ways.push({ from, deed });
    }
  }
}

export const deedsTo = ({ ways: [way] }: Visit): Deed[] => (way ? [...deedsTo(way.from), way.deed] : []);

/** A shortest win from here, if there is one. */
export function solve(start: Position, seen?: Map<string, Visit>): Deed[] | undefined {
  for (const visit of explore(start, seen)) if (visit.won) return deedsTo(visit);
  return undefined;
}

export const shortestWin = (world: World): Deed[] => solve(opening(world)) ?? [];

/** What to do after `deeds`. There is no advice once the tree is awake. */
export function advise(world: World, deeds: readonly Deed[]): Advice | undefined {
  // All that a failed search saw is lost too, so no position is searched twice however far back the slip was.
  const lost = new Map<string, Visit>();
  for (const [count, position] of replay(world, deeds).reverse().entries()) {
    const win = solve(position, lost);
    if (!win) continue;
    return count > 0 ? { kind: "undo", count } : win[0] && { kind: "deed", deed: win[0], left: win.length };
  }
  return undefined;
}

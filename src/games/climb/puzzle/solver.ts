import type { Tree } from "../zipper.js";
import type { Deed } from "./deeds.js";
import { isWon, openingPosition, type PuzzlePosition } from "./position.js";
import { replayDeeds, type Successor, successorsOf } from "./rules.js";
import { INHABITANTS, ITEMS, NODE_IDS, type NodeId, type World } from "./world.js";

export type Advice =
  /** `left` counts this deed too. */
  | { readonly kind: "deed"; readonly deed: Deed; readonly left: number }
  /** The game is lost, and `count` is the fewest deeds to take back. */
  | { readonly kind: "undo"; readonly count: number };

function encodeTree({ label, branches }: Tree<NodeId>, codes: number[]): number[] {
  codes.push(branches ? label + NODE_IDS : label);
  return branches ? encodeTree(branches[1], encodeTree(branches[0], codes)) : codes;
}

/** These fields determine the rest of a position: a used notch appears as its join, and a used crack as its stump. */
export function keyOf({ tree, limb, lying, waiting }: PuzzlePosition): string {
  const codes = encodeTree(tree, [lying.length, waiting.length]);
  if (limb) encodeTree(limb, codes);
  for (const item of lying) codes.push(ITEMS.indexOf(item));
  for (const who of waiting) codes.push(INHABITANTS.indexOf(who));
  return String.fromCharCode(...codes);
}

export interface Visit {
  readonly position: PuzzlePosition;
  readonly won: boolean;
  /** The fewest deeds that lead here. */
  readonly depth: number;
  /** The last deed of each shortest route to this position. */
  readonly ways: { readonly from: Visit; readonly deed: Deed }[];
}

/** Visits every reachable position that is not already `seen`, in breadth-first order. */
export function* explore(start: PuzzlePosition, seen = new Map<string, Visit>()): Generator<Visit> {
  const queue: Visit[] = [];
  const reach = (position: PuzzlePosition, depth: number): Visit => {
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
    for (const { deed, position } of successorsOf(from.position)) {
      const to = reach(position, from.depth + 1);
      if (to.depth > from.depth) to.ways.push({ from, deed });
    }
  }
}

export const deedsTo = ({ ways: [way] }: Visit): Deed[] => (way ? [...deedsTo(way.from), way.deed] : []);

/** A shortest win from here, if there is one. */
export function solve(start: PuzzlePosition, seen?: Map<string, Visit>): Deed[] | undefined {
  for (const visit of explore(start, seen)) if (visit.won) return deedsTo(visit);
  return undefined;
}

export const shortestWin = (world: World): Deed[] => solve(openingPosition(world)) ?? [];

/** No puzzle in the bank has more positions than this, which bounds the work of a hint. */
export const MOST_POSITIONS = 4000;

export type Win = readonly Successor[];

const winsTo = ({ ways, position }: Visit): Win[] =>
  ways.length === 0
    ? [[]]
    : ways.flatMap(({ from, deed }) => winsTo(from).map((win) => [...win, { deed, position }]));

/** Every shortest win, or none if a win needs more than `most` deeds or a search of more than `positions`. */
export function shortestWins(world: World, most = Infinity, positions = MOST_POSITIONS): Win[] {
  const ends: Visit[] = [];
  let count = 0;
  for (const visit of explore(openingPosition(world))) {
    if (visit.depth > (ends[0]?.depth ?? most)) break;
    if (++count > positions) return [];
    if (visit.won) ends.push(visit);
  }
  return ends.flatMap(winsTo);
}

/** What to do after `deeds`. There is no advice once the game is won. */
export function advise(world: World, deeds: readonly Deed[]): Advice | undefined {
  // Every position that a failed search reached is lost too, so the searches share one set and never repeat work.
  const lost = new Map<string, Visit>();
  for (const [count, position] of replayDeeds(world, deeds).reverse().entries()) {
    const win = solve(position, lost);
    if (!win) continue;
    return count > 0 ? { kind: "undo", count } : win[0] && { kind: "deed", deed: win[0], left: win.length };
  }
  return undefined;
}

/** `isProvablyLost` runs on the event loop after each graft or cut, so its search is kept short. */
const SHORT_SEARCH = 400;

/** Whether a short search proves that no win is left. If the search reaches its limit, the answer is false. */
export function isProvablyLost(start: PuzzlePosition): boolean {
  let searched = 0;
  for (const { won } of explore(start)) if (won || ++searched > SHORT_SEARCH) return false;
  return true;
}

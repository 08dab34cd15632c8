import {
  budAndCanopyLevels,
  isWon,
  levelsOf,
  type PuzzlePosition,
  wishOf,
} from "../../src/games/climb/puzzle/position.js";
import { type Successor, successorsOf, tryDeed } from "../../src/games/climb/puzzle/rules.js";
import { keyOf } from "../../src/games/climb/puzzle/solver.js";
import type { NodeId } from "../../src/games/climb/puzzle/world.js";
import { labelsOf } from "../../src/games/climb/zipper.js";

/** The levels that the buds have yet to gain on the canopy. */
export function gapOf(position: PuzzlePosition): number {
  const levels = levelsOf(position.tree);
  const { canopy } = budAndCanopyLevels(position, levels);
  return position.world.buds.reduce((sum, bud) => sum + Math.max(0, canopy + 1 - (levels[bud] ?? 0)), 0);
}

/** The total gap of all the wishes, plus one for each item that is still to be fetched. */
function choresOf(position: PuzzlePosition): number {
  const wishes = position.waiting.map((who) => (who === "moth" ? 0 : (wishOf(position, who)?.gap ?? 0)));
  return wishes.reduce((sum, gap) => sum + gap, position.lying.length);
}

/** A player cuts a limb with a notch in mind, so a position with a carried limb is measured after its best graft. */
const ahead =
  (measure: (position: PuzzlePosition) => number) =>
  (position: PuzzlePosition): number => {
    if (!position.limb) return measure(position);
    const grafts = position.notches.map((at) => tryDeed(position, { verb: "graft", at, what: "limb" }));
    return Math.min(...grafts.map((after) => (typeof after === "string" ? Infinity : measure(after))));
  };

export const gap = ahead(gapOf);
export const chores = ahead(choresOf);

function climbs({ tree }: PuzzlePosition, from: NodeId, to: NodeId): number {
  const paths = new Map(labelsOf(tree));
  const [here, there] = [paths.get(from) ?? "", paths.get(to) ?? ""];
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return here.length + there.length - 2 * shared;
}

/** Ranks a deed by a list of numbers, compared in order, where lower is better. `at` is the node of the last deed. */
export type Taste = (step: Successor, from: PuzzlePosition, at: NodeId) => number[];

export const GREEDY = {
  "nearest useful deed": ({ deed, position }, from, at) => {
    const widened = gap(position) - gap(from);
    const plannedGraft = deed.verb === "graft" && deed.what === "limb" && widened <= 0;
    const useful = widened < 0 || plannedGraft || chores(position) < chores(from);
    return [Number(!useful), Number(!useful && widened > 0), climbs(from, at, deed.at)];
  },
  "narrow the gap most": ({ position }) => [gap(position), chores(position)],
  "creatures first": ({ position }) => [chores(position), gap(position)],
} satisfies Record<string, Taste>;

export const anyDeed: Taste = () => [];

function compare(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, place) => value !== b[place]);
  return (a[index] ?? 0) - (b[index] ?? 0);
}

/**
 * The deeds that a player ranks best after `played`. Every player takes a win at once, and never repeats a
 * position.
 */
export function favourites(taste: Taste, start: PuzzlePosition, played: readonly Successor[]): Successor[] {
  const { position: from = start, deed: last } = played.at(-1) ?? {};
  const past = new Set([start, ...played.map(({ position }) => position)].map(keyOf));
  const ranked = successorsOf(from)
    .filter(({ position }) => !past.has(keyOf(position)))
    .map((step) => ({
      step,
      rank: isWon(step.position) ? [0] : [1, ...taste(step, from, last?.at ?? start.tree.label)],
    }))
    .sort((a, b) => compare(a.rank, b.rank));
  return ranked.filter(({ rank }) => compare(rank, ranked[0]?.rank ?? []) === 0).map(({ step }) => step);
}

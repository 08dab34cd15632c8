import { heightOf, type PuzzlePosition } from "../puzzle/position.js";
import type { NodeId } from "../puzzle/world.js";
import { isInhabitant, sightsAt } from "../sights.js";
import type { Tree } from "../zipper.js";
import type { Box } from "./shapes.js";

/** The room that one thing takes, at scale 1. */
export const THING = 26;
const LEVEL_HEIGHT = 32;
/** The room on each side of a node's things, where the climber can stand. */
const MARGIN = 7;
/** How much of a branch's sideways reach is low enough to touch a neighbour of its fork. */
const LOW_REACH = 0.7;
const LARGEST_SCALE = 1.15;
const MOST_STRETCH = 2;
/** The room at the left of the picture, and of the carried limb's card, for the numbers of the levels. */
export const GUTTER = 22;
const ABOVE_TOP_LEVEL = 19;
const BELOW_ROOT = 42;

/** A node, and where it is drawn. */
export interface Spot {
  readonly id: NodeId;
  readonly x: number;
  readonly level: number;
  /** -1 on a left branch, otherwise 1. A graft grows on this side, and a wish is drawn on it. */
  readonly side: number;
  /** How many tips grow from the node. */
  readonly tips: number;
  readonly parent?: NodeId;
}

/** Some nodes, with the leftmost and rightmost point that they take up on each level. */
interface Cluster {
  readonly spots: readonly Spot[];
  readonly edges: readonly (readonly [left: number, right: number])[];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The size of the things on the tree, which shrink as the tree grows. */
  readonly scale: number;
  readonly topLevel: number;
  readonly y: (level: number) => number;
  readonly tree: readonly Spot[];
  readonly limb?: { readonly spots: readonly Spot[]; readonly card: Box };
}

/** How far the things at a node extend from it, on its outer side. */
export function reachAt(position: PuzzlePosition, id: NodeId): number {
  const sights = sightsAt(position, id);
  const things = Math.max(1, sights.filter((sight) => sight !== "bear").length);
  return (things - 0.5) * THING + (sights.some(isInhabitant) ? 30 : sights.includes("notch") ? 11 : 0);
}

const shifted = ({ spots, edges }: Cluster, by: number): Cluster => ({
  spots: spots.map((spot) => ({ ...spot, x: spot.x + by })),
  edges: edges.map(([left, right]) => [left + by, right + by]),
});

/** How far `right` must move to be clear of `left` on every level. */
const clearance = (left: Cluster, right: Cluster): number =>
  Math.max(...left.edges.map(([, edge], level) => edge - (right.edges[level]?.[0] ?? Infinity)));

const extentOf = ({ edges }: Cluster): [left: number, right: number] => [
  Math.min(...edges.flat()),
  Math.max(...edges.flat()),
];

function merged(left: Cluster, right: Cluster): Cluster {
  const taller = left.edges.length > right.edges.length ? left : right;
  return {
    spots: [...left.spots, ...right.spots],
    edges: taller.edges.map(([from, to], level) => [
      left.edges[level]?.[0] ?? from,
      right.edges[level]?.[1] ?? to,
    ]),
  };
}

/** Packs the two branches of each fork as closely as their outlines allow, with the fork midway between them. */
function packed(
  position: PuzzlePosition,
  { label: id, branches }: Tree<NodeId>,
  where: Pick<Spot, "level" | "side" | "parent"> = { level: 0, side: 1 },
): Cluster {
  const [inner, outer] = [THING / 2 + MARGIN, reachAt(position, id) + MARGIN];
  const [toLeft, toRight] = where.side < 0 ? [outer, inner] : [inner, outer];
  if (!branches) return { spots: [{ id, x: 0, tips: 1, ...where }], edges: [[-toLeft, toRight]] };
  const left = packed(position, branches[0], { level: where.level + 1, side: -1, parent: id });
  const right = packed(position, branches[1], { level: where.level + 1, side: 1, parent: id });
  const spread = clearance(left, right) / 2;
  const { spots, edges } = merged(shifted(left, -spread), shifted(right, spread));
  return {
    spots: [{ id, x: 0, tips: spots.length / 2 + 1, ...where }, ...spots],
    edges: [[-Math.max(toLeft, spread * LOW_REACH), Math.max(toRight, spread * LOW_REACH)], ...edges],
  };
}

/** The carried limb is drawn on a card, to the right of the tree's lowest levels. */
function carded(limb: Cluster, tree: Cluster): Cluster {
  const [left, right] = extentOf(limb);
  const card: Cluster = { spots: limb.spots, edges: limb.edges.map(() => [left - GUTTER, right]) };
  return shifted(card, clearance(tree, card) + MARGIN);
}

/** Fits the tree and any carried limb into a picture that shows every level up to `highest`, or more. */
export function layOut(position: PuzzlePosition, width: number, height: number, highest: number): Layout {
  const tree = packed(position, position.tree);
  const limb = position.limb && carded(packed(position, position.limb), tree);
  const topLevel = Math.max(highest, heightOf(position.tree), limb?.edges.length ?? 0, 3);
  const levelHeight = (height - BELOW_ROOT - ABOVE_TOP_LEVEL) / topLevel;
  const y = (level: number): number => height - BELOW_ROOT - level * levelHeight;

  const [left, right] = extentOf({ spots: [], edges: [...tree.edges, ...(limb?.edges ?? [])] });
  const room = width - GUTTER - 4;
  const scale = Math.min(LARGEST_SCALE, levelHeight / LEVEL_HEIGHT, room / (right - left));
  const stretch = Math.min(MOST_STRETCH * scale, room / (right - left));
  const x = (packedX: number): number => GUTTER + room / 2 + (packedX - (left + right) / 2) * stretch;
  const fitted = ({ spots }: Cluster): Spot[] => spots.map((spot) => ({ ...spot, x: x(spot.x) }));

  const layout = { width, height, scale, topLevel, y, tree: fitted(tree) };
  if (!limb) return layout;
  const [from, to] = extentOf(limb);
  const top = y(limb.edges.length - 1) - 18 * scale;
  const card = { x: x(from), y: top, width: x(to) - x(from), height: y(0) + 20 - top };
  return { ...layout, limb: { spots: fitted(limb), card } };
}

import { lines, type Text } from "../../../kit/text.js";
import type { Sight } from "../orders.js";
import type { Deed } from "../puzzle/deeds.js";
import { budAndCanopyLevels, type PuzzlePosition } from "../puzzle/position.js";
import { tryDeed } from "../puzzle/rules.js";
import type { NodeId } from "../puzzle/world.js";
import { isSite, levelMatters, nameAt, numberOf, sightsAt } from "../sights.js";
import { labelsOf, type Side } from "../zipper.js";
import { drawTree, type LevelChange, type LightLevels, type MapNode } from "./drawing.js";

/** The mark for each thing. A site is marked by its number instead, unless the number has two digits. */
const MARKS: Readonly<Record<Sight, string>> = {
  bud: "*",
  canopy: "#",
  squirrel: "Q",
  drey: "D",
  owl: "U",
  blossom: "F",
  bear: "B",
  moth: "M",
  hazel: "H",
  willow: "W",
  rowan: "R",
  shears: "S",
  fork: "f",
  notch: "n",
  limb: "c",
};

interface Viewpoint {
  readonly you?: NodeId;
  /** The map marks what has moved since this position. */
  readonly before?: PuzzlePosition;
  /** The game is won, and the tree is drawn in bloom. */
  readonly awake?: boolean;
  /** The position is only a preview, and is drawn so that nobody takes it for the real tree. */
  readonly supposed?: boolean;
}

/** A node that crosses to the other side of a fork keeps its level. Its change is then the side that it moved to. */
export type NodeChange = LevelChange | Side;

export function changesFrom(before: PuzzlePosition, after: PuzzlePosition): Map<NodeId, NodeChange> {
  const paths = new Map(labelsOf(before.tree));
  return new Map(
    labelsOf(after.tree).flatMap(([id, path]): [NodeId, NodeChange][] => {
      const was = paths.get(id);
      if (was === path) return [];
      if (was === undefined) return [[id, "landed"]];
      if (path.length !== was.length) return [[id, path.length > was.length ? "rose" : "sank"]];
      return [[id, [...path].find((turn, level) => turn !== was[level]) === "L" ? "left" : "right"]];
    }),
  );
}

export function mapNodesOf(position: PuzzlePosition, { you, before }: Viewpoint): MapNode[] {
  const { world, tree } = position;
  const changes = changesFrom(before ?? position, position);
  return labelsOf(tree).map(([id, path]) => {
    const sights = sightsAt(position, id);
    const [first] = sights;
    const number = numberOf(world, id);
    const mark = isSite(first) && number < 10 ? String(number) : first && MARKS[first];
    const names = sights.map((sight) => nameAt(world, { sight, id }));
    const shift = sights.some(levelMatters) ? changes.get(id) : undefined;
    const change = shift === "left" || shift === "right" ? undefined : shift;
    return id === you ? { path, names: ["you", ...names], mark: "@", change } : { path, names, mark, change };
  });
}

export function lightLevelsOf(position: PuzzlePosition): LightLevels {
  const lit = position.waiting.some((who) => who === "blossom" || who === "moth");
  const { limb, world } = position;
  const canopyOff = limb && labelsOf(limb).some(([id]) => world.canopy.includes(id));
  return {
    daylight: canopyOff ? undefined : budAndCanopyLevels(position).canopy + 1,
    sunbeam: lit ? world.light : undefined,
  };
}

export const drawMap = (position: PuzzlePosition, viewpoint: Viewpoint = {}): Text =>
  drawTree(
    mapNodesOf(position, viewpoint),
    lightLevelsOf(position),
    position.limb && mapNodesOf({ ...position, tree: position.limb }, {}),
  );

/** Draws what each of up to four moves would do to the tree. */
export const drawChoices = (before: PuzzlePosition, deeds: readonly Deed[]): Text =>
  lines(
    ...deeds.map((deed) => {
      const after = tryDeed(before, deed);
      return typeof after !== "string" && drawMap(after, { before });
    }),
  );

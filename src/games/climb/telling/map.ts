import type { Text } from "../../../kit/text.js";
import { type Change, drawSpots, type Heights, type Spot } from "../map.js";
import { type Position, standing } from "../puzzle/position.js";
import type { NodeId } from "../puzzle/world.js";
import { labelsOf, type Side } from "../zipper.js";
import { isSite, matters, nameAt, numberOf, type Sight, sightsAt } from "./sights.js";

/** A site is marked by its number, unless that has two digits. */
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
  /** The position to mark changes from. */
  readonly before?: Position;
}

/** What crosses a fork keeps its level, and goes to that side. */
export type Shift = Change | Side;

export function changesFrom(before: Position, after: Position): Map<NodeId, Shift> {
  const paths = new Map(labelsOf(before.tree));
  return new Map(
    labelsOf(after.tree).flatMap(([id, path]): [NodeId, Shift][] => {
      const was = paths.get(id);
      if (was === path) return [];
      if (was === undefined) return [[id, "landed"]];
      if (path.length !== was.length) return [[id, path.length > was.length ? "rose" : "sank"]];
      return [[id, [...path].find((turn, level) => turn !== was[level]) === "L" ? "left" : "right"]];
    }),
  );
}

export function spotsOf(position: Position, { you, before }: Viewpoint): Spot[] {
  const { world, tree } = position;
  const changes = changesFrom(before ?? position, position);
  return labelsOf(tree).map(([id, path]) => {
    const sights = sightsAt(position, id);
    const [first] = sights;
    const number = numberOf(world, id);
    const mark = isSite(first) && number < 10 ? String(number) : first && MARKS[first];
    const names = sights.map((sight) => nameAt(world, { sight, id }));
    const shift = sights.some(matters) ? changes.get(id) : undefined;
    const change = shift === "left" || shift === "right" ? undefined : shift;
    return id === you ? { path, names: ["you", ...names], mark: "@", change } : { path, names, mark, change };
  });
}

export function heightsOf(position: Position): Heights {
  const lit = position.waiting.some((who) => who === "blossom" || who === "moth");
  const { limb, world } = position;
  const canopyOff = limb && labelsOf(limb).some(([id]) => world.canopy.includes(id));
  return {
    daylight: canopyOff ? undefined : standing(position).canopy + 1,
    sunbeam: lit ? world.light : undefined,
  };
}

export const drawMap = (position: Position, viewpoint: Viewpoint = {}): Text =>
  drawSpots(spotsOf(position, viewpoint), heightsOf(position), {
    tip: "tip (casts no shade)",
    limb: position.limb && spotsOf({ ...position, tree: position.limb }, {}),
  });

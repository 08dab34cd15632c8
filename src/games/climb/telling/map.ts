import type { Text } from "../../../kit/text.js";
import { drawSpots, type Heights, type Spot } from "../map.js";
import { levelsOf, type Position, standing } from "../puzzle/position.js";
import type { NodeId } from "../puzzle/world.js";
import { labelsOf } from "../zipper.js";
import { isSite, nameAt, numberOf, type Sight, sightsAt } from "./sights.js";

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

export function spotsOf(position: Position, { you, before }: Viewpoint): Spot[] {
  const { world, tree } = position;
  const was = before ? levelsOf(before.tree) : [];
  return labelsOf(tree).map(([id, path]) => {
    const sights = sightsAt(position, id);
    const [first] = sights;
    const number = numberOf(world, id);
    const mark = isSite(first) && number < 10 ? String(number) : first && MARKS[first];
    const names = sights.map((sight) => nameAt(world, { sight, id }));
    // A limb that has just been grafted was nowhere before, and bare wood is not worth a mark.
    const lift = sights.length > 0 ? path.length - (was[id] ?? path.length) : 0;
    return id === you ? { path, names: ["you", ...names], mark: "@", lift } : { path, names, mark, lift };
  });
}

export function heightsOf(position: Position): Heights {
  const lit = position.waiting.some((who) => who === "blossom" || who === "moth");
  return { daylight: standing(position).canopy + 1, sunbeam: lit ? position.world.light : undefined };
}

export const drawMap = (position: Position, viewpoint: Viewpoint = {}): Text =>
  drawSpots(spotsOf(position, viewpoint), heightsOf(position));

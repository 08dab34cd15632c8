import { budAndCanopyLevels, type PuzzlePosition } from "../puzzle/position.js";
import type { NodeId } from "../puzzle/world.js";
import { labelsOf, type Side } from "../zipper.js";

/** How the last move changed a node's level. A node has `landed` if a graft brought it onto the tree. */
export type LevelChange = "rose" | "sank" | "landed";

/** A node that crosses to the other side of a fork keeps its level. Its change is then the side that it moved to. */
type NodeChange = LevelChange | Side;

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

export interface LightLevels {
  /** The first level above all the canopy. It is undefined while some canopy is on the carried limb. */
  readonly daylight?: number;
  readonly sunbeam?: number;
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

import type { NodeId } from "./puzzle/world.js";
import { type Scene, zipperAtPlayer } from "./state.js";
import { labelsOf, pathOf, type Side } from "./zipper.js";

export interface Climb {
  readonly verb: "go";
  readonly way: Side | "down";
}

/** The shortest walk to each node, nearest first. */
export function walksToEveryNode(scene: Scene): [NodeId, Climb[]][] {
  const from = pathOf(zipperAtPlayer(scene));
  return labelsOf(scene.position.tree)
    .map(([id, path]): [NodeId, Climb[]] => {
      let shared = 0;
      while (shared < from.length && from[shared] === path[shared]) shared++;
      const turns = `${"D".repeat(from.length - shared)}${path.slice(shared)}`;
      return [
        id,
        [...turns].map((turn) => ({
          verb: "go",
          way: turn === "D" ? "down" : turn === "L" ? "left" : "right",
        })),
      ];
    })
    .sort(([, a], [, b]) => a.length - b.length);
}

import { nextCutting } from "../puzzle/rules.js";
import type { World } from "../puzzle/world.js";
import { fork, leaf } from "../zipper.js";
import { present } from "./options.js";
import type { Scene, Shaping } from "./state.js";

/** The small tree of this seed is the lesson. */
export const LESSON_SEED = 0;

/** One cutting, a right notch and a wrong one, and then one bend. */
export const LESSON: World = {
  tree: fork(0, fork(1, leaf(2), fork(3, leaf(4), leaf(5))), fork(6, leaf(7), leaf(8))),
  scenery: ["root", "elbow", "boot", "ivy", "web", "crown", "sweethearts", "dormouse", "cradle"],
  buds: [8],
  canopy: [5],
  supple: [1],
  notches: [3, 6],
  cracked: [],
  items: { hazel: 7 },
  homes: {},
  ideas: ["graft", "bend"],
};

export const isLesson = ({ size, origin }: Pick<Shaping, "size" | "origin">): boolean =>
  size === "small" && origin.kind !== "daily" && origin.seed === LESSON_SEED;

/** The one thing that a newcomer needs to know next. */
export function coaching(scene: Scene): string | undefined {
  const { state, position } = scene;
  if (!isLesson(state) || state.stuck) return undefined;
  const sights = present(scene);
  if (sights.includes("hazel")) return "Take the cutting. That is a deed, and so your first move.";
  if (position.lying.length > 0)
    return "You are the @ on the map, and the root is at the bottom. Climb to the hazel cutting, H: from the root it is <right>, then <left>.";
  if (nextCutting(position))
    return "A graft at a notch lifts everything above it by one level. You want the one with the bud above it, and not the canopy. Places go by their numbers on the map: <go to 2> or <go to 3>.";
  return sights.includes("fork")
    ? "Bend the fork so that the canopy sinks. The side that you name is the side that rises."
    : "The bud is level with the canopy, but has to be higher, and your cutting is gone. There is another way to change a tree: <go to 1>.";
}

import type { Scope } from "../orders.js";
import { undoLine } from "../playing.js";
import { prose } from "../prose/phrasing.js";
import { labelsOf } from "../zipper.js";
import { lineOf } from "./forecast.js";
import { usesOf } from "./handling.js";
import { lookUp } from "./looking.js";
import { advice, deedsHere, destinations, enquiries, present, ways } from "./options.js";
import { nameOf, type Sight, walkLine } from "./sights.js";
import { movesSinceSpoilt, type Scene, type Shaping, sceneOf } from "./state.js";
import { names } from "./travel.js";

function possible(scene: Scene): string[] {
  const { state, position } = scene;
  return [
    ...deedsHere(scene).map((deed) => lineOf(position, deed)),
    ...ways(scene),
    ...destinations(scene).map((each) => walkLine(position.world, each)),
    ...enquiries(scene),
    ...["look", "map", "inventory", "hint", "help", "meditate for three seconds"],
    ...(state.moves.length > 0 ? [undoLine(movesSinceSpoilt(state) || 1)] : []),
    ...(ways(scene).includes("down") ? ["go to root"] : []),
    ...position.pack.map((item) => `examine ${nameOf(item)}`),
  ];
}

export function scopeOf(state: Shaping): Scope {
  const scene = sceneOf(state);
  const { pack, limb, tree } = scene.position;
  const things: Sight[] = [...present(scene), ...pack, ...(limb ? ["limb" as const] : [])];
  return {
    things: Object.fromEntries(things.map((sight) => [sight, usesOf(scene, sight)])),
    it: state.it,
    numbered: true,
    describes: (word) =>
      lookUp(scene, word) !== undefined ||
      labelsOf(tree).some(([id]) => names(scene, { verb: "go", noun: "scenery", word }, id)),
    lines: () => possible(scene),
    advice: () => prose(advice(scene)),
  };
}

import { among } from "../../../kit/among.js";
import type { Scope, Site } from "../orders.js";
import { undoLine } from "../playing.js";
import { prose } from "../prose/phrasing.js";
import { nextCutting } from "../puzzle/rules.js";
import { CUTTINGS } from "../puzzle/world.js";
import { labelsOf } from "../zipper.js";
import { lineOf } from "./forecast.js";
import { usesOf } from "./handling.js";
import { lookUp } from "./looking.js";
import { spotsOf } from "./map.js";
import { advice, deedsHere, destinations, enquiries, present, ways } from "./options.js";
import { isSite, nameOf, numberOf, type Sight, sightsAt, walkLine } from "./sights.js";
import { here, movesSinceSpoilt, type Scene, type Shaping, sceneOf } from "./state.js";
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

function sitesIn(scene: Scene): Site[] {
  const { position } = scene;
  const nodes = labelsOf(position.tree).map(([id, path]) => ({ id, path, sights: sightsAt(position, id) }));
  return nodes.flatMap(({ id, path, sights }) =>
    sights.filter(isSite).map((noun): Site => {
      const above = nodes.filter((each) => each.path.startsWith(path)).flatMap((each) => each.sights);
      const side = path === "" ? [] : [path.startsWith("L") ? ("left" as const) : ("right" as const)];
      return {
        number: numberOf(position.world, id),
        noun,
        isHere: id === here(scene),
        landmarks: [...above, ...side],
      };
    }),
  );
}

function marksOn({ position }: Scene): Map<string, Sight> {
  const spots = spotsOf(position, {});
  return new Map(
    labelsOf(position.tree).flatMap(([id, path]): [string, Sight][] => {
      const [sight] = sightsAt(position, id);
      const mark = spots.find((spot) => spot.path === path)?.mark;
      return sight && mark ? [[mark.toLowerCase(), sight]] : [];
    }),
  );
}

export function scopeOf(state: Shaping): Scope {
  const scene = sceneOf(state);
  const { pack, limb, tree } = scene.position;
  const things: Sight[] = [...present(scene), ...pack, ...(limb ? ["limb" as const] : [])];
  const cutting = present(scene).find(among(CUTTINGS)) ?? nextCutting(scene.position);
  return {
    things: {
      ...Object.fromEntries(things.map((sight) => [sight, usesOf(scene, sight)])),
      ...(cutting && { cutting: usesOf(scene, cutting) }),
    },
    it: state.it,
    sites: sitesIn(scene),
    marks: marksOn(scene),
    describes: (word) =>
      lookUp(scene, word) !== undefined ||
      labelsOf(tree).some(([id]) => names(scene, { verb: "go", noun: "scenery", word }, id)),
    lines: () => possible(scene),
    advice: () => prose(advice(scene)),
  };
}

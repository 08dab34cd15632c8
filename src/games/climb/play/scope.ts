import { among } from "../../../kit/among.js";
import type { ParserScope, Sight, Site } from "../orders.js";
import { nextCutting } from "../puzzle/rules.js";
import { CUTTINGS } from "../puzzle/world.js";
import { goToLine, isInhabitant, isSite, nameOf, numberOf, sightingsOn, sightsAt } from "../sights.js";
import { type Adventure, knownLostMoves, playerNode, type Scene, sceneOf } from "../state.js";
import { MARKS } from "../view/drawing.js";
import { deedLines, openDirections, sightsHere, undoLine } from "../view/options.js";
import { labelsOf } from "../zipper.js";
import { usesOf } from "./deeds.js";
import { describeWord } from "./looking.js";
import { namesNode } from "./travel.js";

function suggestedLines(scene: Scene): string[] {
  const { state, position } = scene;
  return [
    ...deedLines(scene),
    ...openDirections(scene),
    ...deedLines(scene).map((line) => `preview ${line}`),
    ...sightingsOn(position)
      .filter(({ id }) => id !== playerNode(scene))
      .map((each) => goToLine(position.world, each)),
    ...sightsHere(scene).map(
      (sight) => `${isInhabitant(sight) && sight !== "blossom" ? "talk to" : "examine"} ${nameOf(sight)}`,
    ),
    ...["look", "map", "inventory", "hint", "help", "meditate for three seconds"],
    ...(state.moves.length > 0 ? [undoLine(knownLostMoves(state) || 1)] : []),
    ...(openDirections(scene).includes("down") ? ["go to root"] : []),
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
        isHere: id === playerNode(scene),
        landmarks: [...above, ...side],
      };
    }),
  );
}

const marksOn = ({ position }: Scene): Map<string, Sight> =>
  new Map(
    sightingsOn(position).map(({ sight, id }) => [
      isSite(sight) ? String(numberOf(position.world, id)) : MARKS[sight].toLowerCase(),
      sight,
    ]),
  );

export function scopeOf(state: Adventure): ParserScope {
  const scene = sceneOf(state);
  const { pack, limb, tree } = scene.position;
  const things: Sight[] = [...sightsHere(scene), ...pack, ...(limb ? ["limb" as const] : [])];
  const cutting = sightsHere(scene).find(among(CUTTINGS)) ?? nextCutting(scene.position);
  return {
    things: {
      ...Object.fromEntries(things.map((sight) => [sight, usesOf(scene, sight)])),
      ...(cutting && { cutting: usesOf(scene, cutting) }),
    },
    it: state.it,
    sites: sitesIn(scene),
    marks: marksOn(scene),
    describes: (word) =>
      describeWord(scene, word) !== undefined ||
      labelsOf(tree).some(([id]) => namesNode(scene, { verb: "go", noun: "scenery", word }, id)),
    lines: () => suggestedLines(scene),
  };
}

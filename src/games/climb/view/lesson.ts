import { block, lines, picture, type Text, text } from "../../../kit/text.js";
import { isLesson } from "../course.js";
import { prose } from "../prose/phrasing.js";
import { nextCutting } from "../puzzle/rules.js";
import type { World } from "../puzzle/world.js";
import { playerNode, type Scene, zipperAtPlayer } from "../state.js";
import { walksToEveryNode } from "../walks.js";
import { bend, fork, leaf } from "../zipper.js";
import { rowsOf } from "./drawing.js";
import { mapNodesOf } from "./map.js";
import { sightsHere } from "./options.js";

const BUD_NOTCH = 6;
const CUTTING_TIP = 7;

/** The lesson has one cutting, a right notch and a wrong one, and needs one bend. */
export const LESSON: World = {
  tree: fork(0, fork(1, leaf(2), fork(3, leaf(4), leaf(5))), fork(6, leaf(7), leaf(8))),
  scenery: ["root", "elbow", "boot", "ivy", "web", "crown", "sweethearts", "dormouse", "cradle"],
  buds: [8],
  canopy: [5],
  supple: [1],
  notches: [3, BUD_NOTCH],
  cracked: [],
  items: { hazel: CUTTING_TIP },
  homes: {},
  ideas: ["graft", "bend"],
};

function lessonFor(scene: Scene): string {
  const { position } = scene;
  const sights = sightsHere(scene);
  if (sights.includes("hazel")) return "Take the cutting. That is a deed, and so your first move.";
  if (position.lying.length > 0) {
    const [, walk = []] = walksToEveryNode(scene).find(([id]) => id === CUTTING_TIP) ?? [];
    return `Find the hazel cutting: climb ${walk.map(({ way }) => `<${way}>`).join(", then ")}.`;
  }
  if (!nextCutting(position))
    return sights.includes("fork")
      ? "Bend the fork so that the canopy sinks. The side that you name is the side that rises."
      : "The bud is level with the canopy, but has to be higher, and your cutting is gone. There is another way to change a tree: <go to 1>.";
  if (!sights.includes("notch"))
    return "A graft at a notch lifts everything above it by one level. Which notch has the bud above it? Places go by their numbers on the map: <go to 2> or <go to 3>.";
  return playerNode(scene) === BUD_NOTCH
    ? "The bud is above this notch and the canopy is not, so this is the place to graft."
    : "The bud is not above this notch, and you have only one cutting. Try the other: <go to 3>.";
}

/** Draws the player's fork before and after a bend to the left. */
function bendPicture(scene: Scene): Text | undefined {
  const at = zipperAtPlayer(scene);
  const bent = sightsHere(scene).includes("fork") ? bend(at, "left") : undefined;
  if (!bent) return undefined;
  const before = { ...scene.position, tree: at.focus };
  const was = rowsOf(mapNodesOf(before, {}));
  const is = rowsOf(mapNodesOf({ ...before, tree: bent.focus }, { before }));
  const width = Math.max(...was.map(({ length }) => length));
  const rows = Array.from({ length: Math.max(was.length, is.length) }, (_, level) =>
    `${(was[level] ?? "").padEnd(width)}${level === 0 ? "  bend left ->  " : " ".repeat(16)}${is[level] ?? ""}`.trimEnd(),
  );
  return picture(block(rows.reverse().join("\n")), []);
}

/** The lesson's next instruction, if this game is the lesson. */
export function coaching(scene: Scene): Text | undefined {
  if (!isLesson(scene.state)) return undefined;
  const marks = scene.position.lying.length > 0 && !sightsHere(scene).includes("hazel");
  return lines(
    text`${prose(lessonFor(scene))}${marks && picture([" On the map, you are @ and it is H."], [])}`,
    bendPicture(scene),
  );
}

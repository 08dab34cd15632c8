import { svg } from "../../../kit/svg.js";
import { heightOf, type PuzzlePosition } from "../puzzle/position.js";
import type { World } from "../puzzle/world.js";
import { belongings, groundRow } from "./carried.js";
import { lightLevelsOf } from "./changes.js";
import { type Layout, layOut } from "./layout.js";
import { dreamFrame, QUESTION_MARK } from "./scenery.js";
import { sleepingTree, type Viewpoint } from "./sleeping.js";
import { wakingTree } from "./waking.js";

/** The width of a message on a phone. */
export const WIDTH = 314;

/** The last board of a daily has more text than any other, so its picture has less room. */
const AWAKE_HEIGHT = 205;

/** The height depends only on the opening tree, so that the buttons under the picture stay in place all game. */
const heightFor = ({ tree }: World): number => (heightOf(tree) <= 3 ? 220 : 250);

export function layoutOf(
  position: PuzzlePosition,
  width = WIDTH,
  height = heightFor(position.world),
): Layout {
  const { daylight = 0, sunbeam = 0 } = lightLevelsOf(position);
  return layOut(position, width, height, Math.max(daylight, sunbeam));
}

export function treePicture(position: PuzzlePosition, viewpoint: Viewpoint): string {
  const layout = layoutOf(position);
  const { width, height } = layout;
  if (viewpoint.awake) return svg(width, AWAKE_HEIGHT, wakingTree(position, width, AWAKE_HEIGHT));
  return svg(
    width,
    height,
    sleepingTree(position, layout, viewpoint),
    groundRow(layout, [...(viewpoint.supposed ? [QUESTION_MARK] : []), ...belongings(position)]),
    viewpoint.supposed && dreamFrame(layout),
  );
}

import { type Drawing, placed } from "../../../kit/svg.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import type { NodeId } from "../puzzle/world.js";
import { levelMatters, sightsAt } from "../sights.js";
import { branches, trunk } from "./branches.js";
import { limbCard } from "./carried.js";
import { changesFrom, lightLevelsOf } from "./changes.js";
import { GUTTER, type Layout, reachAt, type Spot } from "./layout.js";
import { climberAt, levelArrow, thingsAt } from "./nodes.js";
import { DREAM, DUSK, daylight, land, levelLines, sky, stars, sunbeam } from "./scenery.js";
import { BUD_GOAL } from "./things.js";

export interface Viewpoint {
  /** The node where the player stands. */
  readonly you?: NodeId;
  /** The map marks what has moved since this position. */
  readonly before?: PuzzlePosition;
  /** The game is won, and the tree is drawn in bloom. */
  readonly awake?: boolean;
  /** The position is only a preview, and is drawn so that nobody takes it for the real tree. */
  readonly supposed?: boolean;
}

/** Marks the daylight above each bud that is still in the shade, or as near to there as the branches leave room. */
function budGoals(position: PuzzlePosition, { tree, width, y, scale }: Layout, daylight: number): Drawing {
  const lit = tree.filter(({ level }) => level === daylight);
  const isClear = (x: number): boolean =>
    x > GUTTER + 12 &&
    x < width - 12 &&
    lit.every((spot) => Math.abs(spot.x - x) > (reachAt(position, spot.id) + 12) * scale);
  return tree
    .filter(({ id, level }) => position.world.buds.includes(id) && level < daylight)
    .map((bud) => {
      const x = [0, -15, 15, -30, 30, -45, 45, -60, 60].map((aside) => bud.x + aside).find(isClear);
      return x !== undefined && placed(x, y(daylight), 0.9 * scale, BUD_GOAL);
    });
}

/** The tree that players plan from, drawn from the back to the front. */
export function sleepingTree(
  position: PuzzlePosition,
  layout: Layout,
  { you, before, supposed }: Viewpoint,
): Drawing {
  const light = lightLevelsOf(position);
  const palette = supposed ? DREAM : DUSK;
  const changes = changesFrom(before ?? position, position);
  // The sun keeps to the side away from the bud, whose outline is drawn in the daylight above it.
  const budX = layout.tree.find(({ id }) => position.world.buds.includes(id))?.x ?? 0;
  const sunX = budX > layout.width / 2 ? 60 : layout.width - 60;
  const carried = layout.limb?.spots ?? [];
  const at = ({ x, level }: Spot, drawing: Drawing): string =>
    placed(x, layout.y(level), layout.scale, drawing);
  const arrowAt = (spot: Spot): Drawing => {
    const change = sightsAt(position, spot.id).some(levelMatters) && changes.get(spot.id);
    return (change === "rose" || change === "sank") && at(spot, levelArrow(spot, change === "rose"));
  };
  return [
    sky(layout, palette),
    stars(layout),
    land(layout, palette),
    light.daylight !== undefined && daylight(layout, light.daylight, sunX),
    light.sunbeam !== undefined && sunbeam(layout, light.sunbeam),
    levelLines(layout, light.daylight),
    light.daylight !== undefined && budGoals(position, layout, light.daylight),
    limbCard(layout),
    [layout.tree, carried].map((spots) => branches(spots, layout, (id) => changes.has(id))),
    layout.tree.slice(0, 1).map((root) => trunk(root, layout, false)),
    [...layout.tree, ...carried].map((spot) => at(spot, thingsAt(position, spot))),
    layout.tree.map((spot) => [spot.id === you && at(spot, climberAt(position, spot)), arrowAt(spot)]),
  ];
}

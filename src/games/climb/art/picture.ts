import { coordinates, type Drawing, digits, element, placed, svg } from "../../../kit/svg.js";
import type { Deed } from "../puzzle/deeds.js";
import { heightOf, type PuzzlePosition } from "../puzzle/position.js";
import { INHABITANTS, type NodeId, type World } from "../puzzle/world.js";
import { isSite, levelMatters, numberOf, sightsAt } from "../sights.js";
import { labelsOf } from "../zipper.js";
import { branches, trunk } from "./branches.js";
import { changesFrom, lightLevelsOf } from "./changes.js";
import { GUTTER, type Layout, layOut, reachAt, type Spot } from "./layout.js";
import { climberAt, levelArrow, thingsAt } from "./nodes.js";
import { DREAM, DUSK, daylight, dreamFrame, land, levelLines, sky, stars, sunbeam } from "./scenery.js";
import { box, CREAM, facing, INK, line } from "./shapes.js";
import { BUD_GOAL, numberedPlace, SATCHEL, THINGS } from "./things.js";
import { wakingTree } from "./waking.js";
import { HEART } from "./wishes.js";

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

/** The width of a message on a phone. */
const WIDTH = 314;

/** The height depends only on the opening tree, so that the buttons under the picture stay in place all game. */
const heightFor = ({ tree }: World): number => (heightOf(tree) <= 3 ? 250 : 290);

export function layoutOf(
  position: PuzzlePosition,
  width = WIDTH,
  height = heightFor(position.world),
): Layout {
  const { daylight = 0, sunbeam = 0 } = lightLevelsOf(position);
  return layOut(position, width, height, Math.max(daylight, sunbeam));
}

/** The card behind a carried limb. Its lines count the levels above the notch where the limb will be grafted. */
function limbCard({ limb, y, scale }: Layout): Drawing {
  if (!limb) return undefined;
  const { card, spots } = limb;
  const lines = [...new Set(spots.map(({ level }) => level))].map((level) => [
    line(coordinates`M${card.x + 22 * scale} ${y(level)}H${card.x + card.width}`, CREAM, 1, 0.17),
    placed(
      card.x,
      y(level),
      scale,
      line("M4 0H9M6.5-2.5V2.5", CREAM, 1.4),
      digits(level + 1, 15, 0, 10, CREAM),
    ),
  ]);
  return [
    element("g", { stroke: "#e0a868", "stroke-width": 1.5 }, box(card, "#43304a", 9)),
    lines,
    spots
      .slice(0, 1)
      .map(({ x }) => [
        line(coordinates`M${x} ${y(0)}v18`, "#a06a43", 7 * scale),
        placed(x, y(0) + 26, 0.95, SATCHEL),
      ]),
  ];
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

function sleepingTree(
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

/** A row of things on the ground, in the widest gap that the trunk and a carried limb leave. */
function groundRow({ tree, limb, width, height }: Layout, things: readonly Drawing[]): Drawing {
  const root = tree[0]?.x ?? 0;
  const [toLeft, toRight] = [root - 24, (limb?.card.x ?? width) - root - 24];
  const step = Math.min(24, (Math.max(toLeft, toRight) - 6) / things.length);
  const start = toLeft >= toRight ? 6 : root + 18 + toRight - step * things.length;
  return things.map((thing, index) => placed(start + (index + 0.5) * step, height - 16, step / 28, thing));
}

/** What is in the player's pack, and then the creatures whose wishes have been granted. */
function belongings({ world, pack, waiting }: PuzzlePosition): Drawing[] {
  const content = INHABITANTS.filter((who) => world.homes[who] !== undefined && !waiting.includes(who));
  return [
    ...(pack.length > 0 ? [SATCHEL] : []),
    ...pack.map((item) => THINGS[item]),
    ...content.map((who) => [THINGS[who], placed(8, -15, 1.1, HEART)]),
  ];
}

export function treePicture(position: PuzzlePosition, viewpoint: Viewpoint): string {
  const layout = layoutOf(position);
  const { width, height } = layout;
  if (viewpoint.awake) return svg(width, height, wakingTree(position, width, height));
  return svg(
    width,
    height,
    sleepingTree(position, layout, viewpoint),
    groundRow(layout, belongings(position)),
    viewpoint.supposed && dreamFrame(layout),
  );
}

/** A move as two signs: the place, and what is done there. */
function caption(before: PuzzlePosition, deed: Deed): Drawing[] {
  const side = new Map(labelsOf(before.tree)).get(deed.at)?.endsWith("L") ? -1 : 1;
  const place = sightsAt(before, deed.at)
    .filter(isSite)
    .map((kind) => numberedPlace(kind, numberOf(before.world, deed.at), side));
  if (deed.verb === "bend") {
    const arrow = line("M-8 0H8M2-6 8 0 2 6", CREAM, 3);
    return [...place, facing(deed.side === "left" ? -1 : 1, arrow)];
  }
  if (deed.verb === "cut") return [...place, THINGS.shears];
  return [...place, deed.verb === "graft" && deed.what === "cutting" ? THINGS.hazel : SATCHEL];
}

export interface Choice {
  readonly deed: Deed;
  readonly position: PuzzlePosition;
}

const PANEL_SCALE = 0.75;
const PANEL_GAP = 4;
const CAPTION_HEIGHT = 30;

/** The results of up to four moves, two to a row, each under a caption. */
export function choicesPicture(before: PuzzlePosition, choices: readonly Choice[]): string {
  const [columns, rows] = [Math.min(2, choices.length), Math.ceil(choices.length / 2)];
  const fullHeight = rows > 1 ? WIDTH : 220;
  const [width, height] = [
    (WIDTH + PANEL_GAP) / columns - PANEL_GAP,
    (fullHeight + PANEL_GAP) / rows - PANEL_GAP,
  ];
  const panels = choices.map(({ deed, position }, index) => {
    const layout = layoutOf(position, width / PANEL_SCALE, height / PANEL_SCALE);
    const signs = caption(before, deed).map((sign, order) => placed(26 + 34 * order, 17, 0.95, sign));
    const [x, y] = [(index % 2) * (width + PANEL_GAP), Math.floor(index / 2) * (height + PANEL_GAP)];
    return placed(
      x,
      y,
      PANEL_SCALE,
      sleepingTree(position, layout, { before, supposed: true }),
      placed(
        0,
        layout.height - CAPTION_HEIGHT - 3,
        1,
        box({ x: 2, y: 1, width: 76, height: CAPTION_HEIGHT }, INK, 8),
        signs,
      ),
    );
  });
  return svg(WIDTH, fullHeight, panels);
}

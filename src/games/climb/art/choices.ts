import { type Drawing, placed, svg } from "../../../kit/svg.js";
import type { Deed } from "../puzzle/deeds.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import { isSite, numberOf, sightsAt } from "../sights.js";
import { labelsOf } from "../zipper.js";
import { layoutOf, WIDTH } from "./picture.js";
import { box, CREAM, facing, INK, line } from "./shapes.js";

import { sleepingTree } from "./sleeping.js";
import { numberedPlace, SATCHEL, THINGS } from "./things.js";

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

const PANEL_SCALE = 0.65;
const PANEL_GAP = 4;
const CAPTION_HEIGHT = 30;

/** The results of up to four moves, two to a row, each under a caption. */
export function choicesPicture(before: PuzzlePosition, choices: readonly Choice[]): string {
  const [columns, rows] = [Math.min(2, choices.length), Math.ceil(choices.length / 2)];
  const fullHeight = rows > 1 ? 260 : 210;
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

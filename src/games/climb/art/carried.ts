import { coordinates, type Drawing, digits, element, placed } from "../../../kit/svg.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import { INHABITANTS } from "../puzzle/world.js";
import type { Layout } from "./layout.js";
import { box, CREAM, line } from "./shapes.js";
import { SATCHEL, THINGS } from "./things.js";
import { HEART } from "./wishes.js";

/** The card behind a carried limb. Its lines count the levels above the notch where the limb will be grafted. */
export function limbCard({ limb, y, scale }: Layout): Drawing {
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

/** A row of things on the ground, in the widest gap that the trunk and a carried limb leave. */
export function groundRow({ tree, limb, width, height }: Layout, things: readonly Drawing[]): Drawing {
  const root = tree[0]?.x ?? 0;
  const [toLeft, toRight] = [root - 24, (limb?.card.x ?? width) - root - 24];
  const step = Math.min(24, (Math.max(toLeft, toRight) - 6) / things.length);
  const start = toLeft >= toRight ? 6 : root + 18 + toRight - step * things.length;
  return things.map((thing, index) => placed(start + (index + 0.5) * step, height - 16, step / 28, thing));
}

/** What is in the player's pack, and then the creatures whose wishes have been granted. */
export function belongings({ world, pack, waiting }: PuzzlePosition): Drawing[] {
  const content = INHABITANTS.filter((who) => world.homes[who] !== undefined && !waiting.includes(who));
  return [
    ...(pack.length > 0 ? [SATCHEL] : []),
    ...pack.map((item) => THINGS[item]),
    ...content.map((who) => [THINGS[who], placed(8, -15, 1.1, HEART)]),
  ];
}

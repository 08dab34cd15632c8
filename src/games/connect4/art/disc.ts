import { type Drawing, element, placed } from "../../../kit/svg.js";
import type { Player } from "../board.js";

export const INK = { panel: "#111a33", muted: "#9db0d9", mark: "#ffffff", better: "#4cc764" } as const;

export const SIDE_COLOURS = {
  1: { face: "#f2454a", shade: "#9e1a26" },
  2: { face: "#ffd23f", shade: "#dd9c12" },
} as const;

/** A red disc has a ring and a yellow one has a star, so that the sides differ in shape as well as in brightness. */
const EMBLEMS = {
  1: element("circle", { r: 5.2, fill: "none", stroke: SIDE_COLOURS[1].shade, "stroke-width": 1.8 }),
  2: element("path", {
    d: "M0-5 1.4-1.8 4.8-1.5 2.2.8 2.9 4.1 0 2.4-2.9 4.1-2.2.8-4.8-1.5-1.4-1.8Z",
    fill: SIDE_COLOURS[2].shade,
  }),
};

export function disc(side: Player, x: number, y: number, radius: number): Drawing {
  const { face, shade } = SIDE_COLOURS[side];
  return placed(
    x,
    y,
    radius / 10,
    element("circle", { r: 10, fill: shade }),
    element("circle", { cy: -0.5, r: 9.3, fill: face }),
    EMBLEMS[side],
  );
}

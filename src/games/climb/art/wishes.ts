import { type Drawing, digits, placed } from "../../../kit/svg.js";
import { type PuzzlePosition, wishOf } from "../puzzle/position.js";
import type { Inhabitant } from "../puzzle/world.js";
import { box, CREAM, disc, facing, INK, leafShape, line, outlined, PINK, shape } from "./shapes.js";
import { THINGS } from "./things.js";

/** The sign of the sunbeam, which is drawn both along the beam and in the wishes about it. */
export const SPARKLE = shape("M0-8Q1.5-1.5 8 0 1.5 1.5 0 8-1.5 1.5-8 0-1.5-1.5 0-8", "#f0559b");

export const HEART = outlined(shape("M0 5C-9-1-4-8 0-3 4-8 9-1 0 5", PINK));

const UP = line("M0 6V-4M-3.5-1 0-5 3.5-1", INK, 1.9);

function wishSign(position: PuzzlePosition, who: Inhabitant): Drawing {
  switch (who) {
    case "squirrel":
      return [line("M-11-2H-6M-11 2H-6", INK, 1.8), placed(5, 0, 0.6, THINGS.drey)];
    case "owl":
      return [placed(-7, 0, 1, UP), outlined(shape("M0 4-1-4 2.5-1 5-5.5 7.5-1 11-4 10 4Z", "#f7b82b"))];
    case "blossom":
      return [placed(-7, 0, 1, UP), placed(5, 0, 0.95, SPARKLE)];
    case "moth":
      return [disc(0, 0, 8.5, INK), disc(0, 0, 7, CREAM), SPARKLE, line("M-5 5 5-5", INK, 1.6)];
    case "bear": {
      // He wants this many more tips on his side, which cannot be counted while he is on the carried limb.
      const more = wishOf(position, who)?.gap;
      return [
        line("M-12 0H-7M-9.5-2.5V2.5", INK, 1.5),
        more !== undefined && digits(more, -1, 0, 11, INK),
        placed(8.5, 6, 1.05, leafShape("#4f8a6c")),
      ];
    }
  }
}

/** A speech bubble, on one side of a creature at the origin. */
export const wishBubble = (position: PuzzlePosition, who: Inhabitant, side: number): Drawing => [
  outlined(
    facing(side, shape("M12-2 18-9V-1Z", CREAM), box({ x: 15, y: -17, width: 29, height: 19 }, CREAM, 8)),
  ),
  placed(29.5 * side, -7.5, 1, wishSign(position, who)),
];

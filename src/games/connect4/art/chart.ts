import { coordinates, type Drawing, digits, element, placed } from "../../../kit/svg.js";
import type { Review, Verdict } from "../engine/analysis.js";
import { moverAfter } from "../position.js";
import { BOARD } from "./board.js";
import { disc, INK, SIDE_COLOURS } from "./disc.js";

const BAR_HEIGHT = 18;
/** The y coordinate of the axis. Red's half of the chart is above it, and yellow's half is below. */
const AXIS = BAR_HEIGHT + 3;
const HALVES = { 1: AXIS - BAR_HEIGHT / 2 - 1, 2: AXIS + BAR_HEIGHT / 2 + 1 };
/** The y coordinate of the move numbers. */
const NUMBERS = 2 * AXIS + 8;
/** The room on the left for the two discs that label the halves. */
const GUTTER = 22;
const WIDEST_STEP = 26;
/** The least distance between two move numbers. */
const NUMBER_SPACING = 19;

export const CHART_HEIGHT = NUMBERS + 7;

/** A bar that stands on the axis for a red win, hangs from it for a yellow win, or lies along it for a draw. */
function bar(verdict: Verdict, x: number, width: number): Drawing {
  const box = (middle: number, height: number, fill: string): Drawing =>
    element("rect", { x: x - width / 2, y: middle - height / 2, width, height, rx: 1.5, fill });
  if (verdict === "unproved")
    return element("circle", { cx: x, cy: AXIS, r: 2.2, fill: INK.panel, stroke: INK.muted });
  if (verdict === "draw") return box(AXIS, 5, "#6fb4ff");
  const side = verdict === "win" ? 1 : 2;
  return box(HALVES[side], BAR_HEIGHT, SIDE_COLOURS[side].face);
}

const CROSS = element("path", { d: "M-1-1 1 1M1-1-1 1", stroke: INK.mark, "stroke-width": 0.6 });

/**
 * Charts who could force a win after each move, and frames the move `at`. A mistake is a cross in the half of the side
 * that made it, which never holds a bar, because that side has no win left.
 */
export function drawChart({ verdicts, slips }: Review, at?: number): Drawing {
  const step = Math.min(WIDEST_STEP, (BOARD.width - GUTTER - 2) / verdicts.length);
  const xOf = (move: number): number => GUTTER + (move - 0.5) * step;
  const every = [1, 2].find((count) => count * step >= NUMBER_SPACING) ?? 5;
  const isNumbered = (move: number): boolean =>
    move % every === 0 && (at === undefined || Math.abs(move - at) * step >= NUMBER_SPACING);
  const cursor = (move: number): Drawing => {
    const [x, width] = [xOf(move), step + 3];
    const frame = { x: x - width / 2, y: 0, width, height: 2 * AXIS, rx: 3 };
    return [
      element("rect", { ...frame, fill: "none", stroke: INK.mark, "stroke-width": 1.5 }),
      element("rect", { x: x - 11, y: NUMBERS - 7.5, width: 22, height: 15, rx: 7.5, fill: INK.mark }),
      digits(move, x, NUMBERS, 10, INK.panel),
    ];
  };
  return [
    disc(1, 8, HALVES[1], 8),
    disc(2, 8, HALVES[2], 8),
    element("path", { d: coordinates`M${GUTTER} ${AXIS}H${BOARD.width - 2}`, stroke: "#44547f" }),
    verdicts.map((verdict, index) => [
      bar(verdict, xOf(index + 1), 0.82 * step),
      isNumbered(index + 1) && digits(index + 1, xOf(index + 1), NUMBERS, 9, INK.muted),
    ]),
    slips.map(({ move }) => placed(xOf(move), HALVES[moverAfter(move - 1)], Math.min(4, step / 2.6), CROSS)),
    at !== undefined && cursor(at),
  ];
}

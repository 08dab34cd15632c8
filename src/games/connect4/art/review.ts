import { element, placed, svg } from "../../../kit/svg.js";
import type { Review } from "../engine/analysis.js";
import { BOARD, drawBoard } from "./board.js";
import { CHART_HEIGHT, drawChart } from "./chart.js";
import { INK } from "./disc.js";

const MARGIN = 9;
const BOARD_TOP = MARGIN + CHART_HEIGHT + 6;
const WIDTH = BOARD.width + 2 * MARGIN;
const HEIGHT = BOARD_TOP + BOARD.height + MARGIN + 2;

/**
 * A review's SVG: the chart of the whole game, above the board. The board shows the game's end, or else the position
 * just after the mistake `slip`. The image has its own background, so it looks the same in every theme.
 */
export const drawReview = (moves: string, review: Review, slip?: Review["slips"][number]): string =>
  svg(
    WIDTH,
    HEIGHT,
    element("rect", { width: WIDTH, height: HEIGHT, rx: 10, fill: INK.panel }),
    placed(MARGIN, MARGIN, 1, drawChart(review, slip?.move)),
    placed(MARGIN, BOARD_TOP, 1, drawBoard(moves.slice(0, slip?.move), slip?.better)),
  );

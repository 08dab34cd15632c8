import { coordinates, type Drawing, digits, element, placed } from "../../../kit/svg.js";
import { type Line, winningLines } from "../board.js";
import { boardOf, moverAfter, standard } from "../position.js";
import { disc, INK } from "./disc.js";

const CELL = { width: 41, height: 33 };
const RADIUS = 13.5;
const RIM = 4;
/** The height of the row of column numbers above the grid. */
const HEADER = 19;
const BLUE = { face: "#2152c2", edge: "#142f78" };

export const BOARD = { width: 7 * CELL.width + 2 * RIM, height: HEADER + 6 * CELL.height + 2 * RIM };

const xOf = (column: number): number => RIM + (column - 0.5) * CELL.width;
const yOf = (row: number): number => BOARD.height - RIM - (row - 0.5) * CELL.height;

const square = (side: number): Record<string, number> => ({
  x: -side / 2,
  y: -side / 2,
  width: side,
  height: side,
  rx: side / 5,
});

// These marks match the emoji in the message's text, where the last disc is square and a better move is a green tick.
const LAST_MOVE = element("rect", { ...square(31), fill: "none", stroke: INK.mark, "stroke-width": 2.5 });
const BETTER_MOVE = [
  element("rect", { ...square(31), fill: INK.better }),
  element("path", { d: "M-8 1-2.5 7 8-7", fill: "none", stroke: INK.mark, "stroke-width": 4.5 }),
];

function columnNumber(column: number, highlight: string | undefined): Drawing {
  const [x, y] = [xOf(column), HEADER / 2 + 3];
  return [
    highlight && element("rect", { x: x - 12, y: y - 7.5, width: 24, height: 15, rx: 7.5, fill: highlight }),
    digits(column, x, y, 11, highlight ? INK.panel : INK.mark),
  ];
}

function winningLine({ from, to, cells }: Line): Drawing {
  const d = coordinates`M${xOf(from[0])} ${yOf(from[1])}L${xOf(to[0])} ${yOf(to[1])}`;
  const ring = { r: RADIUS + 0.5, fill: "none", stroke: INK.mark, "stroke-width": 2.5 };
  return [
    cells.map(([column, row]) => element("circle", { cx: xOf(column), cy: yOf(row), ...ring })),
    element("path", { d, stroke: INK.panel, "stroke-width": 7.5 }),
    element("path", { d, stroke: INK.mark, "stroke-width": 4.5 }),
  ];
}

/** The 7×6 board after those moves. `better` is a column to mark as a better move than the last one. */
export function drawBoard(moves: string, better?: number): Drawing {
  const board = boardOf(standard(moves));
  const played = Number(moves.at(-1));
  const heightOf = (column: number): number => board.slots[column - 1]?.length ?? 0;
  const cell = (column: number, row: number): Drawing => {
    const [x, y, side] = [xOf(column), yOf(row), board.slots[column - 1]?.[row - 1]];
    const hole = { cx: x, cy: y, r: RADIUS + 0.75, fill: INK.panel, stroke: BLUE.edge, "stroke-width": 1.5 };
    return [element("circle", hole), (side === 1 || side === 2) && disc(side, x, y, RADIUS)];
  };
  const highlightOf = (column: number): string | undefined => {
    if (column === better) return INK.better;
    return column === played ? INK.mark : undefined;
  };
  const frame = { width: BOARD.width, height: BOARD.height, rx: 12 };
  return [
    element("rect", { ...frame, y: 3, fill: BLUE.edge }),
    element("rect", { ...frame, fill: BLUE.face }),
    board.slots.map((_, index) => [
      columnNumber(index + 1, highlightOf(index + 1)),
      Array.from({ length: board.rows }, (_, row) => cell(index + 1, row + 1)),
    ]),
    winningLines(board, moverAfter(moves.length - 1)).map(winningLine),
    placed(xOf(played), yOf(heightOf(played)), 1, LAST_MOVE),
    better !== undefined && placed(xOf(better), yOf(heightOf(better) + 1), 1, BETTER_MOVE),
  ];
}

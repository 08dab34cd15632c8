import { code, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import {
  type Board,
  isFull,
  isSlotOpen,
  LINE,
  mkBoard,
  mkOpponent,
  mkPlayer,
  type Player,
  type Side,
  winningLines,
} from "./board.js";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The rules that a game is played by. */
export interface Variant extends Size {
  /** How many discs in a line win. If it is absent, four do. */
  readonly line?: number;
  /** How many players start the game. If it is absent, two do. */
  readonly seats?: number;
}

/** A board, stored as its variant and the columns played, with one digit for each move. */
export interface PlayedBoard extends Variant {
  readonly moves: string;
  /** The sides that have dropped out while others played on, earliest first, and the number of moves played by then. */
  readonly out?: readonly { readonly side: Side; readonly after: number }[];
}

export const STANDARD: Size = { columns: 7, rows: 6 };
export const SMALLEST: Size = { columns: 4, rows: 4 };
export const LARGEST: Size = { columns: 9, rows: 8 };

export const LINES = [3, 4, 5] as const;

export const SEATS = [2, 3, 4] as const;
export const SIDES = [1, 2, 3, 4] as const;

export const seatsOf = ({ seats = 2 }: Partial<Variant>): number => seats;
export const lineOf = ({ line = LINE }: Partial<Variant>): number => line;

/** Whether this is the usual game, which is the only one that the solver understands and that is rated. */
export const isStandard = (variant: Variant): boolean =>
  variant.columns === STANDARD.columns &&
  variant.rows === STANDARD.rows &&
  lineOf(variant) === LINE &&
  seatsOf(variant) === 2;
export const standard = (moves: string): PlayedBoard => ({ ...STANDARD, moves });

// `other` and `moverAfter` are for games of two players.
export const other = (player: Player): Player => (player === mkPlayer ? mkOpponent : mkPlayer);
export const moverAfter = (played: number): Player => (played % 2 === 0 ? mkPlayer : mkOpponent);

/** The sides that are still playing after that many moves, in turn order. */
export const sidesIn = (position: PlayedBoard, played = position.moves.length): Side[] =>
  SIDES.slice(0, seatsOf(position)).filter(
    (side) => !position.out?.some((each) => each.side === side && each.after <= played),
  );

/** The side that made each move, followed by the side to move. */
function turnsOf(position: PlayedBoard): Side[] {
  const turns: Side[] = [];
  for (let played = 0; played <= position.moves.length; played++) {
    const sides = sidesIn(position, played);
    const previous = turns.at(-1) ?? 0;
    turns.push(sides.find((side) => side > previous) ?? sides[0] ?? mkPlayer);
  }
  return turns;
}

export const toMove = (position: PlayedBoard): Side => turnsOf(position).at(-1) ?? mkPlayer;
/** The side that dropped the last disc. On an empty board it is the first side. */
export const lastMover = (position: PlayedBoard): Side => turnsOf(position).at(-2) ?? mkPlayer;

export function boardOf(position: PlayedBoard): Board<Side> {
  const { columns, rows, moves } = position;
  const slots = mkBoard(columns, rows).slots.map((): Side[] => []);
  for (const [played, side] of turnsOf(position).slice(0, -1).entries())
    slots[Number(moves[played]) - 1]?.push(side);
  return { rows, slots };
}

export function heightsOf({ columns, moves }: PlayedBoard): number[] {
  const heights = new Array<number>(columns).fill(0);
  for (const move of moves) {
    const index = Number(move) - 1;
    if (heights[index] !== undefined) heights[index]++;
  }
  return heights;
}

/** Whether every move names a column of this board, and no column holds too many discs. */
export function fits(position: PlayedBoard): boolean {
  const heights = heightsOf(position);
  const discs = heights.reduce((sum, height) => sum + height, 0);
  return discs === position.moves.length && heights.every((height) => height <= position.rows);
}

export type Drop =
  | { readonly legal: true; readonly moves: string; readonly ends?: "four" | "draw" }
  | { readonly legal: false; readonly why: Text };

export function drop(position: PlayedBoard, column: number): Drop {
  if (!isSlotOpen(boardOf(position), column)) {
    const why =
      column >= 1 && column <= position.columns
        ? say.columnFull({ column })
        : say.noSuchColumn({ column: code(String(column)), columns: position.columns });
    return { legal: false, why };
  }
  const moves = position.moves + column;
  const board = boardOf({ ...position, moves });
  if (winningLines(board, toMove(position), position.line).length > 0)
    return { legal: true, moves, ends: "four" };
  return isFull(board) ? { legal: true, moves, ends: "draw" } : { legal: true, moves };
}

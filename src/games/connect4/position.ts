import { code, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import {
  type Board,
  dropInSlot,
  isFull,
  isSlotOpen,
  LINE,
  mkBoard,
  mkOpponent,
  mkPlayer,
  type Player,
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
}

/** A board, stored as its variant and the columns played, with one digit for each move. */
export interface PlayedBoard extends Variant {
  readonly moves: string;
}

export const STANDARD: Size = { columns: 7, rows: 6 };
export const SMALLEST: Size = { columns: 4, rows: 4 };
export const LARGEST: Size = { columns: 9, rows: 8 };

export const LINES = [3, 4, 5] as const;

export const lineOf = ({ line = LINE }: Partial<Variant>): number => line;

/** Whether this is the usual game, which is the only one that the solver understands and that is rated. */
export const isStandard = (variant: Variant): boolean =>
  variant.columns === STANDARD.columns && variant.rows === STANDARD.rows && lineOf(variant) === LINE;
export const standard = (moves: string): PlayedBoard => ({ ...STANDARD, moves });

export const other = (player: Player): Player => (player === mkPlayer ? mkOpponent : mkPlayer);
export const moverAfter = (played: number): Player => (played % 2 === 0 ? mkPlayer : mkOpponent);
export const toMove = ({ moves }: PlayedBoard): Player => moverAfter(moves.length);

export function boardOf({ columns, rows, moves }: PlayedBoard): Board {
  const slots = mkBoard(columns, rows).slots.map((): Player[] => []);
  for (let played = 0; played < moves.length; played++)
    slots[Number(moves[played]) - 1]?.push(moverAfter(played));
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
  const before = boardOf(position);
  if (!isSlotOpen(before, column)) {
    const why =
      column >= 1 && column <= position.columns
        ? say.columnFull({ column })
        : say.noSuchColumn({ column: code(String(column)), columns: position.columns });
    return { legal: false, why };
  }
  const mover = toMove(position);
  const board = dropInSlot(before, column, mover);
  const moves = position.moves + column;
  if (winningLines(board, mover, position.line).length > 0) return { legal: true, moves, ends: "four" };
  return isFull(board) ? { legal: true, moves, ends: "draw" } : { legal: true, moves };
}

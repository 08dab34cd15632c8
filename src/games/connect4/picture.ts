import { art, strong, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { type Board, boardToStr, drawCells, type Player, winningCells } from "./board.js";
import { boardOf, other, type Position, toMove } from "./position.js";

/** Round against angular, so that the sides differ for those who can't tell red from yellow. */
export const LOOKS = {
  1: { letter: "O", disc: "🔴", last: "❤️", winning: "💖" },
  2: { letter: "X", disc: "🟨", last: "🔶", winning: "⭐" },
} as const;
export const HOLE = "⚪";

export const TITLE = text`${art(`${LOOKS[1].disc} `, "")}${strong(say.title())}`;

export const keycap = (digit: number): string => `${digit}\ufe0f\u20e3`;
export const disc = (side: Player): Text => art(LOOKS[side].disc, LOOKS[side].letter);

function inEmoji(board: Board, position: Position): string {
  const lastColumn = Number(position.moves.at(-1));
  const lastRow = board.slots[lastColumn - 1]?.length;
  const winning = winningCells(board, other(toMove(position)));
  return drawCells(board, "", (side, column, row) => {
    if (side === undefined) return HOLE;
    if (winning.some((each) => each[0] === column && each[1] === row)) return LOOKS[side].winning;
    return column === lastColumn && row === lastRow ? LOOKS[side].last : LOOKS[side].disc;
  });
}

/** The board under its column numbers, and the moves that made it. */
export function picture(position: Position): Text {
  const board = boardOf(position);
  const columns = board.slots.map((_, index) => index + 1);
  const emoji = `${columns.map(keycap).join("")}\n${inEmoji(board, position)}`;
  const plain = `${columns.join(" ")}\n${boardToStr((side) => LOOKS[side].letter, board)}`;
  return text`${art(emoji, plain)}\n${moveList(position.moves)}`;
}

export const moveList = (moves: string): Text => (moves === "" ? say.noMoves() : say.moveList({ moves }));

import { art, joined, type Printable, picture, strong, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { say as words } from "../../locales/en/connect4-words.js";
import { type Board, boardToStr, drawCells, type Line, type Player, winningLines } from "./board.js";
import { describeBoard } from "./describe.js";
import { boardOf, other, type PlayedBoard, toMove } from "./position.js";

/**
 * The symbols for each side's discs. One side's are round and the other's are angular, for players who cannot tell red
 * from yellow.
 */
export const LOOKS = {
  1: { letter: "O", disc: "🔴", last: "❤️", winning: "💖" },
  2: { letter: "X", disc: "🟨", last: "🔶", winning: "⭐" },
} as const;
export const HOLE = "⚪";

const TITLE = text`${art(`${LOOKS[1].disc} `, "")}${strong(say.title())}`;

export function titleWith(details: readonly Printable[]): Text {
  const parts = [TITLE, ...details];
  return picture(joined(" · ", parts), joined(", ", parts));
}

export const keycap = (digit: number): string => `${digit}\ufe0f\u20e3`;

/** Names a side by its colour, for reviews and solutions, which have no players' names. */
export const sideName = (side: Player): Text =>
  picture(
    text`${say.colour({ side: `${side}` })}${art("", LOOKS[side].letter)}`,
    words.side({ side: `${side}` }),
  );

function inEmoji(board: Board, lastColumn: number, won: readonly Line[]): string {
  const lastRow = board.slots[lastColumn - 1]?.length;
  const winning = won.flatMap(({ cells }) => cells);
  return drawCells(board, "", (side, column, row) => {
    if (side === undefined) return HOLE;
    if (winning.some((each) => each[0] === column && each[1] === row)) return LOOKS[side].winning;
    return column === lastColumn && row === lastRow ? LOOKS[side].last : LOOKS[side].disc;
  });
}

export function boardPicture(position: PlayedBoard): Text {
  const board = boardOf(position);
  const lastMover = other(toMove(position));
  const won = winningLines(board, lastMover);
  const columns = board.slots.map((_, index) => index + 1);
  const emoji = `${columns.map(keycap).join("")}\n${inEmoji(board, Number(position.moves.at(-1)), won)}`;
  const plain = `${columns.join(" ")}\n${boardToStr((side) => LOOKS[side].letter, board)}`;
  return text`${picture(art(emoji, plain), describeBoard(board, lastMover, won))}\n${moveList(position.moves)}`;
}

export const lastMove = (position: PlayedBoard, name: (side: Player) => Text): Text =>
  position.moves === ""
    ? []
    : say.played({ player: name(other(toMove(position))), column: position.moves.slice(-1) });

export const moveList = (moves: string): Text => (moves === "" ? say.noMoves() : say.moveList({ moves }));

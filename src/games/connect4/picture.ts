import {
  art,
  faint,
  heading,
  joined,
  lines,
  type Printable,
  picture,
  type Text,
  text,
} from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { say as words } from "../../locales/en/connect4-words.js";
import { type Board, drawCells, type Line, type Player, type Side, winningLines } from "./board.js";
import { describeBoard } from "./describe.js";
import { boardOf, lastMover, type PlayedBoard, seatsOf } from "./position.js";

/**
 * The symbols for each side's discs. A colour always means a side, and a shape means a state: the last disc is square,
 * and a winning line has a bright symbol. Red is dark and yellow is light, so those sides also differ in greyscale.
 * Green and purple are equally bright, so each of their symbols has a shape of its own.
 */
export const LOOKS = {
  1: { letter: "O", disc: "🔴", last: "🟥", winning: "🅾️" },
  2: { letter: "X", disc: "🟡", last: "🟨", winning: "🌟" },
  3: { letter: "S", disc: "🍀", last: "❇️", winning: "✅" },
  4: { letter: "V", disc: "💜", last: "🟪", winning: "⚛️" },
} as const;

/** An empty cell is small and blue, because a black or white one glares in one of Discord's themes. */
const EMPTY = "🔹";

/** Marks the cell where a better move would have landed. */
export const BETTER = { emoji: "✅", plain: "*" } as const;

const ICON = art(`${LOOKS[1].disc} `, "");

export function titleWith(details: readonly Printable[]): Text {
  const parts = [text`${ICON}${say.title()}`, ...details];
  return picture(joined(" · ", parts), joined(", ", parts));
}

/** The first line of a page that is not a game's board, such as a review. */
export const pageHeading = (title: Text): Text => heading(text`${ICON}${title}`);

/** A side's disc and a space, to go before a name. A screen reader skips it. */
export const discOf = (side: Side): Text =>
  picture(art(`${LOOKS[side].disc} `, `${LOOKS[side].letter} `), []);

export const keycap = (digit: number): string => `${digit}\ufe0f\u20e3`;

/** Names a side by its colour, for reviews and solutions, which have no players' names. */
export const sideName = (side: Player): Text =>
  picture(
    text`${say.colour({ side: `${side}` })}${art("", LOOKS[side].letter)}`,
    words.side({ side: `${side}` }),
  );

function drawing(board: Board<Side>, lastColumn: number, won: readonly Line[], better?: number): Text {
  const heightOf = (column: number): number => board.slots[column - 1]?.length ?? 0;
  const isBetter = (column: number, row: number): boolean =>
    column === better && row === heightOf(column) + 1;
  const winning = won.flatMap(({ cells }) => cells);
  const emoji = drawCells(board, " ", (side, column, row) => {
    if (side === undefined) return isBetter(column, row) ? BETTER.emoji : EMPTY;
    if (winning.some((each) => each[0] === column && each[1] === row)) return LOOKS[side].winning;
    return column === lastColumn && row === heightOf(column) ? LOOKS[side].last : LOOKS[side].disc;
  });
  const plain = drawCells(board, " ", (side, column, row) => {
    if (side === undefined) return isBetter(column, row) ? BETTER.plain : ".";
    return LOOKS[side].letter;
  });
  const columns = board.slots.map((_, index) => index + 1);
  return art(`${columns.map(keycap).join(" ")}\n${emoji}`, `${columns.join(" ")}\n${plain}`);
}

/** The board in emoji and in words. `better` is a column to mark as a better move than the last one. */
export function boardForms(position: PlayedBoard, better?: number): { drawn: Text; described: Text } {
  const board = boardOf(position);
  const mover = lastMover(position);
  const won = winningLines(board, mover, position.line);
  return {
    drawn: drawing(board, Number(position.moves.at(-1)), won, better),
    described: describeBoard(board, mover, won),
  };
}

export const moveList = (moves: string): Text =>
  faint(moves === "" ? say.noMoves() : say.moveList({ moves }));

export function boardPicture(position: PlayedBoard): Text {
  const { drawn, described } = boardForms(position);
  // The list is part of the picture, so that it stays on the board of a game that a moderator stops.
  // A game for three or four has none, because nothing can review it and its board leaves a phone no room.
  const list = seatsOf(position) === 2 && moveList(position.moves);
  return picture(lines(drawn, list), lines(described, list));
}

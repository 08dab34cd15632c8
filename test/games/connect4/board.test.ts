import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  boardToStr,
  dropInSlot,
  isFull,
  isSlotOpen,
  isWonBy,
  mkBoard,
  mkOpponent,
  mkPlayer,
  numSlot,
} from "../../../src/games/connect4/board.js";
import { boardOf, drop, other, standard } from "../../../src/games/connect4/position.js";

const letter = (player) => (player === mkPlayer ? "O" : "X");

function perft(board, player, depth) {
  let count = 0;
  for (let column = 1; column <= numSlot(board); column++) {
    if (!isSlotOpen(board, column)) continue;
    if (depth === 1) count++;
    else {
      const next = dropInSlot(board, column, player);
      if (!isWonBy(next, player)) count += perft(next, other(player), depth - 1);
    }
  }
  return count;
}

/** Looks for four letters at even steps in the printed board, whose line breaks keep rows apart. */
function referee(board, player) {
  const printed = boardToStr(letter, board).replaceAll(" ", "");
  const width = numSlot(board) + 1;
  return [1, width - 1, width, width + 1].some((step) =>
    [...printed].some((_, at) => [0, 1, 2, 3].every((k) => printed[at + k * step] === letter(player))),
  );
}

describe("the Connect Four model", () => {
  it("numbers its players 1 and 2", () => expect([mkPlayer, mkOpponent]).toEqual([1, 2]));

  it("makes a board of any positive size", () => {
    expect(boardToStr(letter, mkBoard(1, 1))).toBe(".");
    expect(numSlot(mkBoard(12, 2))).toBe(12);
    expect(() => mkBoard(0, 3)).toThrow("0x3");
  });

  it("prints the top row first", () => {
    expect(
      boardToStr(letter, boardOf(standard("121214365")))
        .split("\n")
        .slice(-4),
    ).toEqual([". . . . . . .", "O . . . . . .", "O X . . . . .", "O X O X O X ."]);
  });

  it("opens no column that is out of range or full, and drops nothing in one", () => {
    const board = dropInSlot(mkBoard(2, 1), 1, mkPlayer);
    expect([-1, 0, 1, 1.5, 2, 3].map((column) => isSlotOpen(board, column))).toEqual([
      false,
      false,
      false,
      false,
      true,
      false,
    ]);
    expect(dropInSlot(board, 1, mkOpponent)).toEqual(board);
    expect([isFull(board), isFull(dropInSlot(board, 2, mkOpponent))]).toEqual([false, true]);
  });

  it.each([7, 49, 343, 2401, 16807, 117649, 823536, 5673234].map((count, index) => [index + 1, count]))(
    "has the known perft at depth %i",
    (depth, count) => {
      expect(perft(mkBoard(7, 6), mkPlayer, depth)).toBe(count);
    },
  );

  it("has 69 winning lines among all sets of four cells", () => {
    const holding = (cells) => ({
      rows: 6,
      slots: [0, 1, 2, 3, 4, 5, 6].map((c) =>
        [0, 1, 2, 3, 4, 5].map((r) => (cells.includes(c * 6 + r) ? 1 : 2)),
      ),
    });
    const lines = (cells, from) => {
      if (cells.length === 4) return Number(isWonBy(holding(cells), mkPlayer));
      let count = 0;
      for (let cell = from; cell < 42; cell++) count += lines([...cells, cell], cell + 1);
      return count;
    };
    expect(lines([], 0)).toBe(69);
  });

  it("does not wrap a diagonal round the edge", () => {
    const board = boardOf(standard("17775513772231"));
    expect([isWonBy(board, mkPlayer), isWonBy(board, mkOpponent)]).toEqual([false, false]);
  });

  it("calls a win on the last cell a win", () => {
    expect(drop(standard("55571433426317613137457253612654747626422"), 1)).toMatchObject({ ends: "four" });
  });

  it("agrees with a naive referee", () => {
    const drops = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(1, 2)), {
      maxLength: 70,
      size: "max",
    });
    return fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 9 }),
        fc.integer({ min: 1, max: 8 }),
        drops,
        (columns, rows, moves) => {
          const board = moves.reduce(
            (each, [column, player]) => dropInSlot(each, column, player),
            mkBoard(columns, rows),
          );
          for (const player of [1, 2]) expect(isWonBy(board, player)).toBe(referee(board, player));
        },
      ),
      { numRuns: 1000 },
    );
  });
});

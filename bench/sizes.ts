// How often a game of Connect Four has a winner, for each number of players, length of line and board size. The figures
// choose the default sizes in src/games/connect4/variants.ts. Run it with `npm run bench:sizes`.
//
// Each figure comes from 400 seeded games. A simulated player wins if they can, blocks a threat, and avoids playing under
// a cell that wins for the next player. Otherwise they build the lines that are still open to them, with some chance. One
// time in ten they overlook a block. A cautious player blocks every opponent. A bold one leaves a later player's threats
// to those who move in between, unless they are too few to block them all.

import { DIRECTIONS } from "../src/games/connect4/board.js";
import { LINES, SEATS } from "../src/games/connect4/position.js";
import { seeded } from "../src/kit/random.js";

const GAMES = 400;
const OVERLOOKS = 0.1;
const SIZES = [
  [7, 6],
  [8, 7],
  [9, 8],
] as const;

/** Every line on a board. A cell is numbered `column * rows + row`. */
function linesOn(columns: number, rows: number, length: number): number[][] {
  return Array.from({ length: columns * rows }).flatMap((_, cell) =>
    DIRECTIONS.flatMap(({ across, up }) => {
      const [lastColumn, lastRow] = [
        Math.floor(cell / rows) + across * (length - 1),
        (cell % rows) + up * (length - 1),
      ];
      const fits = lastColumn < columns && lastRow >= 0 && lastRow < rows;
      return fits ? [Array.from({ length }, (_, step) => cell + step * (across * rows + up))] : [];
    }),
  );
}

/** The percentage of games that have a winner. */
function measure(columns: number, rows: number, seats: number, length: number, isCautious: boolean): number {
  const random = seeded("sizes").fraction;
  const lines = linesOn(columns, rows, length);
  const through = Array.from({ length: columns * rows }, (_, cell) =>
    lines.filter((line) => line.includes(cell)),
  );

  function hasWinner(): boolean {
    const owners = new Array<number>(columns * rows).fill(-1);
    /** How many discs the seat has in each line through that cell, among the lines that nobody else has blocked. */
    const progress = (seat: number, cell: number): number[] =>
      (through[cell] ?? [])
        .filter((line) => line.every((each) => owners[each] === seat || owners[each] === -1))
        .map((line) => line.filter((each) => owners[each] === seat).length);
    const wins = (seat: number, cell: number): boolean => progress(seat, cell).includes(length - 1);

    let free = Array.from({ length: columns }, (_, column) => column * rows);
    const above = (cell: number): number[] => ((cell + 1) % rows === 0 ? [] : [cell + 1]);
    for (let seat = 0; free.length > 0; seat = (seat + 1) % seats) {
      if (free.some((cell) => wins(seat, cell))) return true;
      const block = Array.from({ length: seats - 1 }, (_, between) =>
        free.filter((cell) => wins((seat + between + 1) % seats, cell)),
      ).find((threats, between) => threats.length > (isCautious ? 0 : between))?.[0];
      const worths = free.map((cell) =>
        above(cell).some((each) => wins((seat + 1) % seats, each))
          ? -1
          : progress(seat, cell).reduce((sum, discs) => sum + 3 ** discs, 1) * (1 + random()),
      );
      const played =
        block !== undefined && random() >= OVERLOOKS
          ? block
          : (free[worths.indexOf(Math.max(...worths))] ?? 0);
      owners[played] = seat;
      free = free.flatMap((cell) => (cell === played ? above(cell) : cell));
    }
    return false;
  }

  return Math.round((100 * Array.from({ length: GAMES }, hasWinner).filter(Boolean).length) / GAMES);
}

console.log("The percentage of games with a winner, between bold players and between cautious ones:");
console.table(
  SEATS.flatMap((players) =>
    LINES.map((line) => ({
      players,
      line,
      ...Object.fromEntries(
        SIZES.map(([columns, rows]) => [
          `${columns}x${rows}`,
          [false, true].map((isCautious) => measure(columns, rows, players, line, isCautious)),
        ]),
      ),
    })),
  ),
);

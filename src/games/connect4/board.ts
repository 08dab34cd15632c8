export type Player = 1 | 2;
export const mkPlayer: Player = 1;
export const mkOpponent: Player = 2;

/** Each slot lists its discs from the bottom up. */
export interface Board {
  readonly rows: number;
  readonly slots: readonly (readonly Player[])[];
}

/** Columns count from 1 at the left, and rows from 1 at the bottom. */
export type Cell = readonly [column: number, row: number];

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export function mkBoard(columns: number, rows: number): Board {
  if (![columns, rows].every((length) => Number.isInteger(length) && length > 0)) {
    throw new RangeError(`A board cannot be ${columns}x${rows}.`);
  }
  return { rows, slots: new Array<readonly Player[]>(columns).fill([]) };
}

export const numSlot = (board: Board): number => board.slots.length;

export const discAt = (board: Board, [column, row]: Cell): Player | undefined =>
  board.slots[column - 1]?.[row - 1];

export function isSlotOpen(board: Board, column: number): boolean {
  const slot = board.slots[column - 1];
  return slot !== undefined && slot.length < board.rows;
}

/** A slot that is not open leaves the board as it was. */
export function dropInSlot(board: Board, column: number, player: Player): Board {
  if (!isSlotOpen(board, column)) return board;
  return {
    ...board,
    slots: board.slots.map((slot, index) => (index === column - 1 ? [...slot, player] : slot)),
  };
}

export const isFull = (board: Board): boolean => board.slots.every((slot) => slot.length === board.rows);

/** The cells of every line of four that the player holds. */
export function winningCells(board: Board, player: Player): Cell[] {
  const cells: Cell[] = [];
  board.slots.forEach((slot, left) => {
    slot.forEach((disc, below) => {
      if (disc !== player) return;
      for (const [across, up] of DIRECTIONS) {
        const along = (steps: number): Cell => [left + 1 + steps * across, below + 1 + steps * up];
        const holds = (steps: number): boolean => discAt(board, along(steps)) === player;
        if (holds(1) && holds(2) && holds(3)) cells.push(along(0), along(1), along(2), along(3));
      }
    });
  });
  return cells;
}

export const isWonBy = (board: Board, player: Player): boolean => winningCells(board, player).length > 0;

/** Whatever `draw` makes of each cell, top row first. */
export function drawCells(board: Board, separator: string, draw: (cell: Cell) => string): string {
  const rows: string[] = [];
  for (let row = board.rows; row > 0; row--) {
    rows.push(board.slots.map((_, left) => draw([left + 1, row])).join(separator));
  }
  return rows.join("\n");
}

export function boardToStr(playerToChar: (player: Player) => string, board: Board): string {
  return drawCells(board, " ", (cell) => {
    const disc = discAt(board, cell);
    return disc === undefined ? "." : playerToChar(disc);
  });
}

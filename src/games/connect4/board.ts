export type Player = 1 | 2;
export const mkPlayer: Player = 1;
export const mkOpponent: Player = 2;

/** A player in a game for up to four, counted in turn order. */
export type Side = Player | 3 | 4;

/** A Connect Four grid. Each item of `slots` is one column, and lists that column's discs from the bottom up. */
export interface Board<Disc extends Side = Player> {
  readonly rows: number;
  readonly slots: readonly (readonly Disc[])[];
}

/** A place on the board. Columns count from 1 at the left, and rows from 1 at the bottom. */
type Cell = readonly [column: number, row: number];

/** A line of discs, which runs from left to right or, if it is vertical, from the bottom up. */
export interface Line {
  readonly from: Cell;
  readonly to: Cell;
  readonly cells: readonly Cell[];
}

/** How many discs in a line win the usual game. */
export const LINE = 4;
export const DIRECTIONS = [
  { across: 1, up: 0 },
  { across: 0, up: 1 },
  { across: 1, up: 1 },
  { across: 1, up: -1 },
];

export function mkBoard(columns: number, rows: number): Board {
  if (![columns, rows].every((length) => Number.isInteger(length) && length > 0)) {
    throw new RangeError(`A board cannot be ${columns}x${rows}.`);
  }
  return { rows, slots: new Array<readonly Player[]>(columns).fill([]) };
}

export const numSlot = (board: Board): number => board.slots.length;

export function isSlotOpen(board: Board<Side>, column: number): boolean {
  const slot = board.slots[column - 1];
  return slot !== undefined && slot.length < board.rows;
}

/** Returns the board with one more disc. If the column is full or does not exist, the board is returned unchanged. */
export function dropInSlot(board: Board, column: number, player: Player): Board {
  if (player !== mkPlayer && player !== mkOpponent)
    throw new RangeError(`A player is mkPlayer (1) or mkOpponent (2), not ${JSON.stringify(player)}.`);
  if (!isSlotOpen(board, column)) return board;
  return {
    ...board,
    slots: board.slots.map((slot, index) => (index === column - 1 ? [...slot, player] : slot)),
  };
}

export const isFull = (board: Board<Side>): boolean =>
  board.slots.every((slot) => slot.length === board.rows);

function lineFrom(from: Cell, across: number, up: number, length: number): Line {
  const cell = (step: number): Cell => [from[0] + step * across, from[1] + step * up];
  return { from, to: cell(length - 1), cells: Array.from({ length }, (_, step) => cell(step)) };
}

export function winningLines({ slots }: Board<Side>, player: Side, line = LINE): Line[] {
  const holds = (column: number, row: number): boolean =>
    column > 0 && row > 0 && slots[column - 1]?.[row - 1] === player;
  const found: Line[] = [];
  for (let column = 1; column <= slots.length; column++) {
    for (let row = 1; row <= (slots[column - 1]?.length ?? 0); row++) {
      if (!holds(column, row)) continue;
      for (const { across, up } of DIRECTIONS) {
        let length = 1;
        while (holds(column + length * across, row + length * up)) length++;
        if (length < line || holds(column - across, row - up)) continue;
        found.push(lineFrom([column, row], across, up, length));
      }
    }
  }
  return found;
}

export const isWonBy = (board: Board, player: Player): boolean => winningLines(board, player).length > 0;

export function drawCells<Disc extends Side>(
  { slots, rows }: Board<Disc>,
  separator: string,
  draw: (disc: Disc | undefined, column: number, row: number) => string,
): string {
  const drawn: string[] = [];
  for (let row = rows; row > 0; row--)
    drawn.push(slots.map((slot, index) => draw(slot[row - 1], index + 1, row)).join(separator));
  return drawn.join("\n");
}

export function boardToStr(playerToChar: (player: Player) => string, board: Board): string {
  return drawCells(board, " ", (disc) => (disc === undefined ? "." : playerToChar(disc)));
}

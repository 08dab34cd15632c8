export const CELLS = 42;
const ROWS = 6;
export const COLUMNS: readonly number[] = [1, 2, 3, 4, 5, 6, 7];
const CENTRE_FIRST: readonly number[] = [4, 3, 5, 2, 6, 1, 7];

/**
 * A position as two bit masks: the discs of the side to move (`mine`) and of its opponent (`theirs`). Each column takes
 * seven bits, bottom cell first.
 */
interface Bitboards {
  readonly mine: bigint;
  readonly theirs: bigint;
}

/** The bit of the cell in which a disc dropped in `column` lands, or 0 if the column is full. */
function landing(taken: bigint, column: number): bigint {
  const foot = 1n << BigInt(7 * (column - 1));
  return (taken + foot) & (foot * 0b111111n);
}

function hasFour(discs: bigint): boolean {
  return [1n, 6n, 7n, 8n].some((step) => {
    const pairs = discs & (discs >> step);
    return (pairs & (pairs >> (2n * step))) !== 0n;
  });
}

export function bitboards(moves: string): Bitboards {
  let [mine, theirs] = [0n, 0n];
  for (const column of moves) [mine, theirs] = [theirs, mine | landing(mine | theirs, Number(column))];
  return { mine, theirs };
}

export function isWon(moves: string): boolean {
  return hasFour(bitboards(moves).theirs);
}

export function isOver(moves: string): boolean {
  return moves.length === CELLS || isWon(moves);
}

export function hasRoom(moves: string, column: number): boolean {
  return moves.split(String(column)).length <= ROWS;
}

export function openColumns(moves: string): number[] {
  return CENTRE_FIRST.filter((column) => hasRoom(moves, column));
}

/**
 * The columns in which one more disc would give `side` four in a row. "mine" is the side to move, and "theirs" is its
 * opponent.
 */
export function winningColumns(moves: string, side: keyof Bitboards): number[] {
  const board = bitboards(moves);
  return CENTRE_FIRST.filter((column) => hasFour(board[side] | landing(board.mine | board.theirs, column)));
}

/**
 * The solver's score for a position with `played` discs, if the side to move wins with `discs` more of its own. A
 * faster win scores more. The score is below 1 if the board would be full first.
 */
export function winScore(played: number, discs: number): number {
  return 22 - Math.floor(played / 2) - discs;
}

// A set of cells is one 64-bit word. Each column takes seven bits, bottom first; the seventh stays empty so
// that no line wraps into the next column. Rows are counted from 1, so the bottom row is odd.

export const CELLS: i32 = 42;
export const BOTTOM: u64 = 0x40810204081;
export const BOARD: u64 = BOTTOM * 0b111111;
export const ODD_ROWS: u64 = BOTTOM * 0b010101;
export const EVEN_ROWS: u64 = BOTTOM * 0b101010;

// The distance in bits between neighbouring cells of a line, in each direction.
const UP: u64 = 1;
const FALLING: u64 = 6;
const ACROSS: u64 = 7;
const RISING: u64 = 8;

export function count(cells: u64): i32 {
  return i32(popcnt(cells));
}

export function first(cells: u64): u64 {
  return cells & (0 - cells);
}

export function withoutFirst(cells: u64): u64 {
  return cells & (cells - 1);
}

export function columnOf(cell: u64): u64 {
  return u64(0b111111) << u64((u32(ctz(cell)) / 7) * 7);
}

export function playable(taken: u64): u64 {
  return (taken + BOTTOM) & BOARD;
}

/** In each column, the cells up to and including the lowest of `cells`; all of a column that has none. */
export function upTo(cells: u64): u64 {
  const capped = cells | (BOTTOM << 6);
  return (capped ^ (capped - BOTTOM)) & BOARD;
}

function lineStarts(cells: u64, step: u64): u64 {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

export function hasFour(cells: u64): bool {
  return (
    (lineStarts(cells, UP) |
      lineStarts(cells, ACROSS) |
      lineStarts(cells, RISING) |
      lineStarts(cells, FALLING)) !==
    0
  );
}

function linesAlong(cells: u64, cell: u64, step: u64): i32 {
  const near = cell | (cell >> step);
  return count(lineStarts(cells, step) & (near | (near >> (2 * step))));
}

/** How many level or slanting lines of four within `cells` pass through `cell`. */
export function linesThrough(cells: u64, cell: u64): i32 {
  return linesAlong(cells, cell, ACROSS) + linesAlong(cells, cell, RISING) + linesAlong(cells, cell, FALLING);
}

function gapsAlong(discs: u64, step: u64): u64 {
  const before = discs << step;
  const after = discs >> step;
  const twoBefore = before & (discs << (2 * step));
  const twoAfter = after & (discs >> (2 * step));
  return (twoBefore & (after | (discs << (3 * step)))) | (twoAfter & (before | (discs >> (3 * step))));
}

/** The empty cells that would give `discs` four in a row. */
export function threats(discs: u64, taken: u64): u64 {
  const stacked = (discs << 1) & (discs << 2) & (discs << 3);
  return (
    (stacked | gapsAlong(discs, ACROSS) | gapsAlong(discs, RISING) | gapsAlong(discs, FALLING)) &
    (BOARD ^ taken)
  );
}

/** The moves that do not let the opponent win on their next turn, given the opponent's threats. */
export function safeMoves(taken: u64, theirThreats: u64): u64 {
  const moves = playable(taken);
  const blocks = moves & theirThreats;
  const allowed = select<u64>(blocks, moves, blocks !== 0) & ~(theirThreats >> 1);
  return select<u64>(allowed, 0, withoutFirst(blocks) === 0);
}

export function mirror(cells: u64): u64 {
  let flipped: u64 = 0;
  for (let shift: u64 = 0; shift <= 42; shift += 7) flipped |= ((cells >> shift) & 0x7f) << (42 - shift);
  return flipped;
}

// Move ordering: which move the search tries first. It affects only the speed of the search, never a score.

import { BOARD, CELLS, count, EVEN_ROWS, linesThrough, ODD_ROWS, withoutFirst } from "./board";

// The weights were fitted to shrink the search on random positions of 10 to 14 discs.
const THREAT: i32 = 56;
const THREAT_ON_OWN_ROW: i32 = 28;
const STACKED_THREATS: i32 = 16;
const SPOILS_OWN_THREAT: i32 = 170;
const FORCES_REPLY: i32 = 32;
const SAFE_REPLY: i32 = 17;
const LINE_EXTENDED: i32 = 17;
const LINE_BLOCKED: i32 = 9;
/** After this many moves, counting lines takes more time than the better ordering saves. */
const LINES_COUNT_BELOW: i32 = 24;

// biome-ignore format: one column of the board to a line, bottom first
const CELL_WORTH = memory.data<u8>([
  15, 19, 22, 32, 15, 36, 0,
  23, 25, 24, 38, 14, 27, 0,
  28, 43, 41, 50, 21, 30, 0,
  44, 49, 54, 66, 38, 43, 0,
  28, 43, 41, 50, 21, 30, 0,
  23, 25, 24, 38, 14, 27, 0,
  15, 19, 22, 32, 15, 36, 0,
]);

/** The value of a move for extending the mover's possible lines of four and for blocking the opponent's. */
function lineWorth(move: u64, mine: u64, theirs: u64): i32 {
  const extended = linesThrough(BOARD ^ theirs, move) - linesThrough(BOARD ^ mine ^ theirs, move);
  return LINE_EXTENDED * extended + LINE_BLOCKED * linesThrough(BOARD ^ mine, move);
}

/**
 * The value of the mover's threats after a move. A threat directly above one of the opponent's is useless, and is not
 * counted.
 */
function threatWorth(made: u64, theirThreats: u64, played: i32): i32 {
  const useful = made & ~(theirThreats << 1);
  return (
    THREAT * count(useful) +
    THREAT_ON_OWN_ROW * count(useful & (played & 1 ? EVEN_ROWS : ODD_ROWS)) +
    STACKED_THREATS * count(made & (made >> 1))
  );
}

/**
 * The value of leaving the opponent few safe replies, less a penalty for playing directly below one of the mover's own
 * threats.
 */
function pressure(move: u64, myThreats: u64, replies: u64): i32 {
  return (
    FORCES_REPLY * i32(withoutFirst(replies) === 0) -
    SAFE_REPLY * count(replies) -
    SPOILS_OWN_THREAT * i32((myThreats & (move << 1)) !== 0)
  );
}

// Each ply has a list of the moves waiting to be searched. An item is the move's rank, the move, the threats
// that the mover would then have, and the safe replies.
const ITEM_BYTES: usize = 32;
const LIST_BYTES: usize = 7 * ITEM_BYTES;
const LISTS = memory.data(CELLS * i32(LIST_BYTES), 32);
const TRIED: i32 = i32.MIN_VALUE;

export function listAt(played: i32): usize {
  return LISTS + usize(played) * LIST_BYTES;
}

/** Adds a move at `end` and returns the list's new end. */
export function append(end: usize, move: u64, threats: u64, replies: u64): usize {
  store<i32>(end, 0);
  store<u64>(end, move, 8);
  store<u64>(end, threats, 16);
  store<u64>(end, replies, 24);
  return end + ITEM_BYTES;
}

export function moveOf(item: usize): u64 {
  return load<u64>(item, 8);
}

export function threatsOf(item: usize): u64 {
  return load<u64>(item, 16);
}

export function rank(
  list: usize,
  end: usize,
  mine: u64,
  theirs: u64,
  myThreats: u64,
  theirThreats: u64,
  played: i32,
): void {
  if (end - list <= ITEM_BYTES) return;
  for (let item = list; item < end; item += ITEM_BYTES) {
    const move = moveOf(item);
    const worth =
      i32(load<u8>(CELL_WORTH + usize(ctz(move)))) +
      threatWorth(threatsOf(item), theirThreats, played) +
      pressure(move, myThreats, load<u64>(item, 24)) +
      (played < LINES_COUNT_BELOW ? lineWorth(move, mine, theirs) : 0);
    store<i32>(item, worth);
  }
}

/** The best item not yet taken, or 0 when there is none. */
export function takeBest(list: usize, end: usize): usize {
  let best: usize = 0;
  let bestRank = TRIED;
  for (let item = list; item < end; item += ITEM_BYTES) {
    const worth = load<i32>(item);
    best = select<usize>(item, best, worth > bestRank);
    bestRank = max(worth, bestRank);
  }
  if (best !== 0) store<i32>(best, TRIED);
  return best;
}

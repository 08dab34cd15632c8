// Proves upper bounds on a score without searching, by a pairing strategy. The attacker is the side to move. The
// defender groups the empty cells in pairs, and answers a move in one cell of a pair by playing the other. A cell is
// paired with the cell above it. In a column with an odd number of empty cells, the lowest one (a "head") is paired
// with another column's head. This fixes which cells the attacker can ever get, and if those contain no four in a row,
// the attacker cannot win.

import {
  BOARD,
  columnOf,
  count,
  EVEN_ROWS,
  first,
  hasFour,
  ODD_ROWS,
  playable,
  upTo,
  withoutFirst,
} from "./board";

const NO_CEILING: i32 = 99;

/**
 * Whether the attacker could make four with `cells` and the `heads` that they can get. Of two heads, they get only one.
 */
function breaksThrough(cells: u64, heads: u64): bool {
  if (!hasFour(cells | heads)) return false;
  if (count(heads) !== 2) return true;
  return hasFour(cells | first(heads)) || hasFour(cells | withoutFirst(heads));
}

/**
 * The upper bound when the first player is to move. The second player can take every even row, and wins if that makes
 * four.
 */
function firstPlayerCeiling(attacker: u64, defender: u64, defenderThreats: u64): i32 {
  const taken = attacker | defender;
  const empty = BOARD ^ taken;
  const heads = playable(taken) & EVEN_ROWS;
  // The defender wins on reaching one of their threats in an even row, so the cells above it are never played.
  const reach = empty & upTo(defenderThreats & EVEN_ROWS & ~heads);
  if (breaksThrough(attacker | (reach & ODD_ROWS), heads)) return NO_CEILING;
  if (!hasFour(defender | (empty & EVEN_ROWS & ~heads))) return 0;
  return -1 - (count(empty ^ reach) >> 1);
}

/**
 * The upper bound when the second player is to move. If the first player has a threat in an odd row, they can take the
 * odd rows beneath it and eventually win there.
 */
function secondPlayerCeiling(attacker: u64, defender: u64, defenderThreats: u64): i32 {
  const taken = attacker | defender;
  const moves = playable(taken);
  const waiting = defenderThreats & ~moves;
  for (let rest = waiting & ODD_ROWS; rest !== 0; rest = withoutFirst(rest)) {
    const threat = first(rest);
    const column = columnOf(threat);
    const beneath = column & (threat - 1) & EVEN_ROWS;
    const elsewhere = ~column & upTo(waiting & EVEN_ROWS) & ODD_ROWS;
    const heads = moves & (EVEN_ROWS ^ column);
    if (!breaksThrough(attacker | ((beneath | elsewhere) & ~taken), heads)) return -1;
  }
  return NO_CEILING;
}

/** An upper bound on the score of the attacker, who is to move after `played` moves. */
export function ceiling(attacker: u64, defender: u64, defenderThreats: u64, played: i32): i32 {
  return played & 1
    ? secondPlayerCeiling(attacker, defender, defenderThreats)
    : firstPlayerCeiling(attacker, defender, defenderThreats);
}

// Proofs without search. The defender pairs off the empty cells and answers each move with its partner: the
// cell above it or, for the odd one out at the foot of a column (a "head"), another column's head. That fixes
// which cells the attacker can ever get. If those hold no four, the attacker cannot win.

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

/** Whether the attacker could make four from `cells` and their share of `heads`. */
function breaksThrough(cells: u64, heads: u64): bool {
  if (!hasFour(cells | heads)) return false;
  if (count(heads) !== 2) return true;
  return hasFour(cells | first(heads)) || hasFour(cells | withoutFirst(heads));
}

/** The second player takes the even rows, and wins if they hold a four. */
function firstPlayerCeiling(attacker: u64, defender: u64, defenderThreats: u64): i32 {
  const taken = attacker | defender;
  const empty = BOARD ^ taken;
  const heads = playable(taken) & EVEN_ROWS;
  // Play never gets past a threat that the defender is sure to be given.
  const reach = empty & upTo(defenderThreats & EVEN_ROWS & ~heads);
  if (breaksThrough(attacker | (reach & ODD_ROWS), heads)) return NO_CEILING;
  if (!hasFour(defender | (empty & EVEN_ROWS & ~heads))) return 0;
  return -1 - (count(empty ^ reach) >> 1);
}

/** The first player needs a threat on an odd row, takes the odd rows beneath it, and wins there in the end. */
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

/** A score that the attacker, who is to move with `played` discs down, cannot exceed. */
export function ceiling(attacker: u64, defender: u64, defenderThreats: u64, played: i32): i32 {
  return played & 1
    ? secondPlayerCeiling(attacker, defender, defenderThreats)
    : firstPlayerCeiling(attacker, defender, defenderThreats);
}

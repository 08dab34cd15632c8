import { CELLS, count, playable, safeMoves, threats } from "./board";
import { ceiling } from "./pairing";
import { allow, search, unspent, winNow } from "./search";

export { forget, reserve } from "./table";

/**
 * Decides, within `nodes` nodes, whether the side to move in an unfinished game scores at least `target`.
 * Returns a lower bound of `target` or more if so, and an upper bound below it if not.
 */
export function probe(mine: u64, theirs: u64, target: i32, nodes: f64): i32 {
  allow(i64(nodes));
  const taken = mine | theirs;
  const played = count(taken);
  if (played === CELLS) return 0;
  const myThreats = threats(mine, taken);
  const theirThreats = threats(theirs, taken);
  if ((myThreats & playable(taken)) !== 0) return winNow(played);
  if (safeMoves(taken, theirThreats) === 0) return -winNow(played + 1);
  const paired = ceiling(mine, theirs, theirThreats, played);
  return paired < target ? paired : search(mine, theirs, myThreats, theirThreats, played, target);
}

/** How many nodes the last `probe` did not use. It is negative if the probe ran out of nodes and proved nothing. */
export function nodesLeft(): f64 {
  return f64(unspent());
}

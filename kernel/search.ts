// Negamax on bitboards, over only the moves that do not lose at once. Bitboards, null windows and ordering by threats
// follow Pascal Pons' solver. Checking every move before searching any, and the simplest pairing proof, follow
// Christophe Steininger's c4. Parlour has none of their code or books.
import { CELLS, first, safeMoves, threats, withoutFirst } from "./board";
import { ceiling } from "./pairing";
import { append, listAt, moveOf, rank, takeBest, threatsOf } from "./ranking";
import { bucketOf, hashOf, lowerOf, recall, remember, upperOf } from "./table";

let nodesLeft: i64 = 0;

export function allow(nodes: i64): void {
  nodesLeft = nodes;
}

/**
 * The nodes that are left. It is negative if the search ran out of nodes, and the search's result must then be ignored.
 */
export function unspent(): i64 {
  return nodesLeft;
}

/** The score for making four with the next disc, after `played` moves. */
export function winNow(played: i32): i32 {
  return (CELLS + 1 - played) >> 1;
}

/**
 * Decides whether the side to move scores at least `target`. A result of `target` or more is a lower bound on
 * the score, and a smaller one is an upper bound. The side to move has no win in one, and has a safe move.
 */
export function search(
  mine: u64,
  theirs: u64,
  myThreats: u64,
  theirThreats: u64,
  played: i32,
  target: i32,
): i32 {
  if (played >= CELLS - 2) return 0;
  const worst = -winNow(played + 3);
  if (worst >= target) return worst;
  const fastest = winNow(played + 2);
  if (fastest < target) return fastest;

  const taken = mine | theirs;
  const hash = hashOf(mine, taken, played);
  const bucket = bucketOf(hash, played);
  const known = recall(bucket, hash);
  if (lowerOf(known) >= target) return lowerOf(known);
  if (upperOf(known) < target) return upperOf(known);
  const nodesBefore = nodesLeft--;
  if (nodesLeft < 0) return 0;

  // Check every move against the cheap bounds before searching any, because one of them often decides the result.
  let best = worst;
  const list = listAt(played);
  let end = list;
  for (let moves = safeMoves(taken, theirThreats); moves !== 0; moves = withoutFirst(moves)) {
    const move = first(moves);
    const made = threats(mine | move, taken | move);
    const replies = safeMoves(taken | move, made);
    if (replies === 0) return fastest;
    const paired = -ceiling(theirs, mine | move, made, played + 1);
    if (paired >= target) return paired;
    const childHash = hashOf(theirs, taken | move, played + 1);
    const child = recall(bucketOf(childHash, played + 1), childHash);
    if (-upperOf(child) >= target) return -upperOf(child);
    if (-lowerOf(child) < target) best = max(best, -lowerOf(child));
    else end = append(end, move, made, replies);
  }
  // No move wins by the next turn, so the fastest win left is a turn slower.
  if (fastest === target) return fastest - 1;

  rank(list, end, mine, theirs, myThreats, theirThreats, played);
  for (let item = takeBest(list, end); item !== 0; item = takeBest(list, end)) {
    const move = moveOf(item);
    const score = -search(theirs, mine | move, theirThreats & ~move, threatsOf(item), played + 1, 1 - target);
    if (nodesLeft < 0) return 0;
    best = max(best, score);
    if (best >= target) break;
  }

  const reached = best >= target;
  remember(
    bucket,
    hash,
    reached ? best : lowerOf(known),
    reached ? upperOf(known) : best,
    nodesBefore - nodesLeft,
  );
  return best;
}

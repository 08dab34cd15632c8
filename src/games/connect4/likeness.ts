import { boardOf, type PlayedBoard, standard } from "./position.js";

// Decides whether two positions are so alike that advice on one would help with the other.

/**
 * The fewest discs that two positions must share for one to count as a copy of the other. Many unrelated games begin
 * with the same few moves.
 */
export const COMMON_DISCS = 4;
/**
 * A game with fewer discs than this is still in its opening, where an unrelated game can reach the same position by
 * chance.
 */
export const OPENING_DISCS = 10;
/**
 * How many discs two positions may differ by and still count as alike: `least` on an emptier board, rising to `most`,
 * which is the length of the longest puzzle solution.
 */
const REACH = { least: 3, most: 7 };

/**
 * How many discs the boards have in common, also trying the mirror image and, after the opening, swapped colours. If
 * the widths differ, the narrower board is tried at every place within the wider one.
 */
function sharedDiscs(position: PlayedBoard, playing: PlayedBoard): number {
  const [first, second] = [boardOf(position).slots, boardOf(playing).slots];
  const [narrow, wide] = first.length <= second.length ? [first, second] : [second, first];
  const views = Array.from({ length: wide.length - narrow.length + 1 }, (_, left) =>
    wide.slice(left, left + narrow.length),
  ).flatMap((view) => [view, view.toReversed()]);
  const counts = views.flatMap((view) => {
    const matches = view.flatMap((slot, column) =>
      slot.slice(0, narrow[column]?.length).map((disc, row) => narrow[column]?.[row] === disc),
    );
    const same = matches.filter(Boolean).length;
    return playing.moves.length < OPENING_DISCS ? [same] : [same, matches.length - same];
  });
  return Math.max(...counts);
}

/**
 * Whether `position` differs by only a few discs from the live position `playing`. The order of the
 * moves does not matter.
 */
export function isNear(position: PlayedBoard, playing: PlayedBoard): boolean {
  const shared = sharedDiscs(position, playing);
  const [back, on] = [playing.moves.length - shared, position.moves.length - shared];
  // Fuller boards are less often alike by chance, so they may differ by more discs and still count as near.
  const reach = Math.min(REACH.most, Math.max(REACH.least, playing.moves.length / 2));
  return (back === 0 || shared >= COMMON_DISCS) && back + on <= reach;
}

/**
 * The length of the longest prefix of `moves` whose position is within a few discs of the live position `playing`, or
 * undefined if there is none.
 */
export function lastNear(moves: string, playing: string): number | undefined {
  return Array.from({ length: moves.length + 1 }, (_, played) => played).findLast((played) =>
    isNear(standard(moves.slice(0, played)), standard(playing)),
  );
}

import { boardOf, standard } from "./position.js";

// Decides whether two 7×6 positions are so alike that advice on one would help with the other.

/** Many games begin alike, so positions with fewer discs than this in common are not treated as copies. */
export const COMMON_DISCS = 4;
/** With fewer discs than this, two unrelated games can be in the same position by chance. */
export const OPENING_DISCS = 10;
/** The limits on how many discs two near positions may differ by. The deepest puzzle's solution is 7 discs long. */
const REACH = { least: 3, most: 7 };

/** How many discs the boards have in common, also trying the mirror image and, after the opening, swapped colours. */
function sharedDiscs(moves: string, playing: string): number {
  const { slots } = boardOf(standard(moves));
  const live = boardOf(standard(playing)).slots;
  const counts = [live, live.toReversed()].flatMap((view) => {
    const matches = view.flatMap((slot, column) =>
      slot.slice(0, slots[column]?.length).map((disc, row) => slots[column]?.[row] === disc),
    );
    const same = matches.filter(Boolean).length;
    return playing.length < OPENING_DISCS ? [same] : [same, matches.length - same];
  });
  return Math.max(...counts);
}

/** Whether the moves, in whatever order, come to within a few discs of the position being played. */
export function isNear(moves: string, playing: string): boolean {
  const shared = sharedDiscs(moves, playing);
  const [back, on] = [playing.length - shared, moves.length - shared];
  // Fuller boards are less often alike by chance, so they may differ by more discs and still count as near.
  const reach = Math.min(REACH.most, Math.max(REACH.least, playing.length / 2));
  return (back === 0 || shared >= COMMON_DISCS) && back + on <= reach;
}

/** The number of moves after which this game was last near the position being played, if it ever was. */
export function lastNear(moves: string, playing: string): number | undefined {
  return Array.from({ length: moves.length + 1 }, (_, played) => played).findLast((played) =>
    isNear(moves.slice(0, played), playing),
  );
}

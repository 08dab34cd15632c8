import { boardOf, standard } from "./position.js";

// When advice on one 7×6 position is as good as advice on another.

/** Most games share their first few discs. */
export const COMMON_DISCS = 4;
/** Unrelated games may well agree until they have this many. */
export const OPENING_DISCS = 10;
/** How many discs two positions may differ by. The most is the length of the deepest puzzle's solution. */
const REACH = { least: 3, most: 7 };

/** The most discs that the boards have in common, with either mirrored. Past the opening, colours may be swapped too. */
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
  // The more discs there are, the less likely it is that a likeness is chance.
  const reach = Math.min(REACH.most, Math.max(REACH.least, playing.length / 2));
  return (back === 0 || shared >= COMMON_DISCS) && back + on <= reach;
}

/** How many of the moves have been played when they are last near that position, if they ever are. */
export function lastNear(moves: string, playing: string): number | undefined {
  return Array.from({ length: moves.length + 1 }, (_, played) => played).findLast((played) =>
    isNear(moves.slice(0, played), playing),
  );
}

import type { Sight } from "./orders.js";
import type { Deed } from "./puzzle/deeds.js";
import type { Idea } from "./puzzle/world.js";
import { type Adventure, deedsOf } from "./state.js";

/** The small tree with this seed is the lesson. */
export const LESSON_SEED = 0;

export const isLesson = ({ size, origin }: Pick<Adventure, "size" | "origin">): boolean =>
  size === "small" && origin.kind !== "daily" && origin.seed === LESSON_SEED;

/**
 * The ideas of the small trees that follow the lesson, one for each win. After these, a plain `start` gives a
 * medium tree.
 */
export const COURSE: readonly Idea[] = ["squirrel", "limb"];

/** The highest par of a player's first medium trees. */
const FIRST_PARS = [4, 5];

export const mostParAfter = (wins: number): number | undefined =>
  FIRST_PARS[Math.max(0, wins - COURSE.length - 1)];

/** For each kind of site: its deed, and the number of wins after which the course has introduced it. */
const INTRODUCED: Partial<Record<Sight, { readonly verb: Deed["verb"]; readonly after: number }>> = {
  notch: { verb: "graft", after: 1 },
  fork: { verb: "bend", after: 2 },
  limb: { verb: "cut", after: COURSE.indexOf("limb") + 2 },
};

/** A kind of site needs an introduction until the course has covered it or a player has used one in this game. */
export function needsIntroduction({ wins = 0, moves }: Adventure, sight: Sight): boolean {
  const introduced = INTRODUCED[sight];
  return (
    introduced !== undefined &&
    wins < introduced.after &&
    !deedsOf(moves).some(({ verb }) => verb === introduced.verb)
  );
}

import type { Deed } from "../puzzle/deeds.js";
import type { Idea } from "../puzzle/world.js";
import type { Sight } from "./sights.js";
import { deedsOf, type Shaping } from "./state.js";

/** The small trees that follow the lesson, by the number of wins. Then a plain `start` is medium. */
export const COURSE: readonly Idea[] = ["squirrel", "limb"];

/** The highest par of a player's first medium trees. */
const FIRST_PARS = [4, 5];

export const mostParAfter = (wins: number): number | undefined =>
  FIRST_PARS[Math.max(0, wins - COURSE.length - 1)];

/** The deed that each kind of site is for, and the wins after which the course has shown it. */
const TAUGHT: Partial<Record<Sight, { readonly verb: Deed["verb"]; readonly after: number }>> = {
  notch: { verb: "graft", after: 1 },
  fork: { verb: "bend", after: 2 },
  limb: { verb: "cut", after: COURSE.indexOf("limb") + 2 },
};

/** A kind of site is new until the course has shown it, or one has been used in this game. */
export function isNew({ wins = 0, moves }: Shaping, sight: Sight): boolean {
  const taught = TAUGHT[sight];
  return (
    taught !== undefined && wins < taught.after && !deedsOf(moves).some(({ verb }) => verb === taught.verb)
  );
}

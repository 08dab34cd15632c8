import { LESSONS } from "./lessons.js";
import type { Idea } from "./puzzle/world.js";

// The course is what a plain `start` gives a new player, one tree for each win: the lessons, then small trees, then
// easy medium ones.

/** The main ideas of the small trees that follow the lessons. */
const SMALL_TREES: readonly Idea[] = ["squirrel"];

/** After this many wins, a plain `start` gives a medium tree. */
const WINS_BEFORE_MEDIUM = LESSONS.length + SMALL_TREES.length;

export const smallIdeaAfter = (wins: number): Idea | undefined => SMALL_TREES[wins - LESSONS.length];

/** The highest par of a player's first medium trees. */
const FIRST_PARS = [4, 5];

export const mostParAfter = (wins: number): number | undefined =>
  FIRST_PARS[Math.max(0, wins - WINS_BEFORE_MEDIUM)];

import { z } from "zod";
import type { DailyScore } from "../../kit/activity.js";

const POINTS_AT_PAR = 10;
const FEWEST_POINTS_UNHINTED = 4;
const POINTS_HINTED = 3;
export const HINT_COST = { most: POINTS_AT_PAR, hinted: POINTS_HINTED };

export const MOST_OVER_PAR = 99;
const HINTED = MOST_OVER_PAR + 1;
export const UNSOLVED = 2 * HINTED;

/** One player's result at one daily. `figure` encodes a `DailyScore` as one number, and lower is better. */
export const scoreSchema = z.object({
  day: z.int(),
  game: z.string(),
  figure: z.int(),
  /** When the score is deleted. Version 2.0 did not save this. */
  until: z.int().optional(),
});

export type Score = Readonly<z.infer<typeof scoreSchema>>;

/** Encodes a score so that wins without hints sort first, then wins with hints, each in order of moves over par. */
export const figureOf = ({ solved, hinted, overPar }: DailyScore): number =>
  solved ? (hinted ? HINTED : 0) + Math.min(overPar, MOST_OVER_PAR) : UNSOLVED;

export const dailyScoreOf = (figure: number): DailyScore => ({
  solved: figure < UNSOLVED,
  hinted: figure >= HINTED && figure < UNSOLVED,
  overPar: figure % HINTED,
});

export function pointsFor(figure: number): number {
  const { solved, hinted, overPar } = dailyScoreOf(figure);
  if (!solved) return 0;
  return hinted ? POINTS_HINTED : Math.max(POINTS_AT_PAR - overPar, FEWEST_POINTS_UNHINTED);
}

/** A player's total points, negated because rankings put the lowest number first. It is undefined with no scores. */
export const totalOf = (scores: readonly Score[]): number | undefined =>
  scores.length === 0 ? undefined : scores.reduce((total, { figure }) => total - pointsFor(figure), 0);

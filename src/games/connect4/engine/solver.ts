/**
 * What is proved about a score. Scores are for the side to move: 0 is a draw, a win is 22 minus the winner's
 * count of discs, and a loss is the negative of that.
 */
export interface ScoreBounds {
  readonly lower: number;
  readonly upper: number;
}

/** How many more positions may be searched. Each search subtracts the nodes that it uses. */
export interface Budget {
  nodes: number;
}

/** Exact answers about unfinished 7×6 positions, each given as a string of columns from 1 to 7. */
export interface Solver {
  /**
   * Narrows the score until it is exact, or proved to be at most `window.lower` or at least `window.upper`, or
   * the budget runs out. The bounds are true in every case.
   */
  bound(moves: string, window: ScoreBounds, budget: Budget): ScoreBounds;
  /** The best column, if the opening book has this position. */
  bookMove(moves: string): number | undefined;
}

/**
 * The lowest and highest score that a position could have. Scores are for the side to move: 0 is a draw, a win is 22
 * minus the number of discs that the winner plays, and a loss is the negative of that.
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
   * Searches until the position's score is known exactly, or is known to be at most `window.lower` or at least
   * `window.upper`, or the budget runs out. The true score always lies within the returned bounds.
   */
  bound(moves: string, window: ScoreBounds, budget: Budget): ScoreBounds;
  bookMove(moves: string): number | undefined;
}

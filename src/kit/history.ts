import type { PlayerId } from "./text.js";

/** How many finished games a player's history keeps, for each game in each server. */
export const GAMES_IN_HISTORY = 50;

/** A finished game in one player's history. */
export interface PastGame {
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly outcome: "won" | "lost" | "drawn";
  /** The other people who played. Anyone who has since used `/parlour forget` is `SOMEONE`. */
  readonly opponents: readonly PlayerId[];
  /** The id, in the game's `labels`, of a kind of game that is counted apart, such as one against the computer. */
  readonly mode?: string;
  /** The player's rating after the game, if they had one. */
  readonly rating?: number;
  /** The command text that reviews the game. */
  readonly review?: string;
}

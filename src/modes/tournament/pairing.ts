import { z } from "zod";

/** What a game is worth in an arena or a round robin. */
export const POINTS = { won: 2, drawn: 1, lost: 0 };

/** An index into the lobby's entrants. */
export const entrantNumber = z.int().min(0);

/**
 * One game between two entrants. The first of its `sides` moves first, and its `number` is unique within the
 * tournament.
 */
export const pairingSchema = z.object({
  number: z.int().min(0),
  sides: z.tuple([entrantNumber, entrantNumber]),
});

export type Pairing = z.infer<typeof pairingSchema>;
export type Sides = Pairing["sides"];

/** How a game ended. With neither `winner` nor `noResult`, it was a draw. */
export interface Verdict {
  /** An index into the game's `sides`. */
  readonly winner?: 0 | 1;
  /** The game was dropped before it began, was deleted, or ended with no ranking. */
  readonly noResult?: boolean;
  /** The loser ran out of time before both players had moved. */
  readonly noShow?: boolean;
}

export const swapped = ([first, second]: Sides): Sides => [second, first];

export const opponentIn = ([first, second]: Sides, entrant: number): number =>
  entrant === first ? second : first;

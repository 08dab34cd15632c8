import { z } from "zod";

export const entrantNumber = z.int().min(0);

/** One game between two entrants, of whom the first moves first. No two games of a tournament have the same number. */
export const pairingSchema = z.object({
  number: z.int().min(0),
  sides: z.tuple([entrantNumber, entrantNumber]),
});

export type Pairing = z.infer<typeof pairingSchema>;
export type Sides = Pairing["sides"];

export const swapped = ([first, second]: Sides): Sides => [second, first];

export const opponentIn = ([first, second]: Sides, entrant: number): number =>
  entrant === first ? second : first;

import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";

/** More than are shown, so that those who leave make way for the right players. */
const ENTRIES_KEPT = 25;

/** It names only the best few, and counts the rest, so its size does not grow with the server. */
export const tableSchema = z.object({
  /** The lowest figure is the best, and comes first. */
  entries: z.array(z.object({ player: z.string(), figure: z.int() })),
  /** How many players have each figure. */
  counts: z.record(z.string(), z.int()),
});

export type Table = Readonly<z.infer<typeof tableSchema>>;

export const EMPTY_TABLE: Table = { entries: [], counts: {} };

/** The table once a player's figure has changed. Undefined is for one who is not on it. */
export function refigured(table: Table, player: PlayerId, was?: number, is?: number): Table {
  if (was === is) return table;
  const counts = { ...table.counts };
  if (was !== undefined) counts[was] = (counts[was] ?? 0) - 1;
  if (is !== undefined) counts[is] = (counts[is] ?? 0) + 1;
  const others = table.entries.filter((entry) => entry.player !== player);
  const entries = is === undefined ? others : [...others, { player, figure: is }];
  return {
    entries: entries.sort((a, b) => a.figure - b.figure).slice(0, ENTRIES_KEPT),
    counts: Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0)),
  };
}

const countBelow = ({ counts }: Table, limit: number): number =>
  Object.entries(counts).reduce((sum, [figure, count]) => sum + (Number(figure) < limit ? count : 0), 0);

/** Equals share a place. */
export const placeOf = (table: Table, figure: number): number => countBelow(table, figure) + 1;

export const sizeOf = (table: Table): number => countBelow(table, Number.POSITIVE_INFINITY);

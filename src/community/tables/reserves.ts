import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { type Entry, refigured, type Table, unnamedFigures, withEntry } from "./table.js";

// A table lists only its best players. The others are saved in reserve rows, one row for each figure. When a listed
// player leaves or falls back, the best player in reserve takes their place.

/** How many players a table lists. No report shows as many. */
const ENTRIES_KEPT = 25;
/** A reserve row holds at most this many players, so that no row grows with the server. Any others are only counted. */
const LONGEST_RESERVE = 500;

const reserveSchema = z.object({ players: z.array(z.string()), until: z.number() });

/** Where a table is saved. */
export interface TableId {
  /** The key of its row, and the game's name if that row holds several tables. */
  readonly name: string;
  /** When the table and its reserves are deleted. */
  readonly until: number;
}

/** Rewrites the reserve for one figure, and resolves to the players that it held before. */
async function editReserve(
  rows: Rows,
  { name, until }: TableId,
  figure: number,
  edit: (players: PlayerId[]) => PlayerId[],
): Promise<PlayerId[]> {
  const key = keys.reserve(name, figure);
  const before = (await rows.load(key, reserveSchema))?.players ?? [];
  const players = edit(before).slice(0, LONGEST_RESERVE);
  if (players.join() === before.join()) return before;
  if (players.length === 0) rows.delete(key);
  else rows.saveExpiring(key, { players }, until);
  return before;
}

async function takeBestReserve(rows: Rows, id: TableId, table: Table): Promise<Entry | undefined> {
  for (const figure of unnamedFigures(table)) {
    const [player] = await editReserve(rows, id, figure, (players) => players.slice(1));
    if (player !== undefined) return { player, figure };
  }
  return undefined;
}

/**
 * Changes a player's figure from `was` to `is`, updates the reserves, and resolves to the new table for the caller to
 * save. Undefined means that the player has no figure.
 */
export async function updateTable(
  rows: Rows,
  id: TableId,
  before: Table,
  player: PlayerId,
  was?: number,
  is?: number,
): Promise<Table> {
  if (was === is) return before;
  const wasNamed = before.entries.some((entry) => entry.player === player);
  if (was !== undefined && !wasNamed)
    await editReserve(rows, id, was, (players) => players.filter((each) => each !== player));

  const changed = refigured(before, player, was, is);
  const mayHaveLeftVacancy = wasNamed && (is === undefined || is > (was ?? is));
  const promoted = mayHaveLeftVacancy ? await takeBestReserve(rows, id, changed) : undefined;
  const { entries, counts } = promoted ? withEntry(changed, promoted) : changed;

  for (const surplus of entries.slice(ENTRIES_KEPT)) {
    // Players with the same figure are listed in the order that they finished. A player who is pushed off the table
    // finished before those in reserve, and so goes to the front.
    await editReserve(rows, id, surplus.figure, (players) =>
      surplus.player === player ? [...players, player] : [surplus.player, ...players],
    );
  }
  return { entries: entries.slice(0, ENTRIES_KEPT), counts };
}

/** Takes a player out of one reserve row. `/parlour forget` uses it when the player's scores have been lost. */
export async function removeFromReserve(rows: Rows, key: string, player: PlayerId): Promise<void> {
  const saved = await rows.load(key, reserveSchema);
  if (saved) rows.saveExpiring(key, { players: saved.players.filter((id) => id !== player) }, saved.until);
}

import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

// A table ranks a server's players, whether on a game's leaderboard or at the daily puzzles of a day or a week. Each
// player's score is one number, called a figure, and lower is better. The table lists only its best players, and
// counts how many have each figure. Every other player is saved in an overflow row for their figure. So a result
// changes only a few rows however large the server is, and the counts give anyone's exact place.

/** How many players a table lists in its own row. Only a leaderboard's later pages show more. */
const ENTRIES_LISTED = 25;

const entrySchema = z.object({
  player: z.string(),
  figure: z.number(),
  /** The player's number of wins, on a leaderboard. Among equal figures, players with more wins come first. */
  won: z.int().optional(),
});

export const tableSchema = z.object({
  /** The best players, best first. */
  entries: z.array(entrySchema),
  /** How many players have each figure, whether they are in `entries` or not. */
  counts: z.record(z.string(), z.int()),
});

const overflowSchema = z.object({
  entries: z.array(entrySchema.omit({ figure: true })),
  until: z.number().optional(),
});

export type Table = Readonly<z.infer<typeof tableSchema>>;
export type Entry = z.infer<typeof entrySchema>;

/** Where and how to save the players who are too far down a ranking to be listed in its own row. */
export interface Overflow {
  /** The key of the ranking's own row, followed by the game's name if that row holds several rankings. */
  readonly name: string;
  /** When the overflow rows are deleted. Without it they are kept. */
  readonly until?: number;
  /** The most players to save with one score. Any more are counted, but can never be listed. */
  readonly longest?: number;
}

export const EMPTY_TABLE: Table = { entries: [], counts: {} };

const countBelow = ({ counts }: Table, limit: number): number =>
  Object.entries(counts).reduce((sum, [figure, count]) => sum + (Number(figure) < limit ? count : 0), 0);

/** The place that a score earns in a ranking. Players with the same score share a place. */
export const placeOf = (table: Table, figure: number): number => countBelow(table, figure) + 1;

export const sizeOf = (table: Table): number => countBelow(table, Number.POSITIVE_INFINITY);

const sorted = (entries: readonly Entry[]): Entry[] =>
  entries.toSorted((a, b) => a.figure - b.figure || (b.won ?? 0) - (a.won ?? 0));

const countWith = (entries: readonly Entry[], figure: number): number =>
  entries.filter((entry) => entry.figure === figure).length;

const without = <T extends Pick<Entry, "player">>(entries: readonly T[], player: PlayerId): T[] =>
  entries.filter((entry) => entry.player !== player);

/** The scores for which a ranking counts more players than it lists, best first. Only they can have an overflow row. */
const unlistedFigures = ({ entries, counts }: Table): number[] =>
  Object.entries(counts)
    .flatMap(([figure, count]) => (count > countWith(entries, Number(figure)) ? Number(figure) : []))
    .sort((a, b) => a - b);

async function loadOverflow(rows: Rows, { name }: Overflow, figure: number): Promise<Entry[]> {
  const { entries = [] } = (await rows.load(keys.overflow(name, figure), overflowSchema)) ?? {};
  return entries.map(({ player, won }) => ({ player, figure, won }));
}

/** Everyone who is saved with one score, listed players first. */
async function entriesWith(rows: Rows, name: string, table: Table, figure: number): Promise<Entry[]> {
  const listed = table.entries.filter((entry) => entry.figure === figure);
  if (listed.length >= (table.counts[figure] ?? 0)) return listed;
  return [...listed, ...(await loadOverflow(rows, { name }, figure))];
}

/** Up to `length` players of the ranking called `name`, from the index `start`. It loads only the rows that hold them. */
export async function entriesFrom(
  rows: Rows,
  name: string,
  table: Table,
  start: number,
  length: number,
): Promise<Entry[]> {
  const parts: Promise<Entry[]>[] = [];
  let above = 0;
  for (const [figure, count] of Object.entries(table.counts).sort(([a], [b]) => Number(a) - Number(b))) {
    const [from, to] = [Math.max(0, start - above), start + length - above];
    if (from < count && to > 0)
      parts.push(entriesWith(rows, name, table, Number(figure)).then((tied) => tied.slice(from, to)));
    above += count;
  }
  return (await Promise.all(parts)).flat();
}

/** Everyone who is saved with one score in the ranking called `name`, whether they are listed or not. */
export async function playersWith(
  rows: Rows,
  name: string,
  table: Table,
  figure: number,
): Promise<PlayerId[]> {
  return (await entriesWith(rows, name, table, figure)).map(({ player }) => player);
}

function saveOverflowRow(rows: Rows, key: string, { entries, until }: z.infer<typeof overflowSchema>): void {
  if (entries.length === 0) rows.delete(key);
  else rows.saveUntil(key, { entries: entries.map(({ player, won }) => ({ player, won })), until }, until);
}

/** Rewrites the row of unlisted players who have one score, and resolves to the entries that it had before. */
async function editOverflow(
  rows: Rows,
  overflow: Overflow,
  figure: number,
  edit: (entries: Entry[]) => Entry[],
): Promise<Entry[]> {
  const before = await loadOverflow(rows, overflow, figure);
  const entries = sorted(edit(before)).slice(0, overflow.longest);
  if (entries.length !== before.length || entries.some((entry, index) => entry !== before[index]))
    saveOverflowRow(rows, keys.overflow(overflow.name, figure), { entries, until: overflow.until });
  return before;
}

/** Takes a player off a ranking. `was` is their score, which is needed to find them if they are not listed. */
async function remove(
  rows: Rows,
  overflow: Overflow,
  table: Table,
  player: PlayerId,
  was: number | undefined,
): Promise<Table> {
  const listed = table.entries.find((entry) => entry.player === player);
  const figure = listed?.figure ?? was;
  if (figure === undefined) return table;
  const entries = without(table.entries, player);
  const unlisted = listed ? [] : await editOverflow(rows, overflow, figure, (all) => without(all, player));
  const { [figure]: before = 0, ...others } = table.counts;
  // Version 2.0 did not count a leaderboard's unlisted players, so the count must not fall below those who remain.
  const count = Math.max(before - 1, countWith(entries, figure) + without(unlisted, player).length);
  return { entries, counts: count > 0 ? { ...others, [figure]: count } : others };
}

/** Moves the best unlisted player into a ranking's list, if the list has room or ends with a worse score. */
async function promote(rows: Rows, overflow: Overflow, table: Table): Promise<Table> {
  const toBeat = table.entries[ENTRIES_LISTED - 1]?.figure ?? Number.POSITIVE_INFINITY;
  for (const figure of unlistedFigures(table).filter((each) => each < toBeat)) {
    const [best] = await editOverflow(rows, overflow, figure, (entries) => entries.slice(1));
    if (best) return { ...table, entries: sorted([...table.entries, best]) };
  }
  return table;
}

const withEntry = ({ entries, counts }: Table, entry: Entry): Table => ({
  entries: sorted([...entries, entry]),
  counts: { ...counts, [entry.figure]: (counts[entry.figure] ?? 0) + 1 },
});

/**
 * Replaces a player's score `was` with a new entry, or only removes it if there is no entry. It saves the overflow
 * rows, and resolves to the new ranking for the caller to save.
 */
export async function updateTable(
  rows: Rows,
  overflow: Overflow,
  before: Table,
  player: PlayerId,
  was: number | undefined,
  entry?: Entry,
): Promise<Table> {
  const others = await remove(rows, overflow, before, player, was);
  const changed = entry ? withEntry(others, entry) : others;
  const wasListed = others.entries.length < before.entries.length;
  const { entries, counts } = wasListed ? await promote(rows, overflow, changed) : changed;
  for (const surplus of entries.slice(ENTRIES_LISTED).reverse()) {
    // Players who tie are in the order that they reached the score, so one who is pushed off the list goes first.
    await editOverflow(rows, overflow, surplus.figure, (waiting) =>
      surplus === entry ? [...waiting, surplus] : [surplus, ...waiting],
    );
  }
  return { entries: entries.slice(0, ENTRIES_LISTED), counts };
}

/** Takes a player off a ranking without knowing their score, by searching all its overflow rows. */
export async function withoutPlayer(
  rows: Rows,
  overflow: Overflow,
  table: Table,
  player: PlayerId,
): Promise<Table> {
  const isPlayer = (entry: Entry): boolean => entry.player === player;
  const figures = table.entries.some(isPlayer) ? [] : unlistedFigures(table);
  const unlisted = await Promise.all(figures.map((figure) => loadOverflow(rows, overflow, figure)));
  return updateTable(rows, overflow, table, player, unlisted.flat().find(isPlayer)?.figure);
}

/** Deletes a ranking's overflow rows, and returns an empty ranking for the caller to save. */
export function clearTable(rows: Rows, { name }: Overflow, table: Table): Table {
  for (const figure of unlistedFigures(table)) rows.delete(keys.overflow(name, figure));
  return EMPTY_TABLE;
}

/** Takes a player out of one overflow row. `/parlour forget` uses it when the ranking's own row has been lost. */
export async function removeFromOverflow(rows: Rows, key: string, player: PlayerId): Promise<void> {
  const saved = await rows.load(key, overflowSchema);
  if (saved) saveOverflowRow(rows, key, { ...saved, entries: without(saved.entries, player) });
}

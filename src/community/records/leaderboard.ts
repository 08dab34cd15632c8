import type { PlayerId } from "../../kit/text.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { type Entry, topSchema } from "./formats.js";

// The best 50 players are in one row, and every other player is in an overflow row for their score. So a result
// touches only a few rows however large the server is, and a vacancy is filled from the best overflow row.

const LEADERS_KEPT = 50;
/** This is larger than any rating, so that players with a provisional rating come after all the others. */
const PROVISIONAL = 1_000_000;

/** Each game has its own leaderboard in each server. */
export interface LeaderboardId {
  readonly server: string;
  readonly game: string;
}

export interface Leaderboard {
  /** The leading players, best first. */
  entries: Entry[];
  /** How many players are in the overflow row for each figure. */
  readonly others: Record<string, number>;
}

/** An entry's rank as one number, called its figure. Lower is better. */
const figureOf = ({ score, provisional }: Entry): number => (provisional ? PROVISIONAL : 0) - score;

/** Among equal scores, players with more wins are listed first. */
const sorted = (entries: readonly Entry[]): Entry[] =>
  entries.toSorted((a, b) => figureOf(a) - figureOf(b) || b.won - a.won);

const overflowKey = ({ server, game }: LeaderboardId, figure: number): string =>
  keys.top(server, `${game}:${figure}`);

const figuresIn = ({ others }: Leaderboard): number[] => Object.keys(others).map(Number);

export async function loadLeaderboard(rows: Rows, { server, game }: LeaderboardId): Promise<Leaderboard> {
  const { entries = [], others = {} } = (await rows.load(keys.top(server, game), topSchema)) ?? {};
  return { entries, others };
}

/** The place that an entry has on the leaderboard. Equal scores share a place. */
export function placeOn({ entries, others }: Leaderboard, entry: Entry): number {
  const figure = figureOf(entry);
  const ahead = entries.filter((each) => figureOf(each) < figure).length;
  return Object.entries(others).reduce(
    (place, [theirs, count]) => place + (Number(theirs) < figure ? count : 0),
    ahead + 1,
  );
}

/** Rewrites one overflow row, and its count in `board`. It resolves to the entries that the row had before. */
async function editOverflow(
  rows: Rows,
  id: LeaderboardId,
  board: Leaderboard,
  figure: number,
  edit: (entries: Entry[]) => Entry[],
): Promise<Entry[]> {
  const key = overflowKey(id, figure);
  const before = (await rows.load(key, topSchema))?.entries ?? [];
  const entries = sorted(edit(before));
  if (entries.length === 0) {
    rows.delete(key);
    delete board.others[figure];
  } else if (entries.length !== before.length) {
    rows.save(key, { entries });
    board.others[figure] = entries.length;
  }
  return before;
}

/** Takes a player off the leaderboard, puts any new entry on, and keeps the best 50 in the first row. */
async function replace(
  rows: Rows,
  id: LeaderboardId,
  player: PlayerId,
  figuresToSearch: (board: Leaderboard) => number[],
  entry?: Entry,
): Promise<void> {
  const board = await loadLeaderboard(rows, id);
  const isOther = (each: Entry): boolean => each.player !== player;
  const figures = board.entries.every(isOther) ? figuresToSearch(board) : [];
  await Promise.all(
    figures.map((figure) => editOverflow(rows, id, board, figure, (entries) => entries.filter(isOther))),
  );
  board.entries = sorted([...board.entries.filter(isOther), ...(entry ? [entry] : [])]);

  const bestOutside = Math.min(...figuresIn(board));
  const last = board.entries[LEADERS_KEPT - 1];
  if (bestOutside < (last ? figureOf(last) : Number.POSITIVE_INFINITY)) {
    const waiting = await editOverflow(rows, id, board, bestOutside, (entries) => entries.slice(1));
    board.entries = sorted([...board.entries, ...waiting.slice(0, 1)]);
  }
  for (const surplus of board.entries.splice(LEADERS_KEPT))
    await editOverflow(rows, id, board, figureOf(surplus), (entries) => [...entries, surplus]);

  if (board.entries.length === 0) rows.delete(keys.top(id.server, id.game));
  else rows.save(keys.top(id.server, id.game), board);
}

/** Gives a player a new entry in place of the one that they had before, if any. */
export function enter(rows: Rows, id: LeaderboardId, before: Entry | undefined, entry: Entry): Promise<void> {
  const figures = (board: Leaderboard): number[] =>
    before && figureOf(before) in board.others ? [figureOf(before)] : [];
  return replace(rows, id, entry.player, figures, entry);
}

/** Searches every overflow row, so that the player is found even if their own record has been lost. */
export const withdraw = (rows: Rows, id: LeaderboardId, player: PlayerId): Promise<void> =>
  replace(rows, id, player, figuresIn);

export async function clearLeaderboard(rows: Rows, id: LeaderboardId): Promise<void> {
  for (const figure of figuresIn(await loadLeaderboard(rows, id))) rows.delete(overflowKey(id, figure));
  rows.delete(keys.top(id.server, id.game));
}

/** Takes a player out of one row. `/parlour forget` uses it for an overflow row whose leaders' row has been lost. */
export async function removeFromRow(rows: Rows, key: string, player: PlayerId): Promise<void> {
  const saved = await rows.load(key, topSchema);
  if (saved) rows.save(key, { ...saved, entries: saved.entries.filter((entry) => entry.player !== player) });
}

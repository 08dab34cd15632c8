import { z } from "zod";
import { keys, withBoard } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { clearedAt, isDaily, isLive, isShared, type Session, savedSchema } from "./session.js";

const MOST_FINISHED = 200;

/**
 * A listing is an index row: the ids of one kind of game in one channel, oldest first. It changes only when a game
 * starts, ends or is deleted, so moves in different games never conflict over it.
 */
const listingSchema = z.object({
  ids: z.array(z.string()),
  /** When `sortListing` last sorted the ids by the time of each game's last move. */
  sortedAt: z.number().optional(),
  /** Set if every listed game is finished: the time at which clean-up deletes the last of them, and this row. */
  until: z.number().optional(),
});

type Listing = z.infer<typeof listingSchema>;

export const listings = {
  /** The index of a game that the whole channel plays together. It holds one id, which stays after the game ends. */
  shared: (game: string): string => `shared:${game}`,
  scheduled: (game: string): string => `scheduled:${game}`,
  matches: (game: string): string => `matches:${game}`,
  solo: "solo",
  finished: "finished",
};

/** The names of the channel's index rows (listings) that should hold this game's id. */
export function listingsOf(session: Session): string[] {
  if (isDaily(session)) return [];
  if (session.standing.scheduled)
    return [isLive(session) ? listings.scheduled(session.game) : listings.finished];
  const shared = isShared(session) ? [listings.shared(session.game)] : [];
  if (!isLive(session)) return [...shared, listings.finished];
  if (isShared(session)) return shared;
  return [session.standing.match ? listings.matches(session.game) : listings.solo];
}

export async function loadListing(rows: Rows, channel: string, name: string): Promise<Listing> {
  return (await rows.load(keys.listing(channel, name), listingSchema)) ?? { ids: [] };
}

/** The storage keys of the games in one of a channel's index rows, oldest first. */
export const listedKeys = async (rows: Rows, channel: string, name: string): Promise<string[]> =>
  (await loadListing(rows, channel, name)).ids.map((id) => keys.session(channel, id));

/** The ids in one of a channel's index rows. They are read outside the transaction, so they cause no conflict. */
export const peekListedIds = async (rows: Rows, channel: string, name: string): Promise<string[]> =>
  (await rows.peek(keys.listing(channel, name), listingSchema))?.ids ?? [];

/** The index rows of the games of one kind that the whole channel shares, including the scheduled ones. */
export const sharedListings = (game: string): string[] => [listings.shared(game), listings.scheduled(game)];

export async function sharedKeys(rows: Rows, channel: string, game: string): Promise<string[]> {
  return (await Promise.all(sharedListings(game).map((name) => listedKeys(rows, channel, name)))).flat();
}

function saveListing(rows: Rows, key: string, listing: Listing): void {
  if (listing.ids.length === 0) rows.delete(key);
  else rows.saveUntil(key, listing, listing.until);
}

async function add(rows: Rows, session: Session, name: string): Promise<void> {
  const { channel, id, game } = session;
  const listing = await loadListing(rows, channel, name);
  const ids = name === listings.shared(game) ? [id] : [...listing.ids, id];
  if (name === listings.finished) {
    for (const oldest of ids.splice(0, ids.length - MOST_FINISHED))
      for (const row of withBoard(keys.session(channel, oldest))) rows.delete(row);
  }
  const until = isLive(session) ? undefined : Math.max(listing.until ?? 0, clearedAt(session));
  saveListing(rows, keys.listing(channel, name), { ...listing, ids, until });
}

async function drop(rows: Rows, { channel, id }: Session, name: string): Promise<void> {
  const listing = await loadListing(rows, channel, name);
  saveListing(rows, keys.listing(channel, name), {
    ...listing,
    ids: listing.ids.filter((each) => each !== id),
  });
}

/** Updates the channel's index rows when a game is created (no `before`), changed or deleted (no `after`). */
export async function relist(
  rows: Rows,
  before: Session | undefined,
  after: Session | undefined,
): Promise<void> {
  const [was, is] = [before ? listingsOf(before) : [], after ? listingsOf(after) : []];
  if (was.join() === is.join()) return;
  await Promise.all([
    ...(before ? was.filter((name) => !is.includes(name)).map((name) => drop(rows, before, name)) : []),
    ...(after ? is.map((name) => add(rows, after, name)) : []),
  ]);
}

/**
 * Sorts one of a channel's index rows so that the longest idle game is first, drops deleted games, and returns the ids.
 */
export async function sortListing(rows: Rows, channel: string, name: string): Promise<string[]> {
  const listing = await loadListing(rows, channel, name);
  const found = await Promise.all(listing.ids.map((id) => rows.peek(keys.session(channel, id), savedSchema)));
  const ids = found
    .flatMap((saved) => saved ?? [])
    .sort((a, b) => a.touched - b.touched)
    .map(({ id }) => id);
  saveListing(rows, keys.listing(channel, name), { ids, sortedAt: rows.now });
  return ids;
}

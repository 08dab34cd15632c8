import type { PlayerId } from "../../kit/text.js";
import { DAY, HOUR } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { isBanned, loadSettings } from "../settings.js";
import { type GameRecord, type Member, memberSchema } from "./formats.js";

/** A player who has not played in a server for this many days of running time is left off its leaderboards. */
export const DAYS_LISTED = 60;

export type Records = Readonly<Record<string, GameRecord>>;

/** When a player who plays now will count as away. It is rounded up to the hour, so that few moves have to save it. */
export const listingEnds = ({ now }: Rows): number => Math.ceil(now / HOUR) * HOUR + DAYS_LISTED * DAY;

export const loadMemberRow = (rows: Rows, server: string, player: PlayerId): Promise<Member | undefined> =>
  rows.load(keys.member(server, player), memberSchema);

/** Saves the row, and schedules the clean-up for when the player will count as away. */
export function saveMemberRow(rows: Rows, server: string, player: PlayerId, member: Member): void {
  const { away, listedUntil = listingEnds(rows) } = member;
  rows.saveUntil(keys.member(server, player), { ...member, listedUntil }, away ? undefined : listedUntil);
}

/** A player's records in one server, by game. Records from earlier seasons are left out. */
export async function loadMember(rows: Rows, server: string, player: PlayerId): Promise<Records> {
  const [member, { seasons }] = await Promise.all([
    loadMemberRow(rows, server, player),
    loadSettings(rows, server),
  ]);
  // A record's season is later than the server's only if the settings row was lost. The record is then kept.
  const isCurrent = (game: string): boolean => (member?.seasons?.[game] ?? 0) >= (seasons[game] ?? 0);
  return Object.fromEntries(Object.entries(member?.games ?? {}).filter(([game]) => isCurrent(game)));
}

export async function saveMember(
  rows: Rows,
  server: string,
  player: PlayerId,
  games: Records,
): Promise<void> {
  const [member, settings] = await Promise.all([
    loadMemberRow(rows, server, player),
    loadSettings(rows, server),
  ]);
  const seasons = { ...member?.seasons, ...settings.seasons };
  if (Object.keys(games).length === 0) rows.delete(keys.member(server, player));
  else saveMemberRow(rows, server, player, { ...member, games, seasons });
}

/** Whether the player belongs on the server's leaderboards, being neither banned nor away. */
export async function isListed(rows: Rows, server: string, player: PlayerId): Promise<boolean> {
  const [member, settings] = await Promise.all([
    loadMemberRow(rows, server, player),
    loadSettings(rows, server),
  ]);
  return !member?.away && !isBanned(settings, player);
}

import { hash } from "node:crypto";
import type { PlayerId } from "../kit/text.js";

/** Builds the key of each kind of row. A key begins with its kind, which decides how an old row is migrated. */
export const keys = {
  session: (channel: string, id: string): string => `session:${channel}:${id}`,
  /** A daily puzzle in progress is saved under its player, because it follows them from channel to channel. */
  daily: (player: PlayerId, id: string): string => `daily:${player}:${id}`,
  /** The Discord messages that show a game. `session` is the key of the game's own row. */
  board: (session: string): string => `board:${session}`,
  /** Exists while a race or a tournament needs updating, because one of its games has changed or is waiting to start. */
  news: (contest: string): string => `news:${contest}`,
  listing: (channel: string, name: string): string => `listing:${channel}:${name}`,
  player: (player: PlayerId): string => `player:${player}`,
  /** The challenges that a player has recently sent or received. */
  invitations: (player: PlayerId): string => `invitations:${player}`,
  server: (server: string): string => `server:${server}`,
  member: (server: string, player: PlayerId): string => `member:${server}:${player}`,
  /** A player's latest display name in a server. */
  name: (server: string, player: PlayerId): string => `name:${server}:${player}`,
  /** A player's latest finished games in a server. */
  history: (server: string, player: PlayerId): string => `history:${server}:${player}`,
  /** Says which player a random alias in a server's histories stands for. */
  alias: (server: string, alias: string): string => `alias:${server}:${alias}`,
  top: (server: string, game: string): string => `top:${server}:${game}`,
  /** A player's recent scores at daily puzzles. With `server`, the row holds those that this server has counted. */
  scores: (player: PlayerId, server?: string): string => `scores:${player}${server ? `:${server}` : ""}`,
  day: (server: string, day: number): string => `day:${server}:${day}`,
  week: (server: string, monday: number): string => `week:${server}:${monday}`,
  /** The players with one score who are too far down a leaderboard or a daily ranking to be listed in its own row. */
  overflow: (table: string, figure: number): string => `overflow:${table}:${figure}`,
  /** A player's finished dailies, until all their servers have counted them. */
  pending: (player: PlayerId): string => `pending:${player}`,
  streak: (server: string): string => `streak:${server}`,
  digest: (server: string): string => `digest:${server}`,
  /** An anonymous record that someone began a daily before they used `/parlour forget`. */
  attempted: (hash: string): string => `attempted:${hash}`,
  /** An anonymous record that someone has recently used `/parlour forget`. */
  forgotten: (hash: string): string => `forgotten:${hash}`,
  /** Records that a request has been answered, in case Discord also sends it to another process. */
  answered: (request: string): string => `answered:${request}`,
  /** The earliest time at which any process may next post a message that nobody asked for. */
  pace: (): string => "pace",
  /** The heartbeats of the running Parlour processes, and their shared clock, which stops while none is running. */
  leases: (): string => "leases",
  /** Saved in the current format once `host/sessions/upgrade.ts` has migrated the rows of earlier releases. */
  format: (): string => "format",
  /** Exists from the start of a copy into this store until the copy has been verified. */
  copying: (): string => "copying",
  /** In a host's Keyv, the writes of a commit that is under way. */
  journal: (number: number): string => `journal:${number}`,
  /** Written and deleted at once, to check that the store accepts writes. */
  probe: (id: string): string => `probe:${id}`,
};

/**
 * A hash that is short enough for dozens of Discord accounts to share each value, so that it identifies nobody. Two
 * players of one bot will still seldom share one.
 */
export const anonymousHash = (text: string): string => hash("sha256", text).slice(0, 6);

/** The key of a game's row, and the key of the row that lists the Discord messages which show that game. */
export const withBoard = (session: string): string[] => [session, keys.board(session)];

export function partsOf(key: string): readonly [kind: string, ...ids: string[]] {
  const [kind = "", ...ids] = key.split(":");
  return [kind, ...ids];
}

/**
 * The queues in which a row can be scheduled for processing at a given time. Each front end (Discord or the terminal)
 * also has a queue, named after it, for its games' deadlines.
 */
export const queues = {
  cleanup: "cleanup",
  digests: "digests",
  results: "results",
  /**
   * This queue is never processed. It lists the corrupt rows, so that they can be found without a scan of the store.
   */
  unreadable: "unreadable",
};

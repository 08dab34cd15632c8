import { hash } from "node:crypto";
import type { PlayerId } from "../kit/text.js";

/** Every key begins with the kind of its row. */
export const keys = {
  session: (channel: string, id: string): string => `session:${channel}:${id}`,
  /** The session of a daily, which is its player's and no channel's. */
  daily: (player: PlayerId, id: string): string => `daily:${player}:${id}`,
  /** Where the live board is of the session with that key. */
  board: (session: string): string => `board:${session}`,
  /** Present while the contest with that key has news to hear or bouts to start. */
  news: (contest: string): string => `news:${contest}`,
  listing: (channel: string, name: string): string => `listing:${channel}:${name}`,
  player: (player: PlayerId): string => `player:${player}`,
  /** The challenges that a player has recently sent or received. */
  invitations: (player: PlayerId): string => `invitations:${player}`,
  server: (server: string): string => `server:${server}`,
  member: (server: string, player: PlayerId): string => `member:${server}:${player}`,
  top: (server: string, game: string): string => `top:${server}:${game}`,
  /** A player's latest daily results: their own, or those that count in one server. */
  scores: (player: PlayerId, server?: string): string => `scores:${player}${server ? `:${server}` : ""}`,
  day: (server: string, day: number): string => `day:${server}:${day}`,
  week: (server: string, monday: number): string => `week:${server}:${monday}`,
  /** The players with one figure whom a table counts but does not name. */
  reserve: (table: string, figure: number): string => `reserve:${table}:${figure}`,
  /** A player's finished dailies, until all their servers have counted them. */
  pending: (player: PlayerId): string => `pending:${player}`,
  streak: (server: string): string => `streak:${server}`,
  digest: (server: string): string => `digest:${server}`,
  /** A daily that someone began before they asked to be forgotten. */
  attempted: (hash: string): string => `attempted:${hash}`,
  /** Someone has lately asked to be forgotten. */
  forgotten: (hash: string): string => `forgotten:${hash}`,
  /** A request that has been answered, and that another process may yet be sent. */
  answered: (request: string): string => `answered:${request}`,
  /** When any process may next post unprompted. */
  pace: (): string => "pace",
  /** The leases of the running processes, and the running time. */
  leases: (): string => "leases",
  /** Present once no row needs more than reading to bring it up to date. */
  format: (): string => "format",
  /** Present from the start of a copy into this store until it has been verified. */
  copying: (): string => "copying",
  /** In a host's Keyv, the writes of a commit that is under way. */
  journal: (number: number): string => `journal:${number}`,
  /** Written and deleted at once, to check that the store accepts writes. */
  probe: (id: string): string => `probe:${id}`,
};

/** Short enough that dozens of Discord's accounts share each hash, and long enough that two players here seldom do. */
export const anonymousHash = (text: string): string => hash("sha256", text).slice(0, 6);

/** A session's key, and that of its board. */
export const withBoard = (session: string): string[] => [session, keys.board(session)];

/** A key's kind, and the ids that follow it. */
export function partsOf(key: string): readonly [kind: string, ...ids: string[]] {
  const [kind = "", ...ids] = key.split(":");
  return [kind, ...ids];
}

/** The queues of the due index, besides each front end's own for its deadlines. */
export const queues = {
  cleanup: "cleanup",
  digests: "digests",
  results: "results",
  /** Nothing falls due here. It is how set-aside rows are found without a scan. */
  unreadable: "unreadable",
};

import type { PlayerId } from "../../kit/text.js";
import type { Outage } from "../../kit/time.js";
import type { BoardMessages, Copy } from "./board-messages.js";
import type { Post, Reply, StampedPost } from "./post.js";
import type { Location, Request } from "./request.js";

/** The messages that showed a deleted session. They lose their buttons, and show `becomes` if it is given. */
export interface AbandonedBoard {
  readonly copies: readonly Copy[];
  readonly becomes?: Post;
}

/** The functions that the host calls on a front end, which is Discord or the terminal. */
export interface FrontEnd {
  /** Both front ends may use one store. Each has its own queue of deadlines, named by this value. */
  readonly kind: "discord" | "terminal";
  /**
   * Whether this process receives that channel's interactions. With several shards, another process may receive them.
   */
  serves(location: Location): boolean;
  /**
   * The process uptime since which that channel's players have been able to reach the bot. Infinity during an outage.
   */
  reachableSince(location: Location): number;
  /** Past periods, in process uptime, in which that channel's players could not reach the bot. */
  outages?(location: Location): readonly Outage[];
  /**
   * Sends a session's post that is not a reply to a request. Resolves to whether it was delivered, and never rejects.
   */
  announce(location: Location, post: StampedPost): Promise<boolean>;
  /**
   * Sends a message that belongs to no session, such as the digest. Discord drops a quick retry that has the same
   * `nonce` (25 digits at most). A later retry passes `triedAt`, and is sent only if the channel's history shows that
   * the earlier tries failed. Resolves to "refused" if the channel is deleted or closed to the bot. Never rejects.
   */
  readonly post?: (
    location: Location,
    post: Post,
    nonce: string,
    triedAt?: number,
  ) => Promise<"done" | "refused" | "failed">;
  /** Removes the buttons from the board of a deleted session, given the session's id. Never rejects. */
  abandon?(session: string, board: AbandonedBoard): Promise<void>;
}

/** The messages that show each session, by the session's key. These methods reject if the store fails. */
export interface SavedBoards {
  read(key: string): Promise<BoardMessages>;
  /**
   * Saves what `change` returns, unless that is its argument. `change` may be retried. It is also given the channel that
   * the session is now in, which for a daily is the one where its player last opened it.
   */
  update(
    key: string,
    change: (messages: BoardMessages, channel: string | undefined) => BoardMessages,
  ): Promise<{ readonly before: BoardMessages; readonly after: BoardMessages }>;
  /** The session's main board, if the session has moved on from that revision. */
  since(key: string, revision: number): Promise<StampedPost | "same" | "gone">;
}

/** The functions that a front end calls on the host. */
export interface Host {
  readonly boards: SavedBoards;
  /** Migrates a store that is in an older format. Call this before any other method. */
  upgrade(): Promise<void>;
  /** Starts the schedulers that run deadlines, digests and clean-up. */
  start(): void;
  /** Saves any move, then resolves to the reply, or to `undefined` for a duplicate request. Never rejects. */
  handle(request: Request): Promise<Reply | undefined>;
  /** Tells the host that Discord accepted this reply. A turn clock starts only after that. */
  shown(post: Post): void;
  /** Autocomplete: full command lines that complete the request's line. Writes nothing, and never rejects. */
  suggest(request: Request): Promise<readonly string[]>;
  /** Resolves once every running request and all background work that is due have finished. */
  idle(): Promise<void>;
  /** Like `idle`, but also waits for the end of any `blocking` wait in the player's games in that channel. */
  settled(location: Location, player: PlayerId): Promise<void>;
  /** Resolves once this process has added its finished dailies to their servers' tables. Never rejects. */
  counted(): Promise<void>;
  /** The name of the player's most recently played saved game in that channel, if any. Never rejects. */
  lastPlayed(location: Location, player: PlayerId): Promise<string | undefined>;
  /** Waits for running work, then stops the schedulers and worker threads. The caller closes the store. */
  stop(): Promise<void>;
}

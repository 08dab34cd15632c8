import type { PlayerId } from "../../kit/text.js";
import type { Outage } from "../../kit/time.js";
import type { BoardMessages, Copy } from "./board-messages.js";
import type { Post, PrivateBoard, Reply, StampedPost } from "./post.js";
import type { Location, Request } from "./request.js";

/** The Discord messages of a deleted game. Their buttons are removed, and `becomes`, if given, replaces their text. */
export interface AbandonedBoard {
  readonly copies: readonly Copy[];
  readonly becomes?: Post;
}

/** Whether a post was delivered. "by ping" means that the player to move was pinged to open their board. */
export type Delivered = boolean | "by ping";

/** The functions that the host calls on a front end, which is Discord or the terminal. */
export interface FrontEnd {
  /**
   * The name of this front end's queue of deadlines. The bot and the terminal may share a store, so each has its own.
   */
  readonly kind: "discord" | "terminal";
  /**
   * Whether this process receives that channel's interactions. With several shards, another process may receive them.
   */
  serves(location: Location): boolean;
  /** The process uptime at which the channel's current connection to the bot began, or Infinity during an outage. */
  reachableSince(location: Location): number;
  /** Past periods, in process uptime, in which that channel's players could not reach the bot. */
  outages?(location: Location): readonly Outage[];
  /**
   * Sends a game update that answers no interaction, such as the computer's move. Resolves to whether it was delivered,
   * and never rejects.
   */
  announce(location: Location, post: StampedPost): Promise<Delivered>;
  /**
   * Sends a message that belongs to no game, such as the morning digest of results. Discord drops a quick retry that
   * has the same `nonce` (25 digits at most). A later retry passes `triedAt`, and is sent only if the channel's history
   * shows that the earlier tries failed. Resolves to "refused" if the channel is deleted or closed to the bot. Never
   * rejects.
   */
  readonly post?: (
    location: Location,
    post: Post,
    nonce: string,
    triedAt?: number,
  ) => Promise<"done" | "refused" | "failed">;
  /** Removes the buttons from the messages of a deleted game. `session` is that game's id. Never rejects. */
  abandon?(session: string, board: AbandonedBoard): Promise<void>;
}

/** Stores which Discord messages show each game. `key` is the game's storage key. Methods reject if the store fails. */
export interface SavedBoards {
  read(key: string): Promise<BoardMessages>;
  /**
   * Saves what `change` returns, unless it returns its argument. `change` may be retried. It is also given the game's
   * current channel, which can change because a daily puzzle follows its player between channels.
   */
  update(
    key: string,
    change: (messages: BoardMessages, channel: string | undefined) => BoardMessages,
  ): Promise<{ readonly before: BoardMessages; readonly after: BoardMessages }>;
  /**
   * Draws the game's current board if a move has been made since `revision`. "gone" means that the game was deleted.
   */
  since(key: string, revision: number): Promise<StampedPost | "same" | "gone">;
  /** Draws the game that belongs on a player's own board in the tournament with that key, if they are in one. */
  currentGame(key: string, player: PlayerId): Promise<PrivateBoard | undefined>;
}

/** The functions that a front end calls on the host. */
export interface Host {
  /** Turns an SVG into a PNG, in a worker thread. */
  draw(svg: string): Promise<Uint8Array>;
  readonly boards: SavedBoards;
  /** Migrates a store that is in an older format. Call this before any other method. */
  upgrade(): Promise<void>;
  start(): void;
  /** Saves any move, then resolves to the reply, or to `undefined` for a duplicate request. Never rejects. */
  handle(request: Request): Promise<Reply | undefined>;
  /** Tells the host that Discord accepted this reply, so that the next player's time limit can start to run. */
  shown(post: Post, byPing?: boolean): void;
  /** Autocomplete: full command lines that complete the request's line. Writes nothing, and never rejects. */
  suggest(request: Request): Promise<readonly string[]>;
  /** Resolves once every running request and all background work that is due have finished. */
  idle(): Promise<void>;
  /** Like `idle`, but also waits until none of the player's games in that channel is making them wait (`blocking`). */
  settled(location: Location, player: PlayerId): Promise<void>;
  /** Resolves once the daily puzzles finished in this process are on their servers' leaderboards. Never rejects. */
  counted(): Promise<void>;
  /** The name of the player's most recently played saved game in that channel, if any. Never rejects. */
  lastPlayed(location: Location, player: PlayerId): Promise<string | undefined>;
  /** Waits for running work, then stops the schedulers and worker threads. The caller closes the store. */
  stop(): Promise<void>;
}

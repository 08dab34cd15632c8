import type { PlayerId } from "../../kit/text.js";
import type { Outage } from "../../kit/time.js";
import type { Copy, LiveBoard } from "./board-messages.js";
import type { Post, Reply, StampedPost } from "./post.js";
import type { Location, Request } from "./request.js";

/** The board of a session that has gone, and the post to replace it with if it is not only to lose its buttons. */
export type AbandonedBoard = Copy & { readonly becomes?: Post };

/** What the host needs of a front end. */
export interface FrontEnd {
  /** The two may share a store, and neither takes the other's deadlines. */
  readonly kind: "discord" | "terminal";
  /** Whether this process is the one that hears from there. */
  serves(location: Location): boolean;
  /** The uptime since which players there have been able to reach this process. Infinity while they cannot. */
  reachableSince(location: Location): number;
  /** The stretches of uptime, now over, in which they could not. */
  outages?(location: Location): readonly Outage[];
  /** Speaks unprompted, and resolves to whether the post got through. It never rejects. */
  announce(location: Location, post: StampedPost): Promise<boolean>;
  /**
   * Writes to a channel about no session. A repeat with the same `nonce`, of 25 digits at most, is dropped if it comes
   * soon. A later repeat gives `triedAt`, and is dropped unless the channel shows that the earlier tries failed.
   * It is "refused" if the channel has gone or is closed to the bot, and never rejects.
   */
  readonly post?: (
    location: Location,
    post: Post,
    nonce: string,
    triedAt?: number,
  ) => Promise<"done" | "refused" | "failed">;
  /** Takes the buttons off the live board of the session with that id, which has gone. It never rejects. */
  abandon?(session: string, board: AbandonedBoard): Promise<void>;
}

/** Where each live board is, by its session's key. These reject if the store fails. */
export interface SavedBoards {
  read(key: string): Promise<LiveBoard | undefined>;
  /** Resolves to what was there before. `change` may run again, and writes nothing by giving that back. */
  update(
    key: string,
    change: (board: LiveBoard | undefined) => LiveBoard | undefined,
  ): Promise<LiveBoard | undefined>;
  /** The session's board, if it has moved on from that revision. */
  since(key: string, revision: number): Promise<StampedPost | "same" | "gone">;
}

/** What a front end needs of the host. */
export interface Host {
  readonly boards: SavedBoards;
  /** Brings a store of an older format up to date. It comes before anything else. */
  upgrade(): Promise<void>;
  /** From now on, sees to whatever falls due. */
  start(): void;
  /** Resolves once any move is saved, to nothing for a request seen before. It never rejects. */
  handle(request: Request): Promise<Reply | undefined>;
  /** Discord has accepted this reply. A turn clock starts only then. */
  shown(post: Post): void;
  /** Whole lines that the request's line could become. It writes nothing and never rejects. */
  suggest(request: Request): Promise<readonly string[]>;
  /** Resolves once all that is due or under way is done. */
  idle(): Promise<void>;
  /** Resolves once all that is due is done, and no game of the player's there is keeping them waiting. */
  settled(location: Location, player: PlayerId): Promise<void>;
  /** Resolves once the dailies that this process is counting have reached their tables. It never rejects. */
  counted(): Promise<void>;
  /** The name of the game that the player last moved in there, if it is still saved. It never rejects. */
  lastPlayed(location: Location, player: PlayerId): Promise<string | undefined>;
  /** Finishes what it has begun. It leaves the store open. */
  stop(): Promise<void>;
}

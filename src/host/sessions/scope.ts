import type { SomeGameCommand } from "../../commands/command.js";
import type { Result } from "../../kit/activity.js";
import type { PlayerId } from "../../kit/text.js";
import type { Rows } from "../../storage/rows.js";
import type { AbandonedBoard } from "../api/front-end.js";
import type { StampedPost } from "../api/post.js";
import type { Location } from "../api/request.js";
import type { Session } from "./session.js";

/** Something to say unprompted, and a command to step if it gets through. */
export interface Announcement {
  readonly session: Session;
  readonly post: StampedPost;
}

/** A game that has ended with a result. */
export interface Ending extends Location {
  readonly game: string;
  readonly players: readonly { readonly id: PlayerId; readonly outcome: Result["outcome"] }[];
}

/** What is left to do once a transaction has committed, by the key of each session. */
export interface Effects {
  readonly announcements: Map<string, Announcement>;
  /** Those that wait for a job or a time. */
  readonly waiting: Map<string, Session>;
  /** When each contest is next to be attended to, by the key of its news. */
  readonly news: Map<string, number>;
  /** The live boards of those that have been deleted, by id. */
  readonly abandoned: Map<string, AbandonedBoard>;
  readonly endings: Map<string, Ending>;
  /** The players who have dailies in their outbox for their servers to count. */
  readonly uncounted: Set<PlayerId>;
}

/** What one run of a transaction works with. It may be run again, so it changes nothing but this. */
export interface Scope {
  readonly rows: Rows;
  /** The running time. */
  readonly now: number;
  readonly games: readonly SomeGameCommand[];
  /** The running time since which players there have been able to move without a break. */
  reachableSince(location: Location): number;
  /** For how long since that running time they are known to have been unable to move. */
  unreachableFor(location: Location, since: number): number;
  /** A new seed for a step of a game. */
  seed(): number;
  readonly effects: Effects;
}

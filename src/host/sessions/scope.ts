import type { SomeGameCommand } from "../../commands/command.js";
import type { Result } from "../../kit/activity.js";
import type { PlayerId } from "../../kit/text.js";
import type { Rows } from "../../storage/rows.js";
import type { AbandonedBoard } from "../api/front-end.js";
import type { StampedPost } from "../api/post.js";
import type { Location } from "../api/request.js";
import type { Session } from "./session.js";

/** A post to send that is not a reply, such as the computer's move or a reminder. */
export interface Announcement {
  readonly session: Session;
  readonly post: StampedPost;
}

/** A game that has ended with a result. */
export interface Ending extends Location {
  readonly game: string;
  readonly players: readonly { readonly id: PlayerId; readonly outcome: Result["outcome"] }[];
}

/** Work to do after a transaction commits. The maps use the session's key, unless they say otherwise. */
export interface Effects {
  readonly announcements: Map<string, Announcement>;
  /** Sessions that are waiting for a worker's job or for a deadline. */
  readonly waiting: Map<string, Session>;
  /** The time at which to update each tournament or race, by the key of its `news:` row. */
  readonly news: Map<string, number>;
  /** The board messages of deleted sessions, by session id. */
  readonly abandoned: Map<string, AbandonedBoard>;
  readonly endings: Map<string, Ending>;
  /** Players with a finished daily that has yet to be added to their servers' tables. */
  readonly uncounted: Set<PlayerId>;
}

/**
 * Everything that one attempt at a transaction works with. A transaction can be retried, so its code must have no side
 * effects except on `rows` and `effects`.
 */
export interface Scope {
  readonly rows: Rows;
  /** The running time, which stands still while the bot is down. See `Moment`. */
  readonly now: number;
  readonly games: readonly SomeGameCommand[];
  /** The running time since which that channel's players have been able to reach the bot without a break. */
  reachableSince(location: Location): number;
  /** The total milliseconds of known outages in that channel since the running time `since`. */
  unreachableFor(location: Location, since: number): number;
  /** Returns a new random seed for one step of a game. */
  seed(): number;
  readonly effects: Effects;
}

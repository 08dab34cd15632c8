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

/**
 * Side effects that a transaction queues, to run once it has committed. Most maps are keyed by a game's storage key.
 */
export interface Effects {
  readonly announcements: Map<string, Announcement>;
  /** Games that are waiting for a deadline, or for a worker thread to find the computer's move. */
  readonly waiting: Map<string, Session>;
  /**
   * When to tell each tournament or race that its games have changed, by the key of the `news:` row that schedules it.
   */
  readonly news: Map<string, number>;
  /** The Discord messages of deleted games, by game id. Their buttons must be removed. */
  readonly abandoned: Map<string, AbandonedBoard>;
  readonly endings: Map<string, Ending>;
  /** Players with a daily puzzle result that has yet to be added to their servers' leaderboards. */
  readonly uncounted: Set<PlayerId>;
}

/**
 * Everything that one attempt at a transaction works with. A transaction can be retried, so its code must have no side
 * effects except on `rows` and `effects`.
 */
export interface Scope {
  readonly rows: Rows;
  /** The time by the games' clock, which stops while the bot is down so that deadlines wait. See `Moment`. */
  readonly now: number;
  readonly games: readonly SomeGameCommand[];
  /** The time, on the same clock as `now`, since which the channel's players could reach the bot without a break. */
  reachableSince(location: Location): number;
  /**
   * The total milliseconds for which the channel could not reach the bot after `since`, a time on the clock of `now`.
   */
  unreachableFor(location: Location, since: number): number;
  seed(): number;
  readonly effects: Effects;
}

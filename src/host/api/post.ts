import type { Standing } from "../../kit/activity.js";
import type { Asking, Ping } from "../../kit/outcome.js";
import { type PlayerId, type Text, withWallTimes } from "../../kit/text.js";
import { type Moment, SECOND } from "../../kit/time.js";
import type { View } from "../../kit/view.js";
import type { Location, Stamp } from "./request.js";

/** What a front end needs to know about the session that a post belongs to. */
interface Subject extends Pick<Standing, "toMove" | "over"> {
  readonly key: string;
  readonly game: string;
  readonly location: Location;
  /** Whether an old board keeps its text when a newer board replaces it. */
  readonly story: boolean;
  /** Whether the turn clock is waiting for this board to reach Discord. */
  readonly isUnshown: boolean;
  readonly seats: readonly PlayerId[];
}

/** The ids of two languages: a private post is shown in the player's, and a public post in everyone's. */
export interface Audience {
  readonly player: string;
  readonly everyone: string;
}

/**
 * Something for a front end to show. Each button's line begins with its command's name.
 *
 * A session has one main board, and at most one private board for each viewer. The main board is public, unless the
 * whole game is private, as a daily is. A front end shows a post, and then redraws each of its `others`.
 */
export interface Post extends View {
  /** The session and revision that the post shows. A press on the post sends them back. */
  readonly stamp?: Stamp;
  /** Whether the post is its session's main board. */
  readonly board: boolean;
  /** Set if the post is this viewer's private board. It may hold secrets, so nobody else may see it. */
  readonly viewer?: PlayerId;
  /** Whether this private board is for a screen reader, which announces a new message but may ignore an edit. */
  readonly inWords?: boolean;
  /** The session's other boards, drawn at the same revision. */
  readonly others?: readonly BoardPost[];
  /** The session that a board or a reminder belongs to. */
  readonly of?: Subject;
  readonly private: boolean;
  /** By default, English. */
  readonly audience?: Audience;
  /**
   * Whether the post overwrites the pressed message or, in an announcement, the session's main board.
   * If one of the two is private and the other is public, the post is sent as a new message instead.
   */
  readonly replaces: boolean;
  /** A "direct" ping is made by the post itself if it is a new message. Any other ping needs a follow-up. */
  readonly ping?: Ping & { readonly direct: boolean };
}

export const languageOf = (post: Pick<Post, "private" | "audience">): string | undefined =>
  post.private ? post.audience?.player : post.audience?.everyone;

export type StampedPost = Post & { readonly stamp: Stamp };

export type BoardPost = StampedPost & { readonly of: Subject };

export const isBoard = (post: Post): post is BoardPost =>
  post.board && post.stamp !== undefined && post.of !== undefined;

export type PrivateBoard = BoardPost & { readonly viewer: PlayerId };

export const isPrivateBoard = (post: Post): post is PrivateBoard =>
  post.viewer !== undefined && post.stamp !== undefined && post.of !== undefined;

export interface Reply extends Post {
  /** A modal, which a front end opens in place of this post if it can. Its line includes the command's name. */
  readonly box?: Omit<Asking, "kind">;
  /** The result of slow work that is under way, which will replace this post. The promise never rejects. */
  readonly later?: Promise<Post>;
}

/** Games give their deadlines in running time, and readers need them in wall-clock time. */
export function onWallClock<P extends Post>(post: P, moment: Moment): P {
  const lag = Math.round((moment.wall - moment.now) / SECOND) * SECOND;
  if (lag === 0) return post;
  const { text, ping, others } = post;
  return {
    ...post,
    text: withWallTimes(text, lag),
    ping: ping && { ...ping, text: withWallTimes(ping.text, lag) },
    others: others?.map((other) => onWallClock(other, moment)),
  };
}

export const privately = (text: Text, buttons: View["buttons"] = []): Post => ({
  text,
  buttons,
  board: false,
  private: true,
  replaces: false,
});

export const publicly = (text: Text): Post => ({ ...privately(text), private: false });

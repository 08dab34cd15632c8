import type { Standing } from "../../kit/activity.js";
import type { Asking, Ping } from "../../kit/outcome.js";
import { type PlayerId, type Text, withWallTimes } from "../../kit/text.js";
import { type Moment, SECOND } from "../../kit/time.js";
import type { View } from "../../kit/view.js";
import type { Location, Stamp } from "./request.js";

/** What a front end must know of a session to keep it to one live board. */
interface Subject extends Pick<Standing, "toMove"> {
  readonly key: string;
  readonly game: string;
  readonly location: Location;
  readonly story: boolean;
  /** Its turn clock is waiting for this board to reach Discord. */
  readonly isUnshown: boolean;
  readonly seats: readonly PlayerId[];
  /** Those who have it in words, whether or not this board has anything to describe. */
  readonly readers: readonly PlayerId[];
}

/** The ids of the languages in which a post is read, if it is private and if it is public. */
export interface Audience {
  readonly player: string;
  readonly everyone: string;
}

/** Something for a front end to show. Each button's line begins with its command's name. */
export interface Post extends View {
  /** A press must bring it back. */
  readonly stamp?: Stamp;
  /** Whether it is the stamped session's board, rather than a word on the side. */
  readonly board: boolean;
  /** The session that a board or a reminder belongs to. */
  readonly of?: Subject;
  readonly private: boolean;
  /** By default, English. */
  readonly audience?: Audience;
  /**
   * Whether it takes the place of the pressed post or, said unprompted, of the session's last board.
   * It cannot when one is private and the other is not, and is then a new one.
   */
  readonly replaces: boolean;
  /** A "direct" ping is made by this post, if it can notify. Any other takes a follow-up. */
  readonly ping?: Ping & { readonly direct: boolean };
  /** A board that others see too, in words, to be given to each of these players privately. */
  readonly described?: { readonly text: Text; readonly readers: readonly PlayerId[] };
}

export const languageOf = (post: Pick<Post, "private" | "audience">): string | undefined =>
  post.private ? post.audience?.player : post.audience?.everyone;

export type StampedPost = Post & { readonly stamp: Stamp };

export type BoardPost = StampedPost & { readonly of: Subject };

export const isBoard = (post: Post): post is BoardPost =>
  post.board && post.stamp !== undefined && post.of !== undefined;

export interface Reply extends Post {
  /** A box to type in, which a front end opens in place of this post if it can. Its line is whole. */
  readonly box?: Omit<Asking, "kind">;
  /** Slow work is under way, and its result will take this post's place. It never rejects. */
  readonly later?: Promise<Post>;
}

/** Games give their deadlines in running time, and readers need them in wall-clock time. */
export function onWallClock<P extends Post>(post: P, { now, wall }: Moment): P {
  const lag = Math.round((wall - now) / SECOND) * SECOND;
  if (lag === 0) return post;
  const { text, ping, described } = post;
  return {
    ...post,
    text: withWallTimes(text, lag),
    ping: ping && { ...ping, text: withWallTimes(ping.text, lag) },
    described: described && { ...described, text: withWallTimes(described.text, lag) },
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

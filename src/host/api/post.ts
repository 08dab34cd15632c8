import type { Standing } from "../../kit/activity.js";
import type { Asking, Ping } from "../../kit/outcome.js";
import { type PlayerId, type Text, withWallTimes } from "../../kit/text.js";
import { type Moment, SECOND } from "../../kit/time.js";
import type { View } from "../../kit/view.js";
import type { Location, Stamp } from "./request.js";

/** The facts about a game in progress that a front end needs in order to choose the message for a post. */
interface Subject extends Pick<Standing, "toMove" | "over"> {
  readonly key: string;
  readonly game: string;
  readonly location: Location;
  /** Whether the game reads as a story, so that an old message keeps its text when a newer message takes over. */
  readonly story: boolean;
  /** Whether the next player's time limit will start only once Discord has accepted this board. */
  readonly isUnshown: boolean;
  readonly seats: readonly PlayerId[];
  /** Everyone whose id the game holds. No other id may be saved with its messages, or `forget` could not find it. */
  readonly players: readonly PlayerId[];
  /**
   * The id and the name of the game's tournament, if the game has no main message. A front end then shows only the
   * `others` of its main board, and pings a player whose board it cannot update.
   */
  readonly playedIn?: { readonly id: string; readonly game: string };
}

/** Two language ids. An ephemeral message uses the `player` language, and a public message uses `everyone`. */
export interface Audience {
  readonly player: string;
  readonly everyone: string;
}

/**
 * A message for a front end to show. A session (one game being played) has one main board, which is the message that
 * everyone plays on, and may also have an ephemeral private board for each person. The main board is itself ephemeral
 * in a private game, such as a daily puzzle. A front end shows the post, and then redraws its `others`.
 */
export interface Post extends View {
  /** The id and revision of the game shown. They go into each button's custom id, so a stale press can be detected. */
  readonly stamp?: Stamp;
  /** Whether the post is the game's main message, as opposed to a hint, a refusal or one person's private view. */
  readonly board: boolean;
  /** Set if the post is this person's private view of the game. It may hold secrets, so nobody else may see it. */
  readonly viewer?: PlayerId;
  /**
   * Whether this view is for a screen reader. It is then sent as a new message, because screen readers may ignore
   * edits.
   */
  readonly inWords?: boolean;
  /**
   * Set for a player's own board in a tournament, which is one message that shows each of their games in turn. `key` is
   * the tournament's, under which the message is saved. A post never replaces one of a higher `order`.
   */
  readonly ownBoard?: { readonly key: string; readonly order: number };
  /** Set on one of a reply's `others` that is sent as a new message to the player who is answered. */
  readonly opens?: boolean;
  /** The game's other messages, such as each player's private view, which must be updated along with this one. */
  readonly others?: readonly BoardPost[];
  /** The game that the post belongs to. It is set for boards and for reminders to move. */
  readonly of?: Subject;
  readonly private: boolean;
  /** The languages to translate the post into. The default is English. */
  readonly audience?: Audience;
  /**
   * Whether the post edits the message whose button was pressed or, if it answers no interaction, the game's main
   * message. An edit cannot switch between ephemeral and public, so in that case a new message is sent.
   */
  readonly replaces: boolean;
  /**
   * Who to notify. A `direct` ping is part of the post if that is a new message. Other pings are sent as follow-ups.
   */
  readonly ping?: Ping & { readonly direct: boolean };
  /** A role to notify, which the text must mention. Only the digest sets it. */
  readonly pingedRole?: string;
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
  /** A modal to open in place of this post, if the front end can. The submitted text is appended to its `line`. */
  readonly box?: Omit<Asking, "kind">;
  /** Set on a "thinking" placeholder: the answer, such as a hint, that will replace it. The promise never rejects. */
  readonly later?: Promise<Post>;
}

/**
 * Converts a post's timestamps to real times. Games use a clock that stops while the bot is down, so it lags behind.
 */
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

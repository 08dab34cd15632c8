import { common } from "./common.js";
import type { PlayerId, Text } from "./text.js";
import type { Button, View } from "./view.js";

/** The optional text and ping that are sent with a board. */
export interface Speech {
  /** Text to show above the board. */
  readonly say?: Text;
  /** Sends only `say` and the board's buttons, without the board's own text. */
  readonly bare?: boolean;
  readonly ping?: Ping;
}

/** A notification for a player. `text` is used if the notification has to be sent as a separate message. */
export interface Ping {
  readonly player: PlayerId;
  /** More players to notify. `text` must mention each of them. */
  readonly others?: readonly PlayerId[];
  /** The command of an Open my board button on the separate message, such as `board`. */
  readonly openLine?: string;
  readonly text: Text;
}

/** Starts a new session. The host ends any session that conflicts with it, or refuses the start. */
export interface Started<State> extends Speech {
  readonly kind: "started";
  /** Set if the player has already confirmed ending their current game, so that the host does not ask again. */
  readonly confirmed?: boolean;
  /**
   * Called with the state of each of the channel's matches that anyone may join. If it returns a move, the host makes
   * that move in that match, and starts nothing.
   */
  joinInstead?(other: State): Moved<State> | undefined;
  readonly state: State;
}

/** A move was made. The new state is saved, and the buttons on older boards become stale. */
export interface Moved<State> extends Speech {
  readonly kind: "moved";
  readonly state: State;
}

/** Shows the board again. If `state` is set it is saved, but it is not a move, so existing buttons keep working. */
export interface Shown<State> extends Speech {
  readonly kind: "shown";
  /** Sends the player their own view as an ephemeral message, instead of the public board. */
  readonly privately?: boolean;
  readonly state?: State;
}

/** An ephemeral message, such as a hint. If `state` is set it is saved, and existing buttons keep working. */
export interface Aside<State> {
  readonly kind: "aside";
  readonly view: View;
  readonly state?: State;
  /**
   * Marks a message that does not depend on a saved game, such as a page of a list. Its buttons edit it in
   * place, and keep working after the game is deleted.
   */
  readonly page?: boolean;
  /** Edits the ephemeral message that was pressed. It is for pages that belong to one saved game, such as standings. */
  readonly replaces?: boolean;
}

/**
 * Runs a job in a worker thread, then passes its answer to `step`. If someone moves meanwhile, the answer is discarded
 * and the original command runs again.
 */
export interface Thinking<Job> {
  readonly kind: "thinking";
  readonly job: Job;
  /** Use "advice" for hints and reviews, which may take seconds. Advice is private, and a player gets one at a time. */
  readonly purpose: "play" | "advice";
  /** The message to show while slow advice is being computed. */
  readonly meanwhile?: Text;
}

/** Opens a modal with one text field. The text is appended to `line`, and handled as a press on the same board. */
export interface Asking {
  readonly kind: "asking";
  /** The modal's title. Discord allows 45 characters each for the title and the label. */
  readonly title: Text;
  readonly label: Text;
  readonly line: string;
  /** Set if the input does not depend on the current board, as when it starts a new game. */
  readonly unstamped?: boolean;
}

/** Returned by a race to show a player their private game, which the host starts if it has not started yet. */
export interface OpenBout {
  readonly kind: "opening";
  readonly bout: string;
}

/** An ephemeral refusal that changes nothing. `why` should name the cause and say what to do next. */
export interface Refused {
  readonly kind: "refused";
  readonly why: Text;
  /** Buttons that offer the next step. They are not tied to a board, so they never become stale. */
  readonly buttons?: readonly Button[];
  /** Set by Parlour if the cause is that the sender has no game in progress, which a tournament may be about to start. */
  readonly lacksGame?: boolean;
}

export function started<State>(state: State, speech: Speech = {}): Started<State> {
  return { kind: "started", state, ...speech };
}

export function moved<State>(state: State, speech: Speech = {}): Moved<State> {
  return { kind: "moved", state, ...speech };
}

export function shown<State = never>(
  speech: Speech & Pick<Shown<State>, "privately"> = {},
  state?: State,
): Shown<State> {
  return { kind: "shown", state, ...speech };
}

export function aside<State = never>(say: Text, state?: State): Aside<State> {
  return { kind: "aside", view: { text: say, buttons: [] }, state };
}

export const refused = (why: Text, buttons?: readonly Button[]): Refused => ({
  kind: "refused",
  why,
  buttons,
});

/** Refuses an undo, quit or restart from someone who has not played in a game that the whole channel shares. */
export const notYours = (action: "undo" | "quit" | "restart"): Refused =>
  refused(common.notYours({ action }));

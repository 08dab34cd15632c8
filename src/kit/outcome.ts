import { common } from "./common.js";
import type { PlayerId, Text } from "./text.js";
import type { Button, View } from "./view.js";

/** What goes with a board. */
export interface Speech {
  /** Said above the board. */
  readonly say?: Text;
  /** Keeps the board's buttons, and leaves its text out. */
  readonly bare?: boolean;
  readonly ping?: Ping;
}

/** Notifies a player, with `text` if that takes a message of its own. */
export interface Ping {
  readonly player: PlayerId;
  /** Any more to notify, whom the text must name. */
  readonly others?: readonly PlayerId[];
  readonly text: Text;
}

/** A new session begins. The host deals with any that is in its way. */
export interface Started<State> extends Speech {
  readonly kind: "started";
  /** The game has itself asked whether to end the session that was stepped. */
  readonly confirmed?: boolean;
  readonly state: State;
}

/** The session moves on, and its older buttons go out of date. */
export interface Moved<State> extends Speech {
  readonly kind: "moved";
  readonly state: State;
}

/** The board again. A new state is saved quietly: older buttons stay good. */
export interface Shown<State> extends Speech {
  readonly kind: "shown";
  /** It is the player's own view, which only they are sent. */
  readonly privately?: boolean;
  readonly state?: State;
}

/** A private message, such as a hint. A new state is saved quietly. */
export interface Aside<State> {
  readonly kind: "aside";
  readonly view: View;
  readonly state?: State;
  /** One of a series that needs no session: its buttons outlive the game, and turn the page in place. */
  readonly page?: boolean;
}

/** Nothing changes until the job is done. If the session moves on meanwhile, the line is run afresh. */
export interface Thinking<Job> {
  readonly kind: "thinking";
  readonly job: Job;
  /** Advice may take seconds, is given privately, and is limited to one job a player. */
  readonly purpose: "play" | "advice";
  /** Shown if advice takes a while. */
  readonly meanwhile?: Text;
}

/** Opens a box to type in. What is typed is put after `line`, and comes back as a press on the same board. */
export interface Asking {
  readonly kind: "asking";
  /** At most 45 characters, as is the label. */
  readonly title: Text;
  readonly label: Text;
  readonly line: string;
  /** What is typed has nothing to do with any board, as when it starts a game. */
  readonly unstamped?: boolean;
}

/** A contest shows a player their private bout, which starts if it has not yet. */
export interface Opening {
  readonly kind: "opening";
  readonly bout: string;
}

/** Private. It names the cause and the next step, and changes nothing. */
export interface Refused {
  readonly kind: "refused";
  readonly why: Text;
  /** The next step, in one press. It carries no stamp. */
  readonly buttons?: readonly Button[];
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

/** For a player without `mayControl`. */
export const notYours = (action: "undo" | "quit" | "restart"): Refused =>
  refused(common.notYours({ action }));

import type { SomeGameCommand } from "../../commands/command.js";
import type { Aside, Speech, Thinking } from "../../kit/outcome.js";
import type { Post } from "../api/post.js";
import type { Request, Stamp } from "../api/request.js";
import type { Session } from "../sessions/session.js";

/** A request that the router has matched to a game. */
export interface Turn {
  readonly request: Request;
  readonly rules: SomeGameCommand;
  /** The line, without the command's name. */
  readonly line: string;
  /** The id of a session that the player has agreed to end in order to start this game. */
  readonly replacing?: string;
  /**
   * Set when the turn runs again after a job: the worker's answer, and the session revision that it was computed for.
   */
  readonly thought?: { readonly command: unknown; readonly about: Stamp | undefined };
}

/** A job that a worker thread must finish before the turn can run again. */
export interface PendingJob extends Thinking<unknown> {
  readonly about: Stamp | undefined;
  commandFor?(answer: unknown): unknown;
}

/** The change that a turn makes to one session, and the kind of reply to send. */
export interface SessionChange {
  readonly kind: "change";
  /** Absent for a new session. */
  readonly before?: Session;
  readonly after: Session;
  readonly answer: Aside<unknown> | BoardAnswer;
}

interface BoardAnswer extends Pick<Post, "replaces" | "ping"> {
  /**
   * "board" is the session's main board. "copy" is a private board, for a spectator or for a player's hidden
   * information.
   */
  readonly kind: "board" | "copy";
  readonly speech: Speech;
}

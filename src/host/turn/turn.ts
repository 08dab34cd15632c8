import type { SomeGameCommand } from "../../commands/command.js";
import type { Aside, Speech, Thinking } from "../../kit/outcome.js";
import type { Post } from "../api/post.js";
import type { Request, Stamp } from "../api/request.js";
import type { Session } from "../sessions/session.js";

/** A request for one of the games. */
export interface Turn {
  readonly request: Request;
  readonly rules: SomeGameCommand;
  /** The line, without the command's name. */
  readonly line: string;
  /** The id of a session that the player has agreed to end. */
  readonly replacing?: string;
  /** What came of thinking about it, and the board that was thought about. */
  readonly thought?: { readonly command: unknown; readonly about: Stamp | undefined };
}

/** A job to do before the turn is taken again. */
export interface Pending extends Thinking<unknown> {
  readonly about: Stamp | undefined;
  commandFor?(answer: unknown): unknown;
}

/** What a turn does to one session, and how it is answered. */
export interface Change {
  readonly kind: "change";
  /** Absent for a new session. */
  readonly before?: Session;
  readonly after: Session;
  readonly answer: Aside<unknown> | BoardAnswer;
}

interface BoardAnswer extends Pick<Post, "replaces" | "ping"> {
  /** A copy is for a bystander. It is private, and never becomes the live board. */
  readonly kind: "board" | "copy";
  readonly speech: Speech;
}

import type { SomeGameCommand } from "../../commands/command.js";
import type { Work } from "../../kit/activity.js";
import type { Aside, Speech, Thinking } from "../../kit/outcome.js";
import type { Post } from "../api/post.js";
import type { Request, Stamp } from "../api/request.js";
import type { Session } from "../sessions/session.js";

/** A request that the router has matched to a game. */
export interface Turn {
  readonly request: Request;
  readonly rules: SomeGameCommand;
  /** The command as text, without its first word, such as `drop 4`. */
  readonly line: string;
  /** The id of the game that the player has agreed to end in order to start this one, or to take a hint in. */
  readonly agreedFor?: string;
  /** Set when the request runs again after a worker thread's job: the answer, and the game revision that it is for. */
  readonly thought?: { readonly command: unknown; readonly about: Stamp | undefined };
}

/** Whether the player has said yes to a question about this game. A script cannot be asked, so it always agrees. */
export const hasAgreed = ({ request, agreedFor }: Turn, { id }: Session): boolean =>
  request.scripted === true || agreedFor === id;

/** Slow work, such as finding a hint, that a worker thread must finish before the request is run again. */
export interface PendingJob extends Thinking<unknown>, Work {
  readonly about: Stamp | undefined;
}

/** The change that a request makes to one game, and the kind of reply to send. */
export interface SessionChange {
  readonly kind: "change";
  /** The game before the change. It is absent if the game is new. */
  readonly before?: Session;
  readonly after: Session;
  readonly answer: Aside<unknown> | BoardAnswer;
}

interface BoardAnswer extends Pick<Post, "replaces" | "ping"> {
  /** "board" is the game's main message. "private" is an ephemeral view, for a spectator or for hidden information. */
  readonly kind: "board" | "private";
  readonly speech: Speech;
}

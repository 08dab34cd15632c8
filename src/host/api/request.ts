import type { Room } from "../../kit/activity.js";
import type { PlayerId } from "../../kit/text.js";

export interface Location {
  readonly channel: string;
  /** Absent in a DM and in the terminal. */
  readonly server?: string;
}

export const TERMINAL: Location = { channel: "terminal" };

/** A DM, or the terminal, keeps records as a server of its own. */
export const serverOf = ({ server, channel }: Location): string => server ?? channel;

/** Which board a post shows, or a button belongs to. A later board has a higher revision. */
export interface Stamp {
  readonly session: string;
  readonly revision: number;
}

export interface Press {
  /** That of the post that was pressed, if it had one. */
  readonly stamp?: Stamp;
  /** The id of the message that was pressed, where posts have ids. */
  readonly message?: string;
  /** That message is one that everyone can see. */
  readonly public?: boolean;
  /** The line ends in what the player typed into a box. */
  readonly typed?: boolean;
}

/** A slash command, a button or a terminal line, as one line of text. */
export interface Request extends Location {
  /** The same if it is delivered twice. */
  readonly id: string;
  /** Begins with the command's name. A player is named as `<@id>`. */
  readonly line: string;
  readonly player: PlayerId;
  /** Has Manage Messages, or is in a DM or the terminal. */
  readonly manager: boolean;
  /** Has Manage Server, or the same. */
  readonly admin: boolean;
  /** Parlour can write in this channel unprompted. */
  readonly mayPost: boolean;
  /** Set in a private thread, where `mayPost` holds only if Parlour is a member. It asks Discord, and never rejects. */
  readonly isInThread?: () => Promise<boolean>;
  /** Whatever Parlour replies, only this player will see it. */
  readonly onlyPrivateReplies?: boolean;
  /** Another process may be sent the same request later, so it must be remembered even if it is refused. */
  readonly mayBeReplayed?: boolean;
  readonly room: Room;
  /** The ids of the languages that their device and the server are set to. */
  readonly languages?: { readonly player?: string; readonly server?: string };
  /** Set for a button, a menu or a box that was typed in. */
  readonly press?: Press;
  /** It comes from a file or a pipe, which cannot answer a question. */
  readonly scripted?: boolean;
}

/** The request with a `mayPost` that can be relied on. In a private thread that costs a request to Discord. */
export const withThreadChecked = async (request: Request): Promise<Request> => ({
  ...request,
  mayPost: request.mayPost && (await request.isInThread?.()) !== false,
});

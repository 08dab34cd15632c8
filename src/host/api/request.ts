import type { Room } from "../../kit/activity.js";
import type { PlayerId } from "../../kit/text.js";

export interface Location {
  readonly channel: string;
  /** Absent in a DM and in the terminal. */
  readonly server?: string;
}

export const TERMINAL: Location = { channel: "terminal" };

/**
 * The id under which records and settings are kept. A DM or the terminal has no server, so it uses the channel's id.
 */
export const serverOf = ({ server, channel }: Location): string => server ?? channel;

/** Names one game (`session`) and the version of it that a message shows. Each move raises the revision by one. */
export interface Stamp {
  readonly session: string;
  readonly revision: number;
}

export interface Press {
  /** The game and revision that the pressed message showed. It is absent on pages such as help, which show no game. */
  readonly stamp?: Stamp;
  /** The Discord id of the pressed message. The terminal has none. */
  readonly message?: string;
  /** Whether everyone in the channel can see the pressed message. */
  readonly public?: boolean;
  /** Whether this is a modal submission. The submitted text is then at the end of `Request.line`. */
  readonly typed?: boolean;
}

/** A slash command, a button or a terminal line, as one line of text. */
export interface Request extends Location {
  /** Identifies the request, so that a duplicate delivery can be ignored. */
  readonly id: string;
  /** The command as text, beginning with its name, such as `dice bid 2 5`. A mention is written `<@id>`. */
  readonly line: string;
  readonly player: PlayerId;
  /** The player's display name where the request was made. The terminal has none. */
  readonly name?: string;
  /** Whether the player has the Manage Messages permission. Always true in a DM and in the terminal. */
  readonly manager: boolean;
  /** Whether the player has the Manage Server permission. Always true in a DM and in the terminal. */
  readonly admin: boolean;
  /** Whether Parlour may send messages to this channel other than replies to interactions. */
  readonly mayPost: boolean;
  /**
   * Set only in a private thread. Asks Discord whether Parlour is a member, which it must be to post. Never rejects.
   */
  readonly isInThread?: () => Promise<boolean>;
  /** Whether Discord makes every reply here ephemeral, so that a game with other people could not be shown to them. */
  readonly onlyPrivateReplies?: boolean;
  /** Set for an HTTP interaction, which someone could capture and send again. Its id is saved even if it is refused. */
  readonly mayBeReplayed?: boolean;
  /** The roles in the command that Discord would not let the bot ping in this channel. */
  readonly unmentionableRoles?: readonly string[];
  readonly room: Room;
  /** The language ids of the player's Discord client and of the server. */
  readonly languages?: { readonly player?: string; readonly server?: string };
  /** Set if the request came from a button, a menu or a modal. */
  readonly press?: Press;
  /** Whether the line came from a file or a pipe. A script cannot answer confirmations, so they are skipped. */
  readonly scripted?: boolean;
}

/** Clears `mayPost` in a private thread that the bot has not joined. Finding that out costs a request to Discord. */
export const withThreadChecked = async (request: Request): Promise<Request> => ({
  ...request,
  mayPost: request.mayPost && (await request.isInThread?.()) !== false,
});

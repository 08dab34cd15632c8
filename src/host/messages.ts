import type { Button, Room } from "../kit/game.js";
import type { Ping } from "../kit/outcome.js";
import type { PlayerId, Text } from "../kit/text.js";

export interface Place {
  readonly channel: string;
  /** Absent in a DM and in the terminal. */
  readonly server?: string;
}

/** Which board a message shows, or a button belongs to. A later board has a higher revision. */
export interface Stamp {
  readonly session: string;
  readonly revision: number;
}

/** A slash command, a button or a terminal line, as one line of text. */
export interface Request extends Place {
  /** The same if it is delivered twice. */
  readonly id: string;
  /** Begins with the command's name: `pinch up 3`. A player is named as `<@id>`. */
  readonly line: string;
  readonly player: PlayerId;
  /** Has Manage Messages, or is in a DM or the terminal. */
  readonly manager: boolean;
  readonly room: Room;
  /** Set for a button, with its message's stamp if it had one. */
  readonly press?: { readonly stamp?: Stamp };
}

export interface Message {
  readonly text: Text;
  /** Each line begins with its command's name. A press must bring `stamp` back. */
  readonly buttons: readonly (readonly Button[])[];
  readonly stamp?: Stamp;
  /** Whether it is the stamped session's board, rather than a word on the side. */
  readonly board: boolean;
  readonly private: boolean;
  /**
   * Whether it takes the place of the pressed message or, said unprompted, of the session's last board.
   * It cannot when one is private and the other is not, and is then a new message.
   */
  readonly replaces: boolean;
  /** A "direct" ping is made by this message, if it can notify. Any other takes a follow-up. */
  readonly ping?: Ping & { readonly direct: boolean };
}

export interface Reply extends Message {
  /** Slow work is under way, and its result will take this message's place. It never rejects. */
  readonly later?: Promise<Message>;
}

/** How the host speaks unprompted. */
export interface Audience {
  /** Whether this process looks after that place's deadlines when it finds them in the store. */
  serves(place: Place): boolean;
  /** Resolves to whether the message got through. It never rejects. */
  announce(place: Place, message: Message & { readonly stamp: Stamp }): Promise<boolean>;
}

/** What a front end needs of the host. */
export interface Host {
  /** Resolves once any move is saved, to nothing for a request seen before. It never rejects. */
  handle(request: Request): Promise<Reply | undefined>;
  /** Whole lines that the request's line could become. It takes no lock and never rejects. */
  suggest(request: Request): Promise<readonly string[]>;
  /** Resumes saved deadlines and work in the background, and sweeps from then on. */
  start(): void;
  /** While players cannot reach the bot, no clock makes a loser of one. */
  setReachable(reachable: boolean): void;
  /** Resolves once no meditation or computer's move is pending in that place. */
  settled(place: Place): Promise<void>;
  /** The name of the game last moved in that place, if it is still saved. It never rejects. */
  lastPlayed(place: Place): Promise<string | undefined>;
  /** Finishes the work in hand. It leaves the store open. */
  stop(): Promise<void>;
}

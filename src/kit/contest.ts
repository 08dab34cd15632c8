import type { MessageAddress, PlayerId, Text } from "./text.js";

/**
 * What makes a game a contest, such as a tournament or a race, whose play is other games: its bouts. It only says
 * which it wants. The host starts each once, brings news of it, and ends any that is no longer wanted.
 */
export interface Contest<State, Command, BoutState = unknown> {
  /** A public bout is started unasked, and posted. A private one starts when a step is `Opening` it. */
  readonly bouts: "public" | "private";
  /** The bouts that should be under way. An id that leaves this list never comes back. */
  wanted(state: State): readonly Bout<BoutState>[];
  /** The command that tells it how its started bouts stand. It may be told the same thing any number of times. */
  hear(news: readonly BoutNews<BoutState>[]): Command;
  /** Who has left. Each forfeits a match that is no longer wanted, which would otherwise end with no result. */
  departed?(state: State): readonly PlayerId[];
}

export interface Bout<BoutState = unknown> {
  /** One to three digits or small letters. */
  readonly id: string;
  /** What it starts as, in the game that the contest belongs to. It is given a fresh seed and the time. */
  setup(seed: number, now: number): BoutState;
  /** Said above its first board. A public bout pings its players, so this names them. */
  readonly say: Text;
}

export interface BoutNews<BoutState = unknown> {
  readonly id: string;
  /** Absent if its session has gone. */
  readonly session?: {
    readonly state: BoutState;
    readonly began: number;
    /** When it last moved on. */
    readonly touched: number;
    /** Its public board, once that is posted. */
    readonly board?: MessageAddress;
  };
}

/** How a bout between two ended. With no winner, it is a draw unless it has lapsed, which means that it was never played out. */
export interface Verdict {
  /** An index into the bout's players. */
  readonly winner?: 0 | 1;
  readonly lapsed?: boolean;
  /** The loser ran out of time without ever having moved. */
  readonly noShow?: boolean;
}

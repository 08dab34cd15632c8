import type { MessageAddress, PlayerId, Text } from "./text.js";

/**
 * The extra methods of a tournament or race. Its play consists of other games, called bouts. The contest only lists the
 * bouts that it wants. The host starts each one once, reports how they stand, and ends any that is no longer listed.
 */
export interface Contest<State, Command, BoutState = unknown> {
  /** The host starts and posts a public bout by itself. A private bout starts when a step returns `OpenBout` for it. */
  readonly bouts: "public" | "private";
  /** The bouts that should be running now. An id that leaves this list must never return to it. */
  wanted(state: State): readonly Bout<BoutState>[];
  /** Builds the command that tells the contest how its bouts stand. The same news may arrive any number of times. */
  hear(news: readonly BoutNews<BoutState>[]): Command;
  /**
   * The players who have left. If a bout of theirs is no longer wanted they forfeit it, instead of its being deleted.
   */
  departed?(state: State): readonly PlayerId[];
}

export interface Bout<BoutState = unknown> {
  /** Identifies the bout within its contest, in one to three digits or lower-case letters. */
  readonly id: string;
  /** The bout's first state, given a new random seed and the running time. */
  setup(seed: number, now: number): BoutState;
  /** Text to show above the bout's first board. A public bout pings its players, so this text must mention them. */
  readonly say: Text;
}

export interface BoutNews<BoutState = unknown> {
  readonly id: string;
  /** Absent if the bout's session has been deleted. */
  readonly session?: {
    readonly state: BoutState;
    readonly began: number;
    /** The running time of the bout's last move. */
    readonly touched: number;
    /** The message that shows the bout's public board, once it has been posted. */
    readonly board?: MessageAddress;
  };
}

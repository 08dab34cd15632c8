import type { MessageAddress, PlayerId, Text } from "./text.js";

/**
 * The extra methods of a tournament or race. Each game played within one is called a bout. The contest only
 * lists the bouts that should be running. The host starts each one once, reports their states, and ends any that
 * is no longer listed.
 */
export interface Contest<State, Command, BoutState = unknown> {
  /**
   * Whether the contest's games are posted in the channel as soon as they are listed, or each starts in private
   * when its player opens it.
   */
  readonly bouts: "public" | "private";
  /** The contest's games that should be running now. An id that leaves this list must never return to it. */
  wanted(state: State): readonly Bout<BoutState>[];
  /**
   * Builds the command that gives the contest the latest states of its games. The host may report the same
   * states more than once.
   */
  hear(news: readonly BoutNews<BoutState>[]): Command;
  /**
   * The players who have left the contest. When the host ends an unfinished game of theirs, it counts as their
   * resignation instead of being deleted.
   */
  departed?(state: State): readonly PlayerId[];
  /** The command that the host runs as a player who has been banned. It must give them no more games. */
  readonly expel: Command;
  /** Whether the command only shows the standings. Its button works on any message, even after the contest has ended. */
  onlyReads(command: Command): boolean;
}

export interface Bout<BoutState = unknown> {
  /** Identifies this game within its race or tournament, in one to three digits or lower-case letters. */
  readonly id: string;
  readonly players: readonly PlayerId[];
  /** The game's first state, given a new random seed and the current time. */
  setup(seed: number, now: number): BoutState;
  /**
   * Text to show above the game's first board. For a public game it must mention the players, because that is
   * what pings them.
   */
  readonly say: Text;
}

export interface BoutNews<BoutState = unknown> {
  readonly id: string;
  /** The saved game. It is absent if the game has been deleted. */
  readonly session?: {
    readonly state: BoutState;
    readonly began: number;
    /** The time of the game's last move. */
    readonly touched: number;
    /** The Discord message that shows the game's public board, once it has been posted. */
    readonly board?: MessageAddress;
  };
}

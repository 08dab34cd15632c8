import type { MessageAddress, PlayerId, Text } from "./text.js";
import type { View } from "./view.js";

/**
 * The extra methods of a tournament or race. Each game played within one is called a bout. The contest only
 * lists the bouts that should be running. The host starts each one once, reports their states, and ends any that
 * is no longer listed.
 */
export interface Contest<State, Command, BoutState = unknown> {
  /** Whether each of the contest's games starts as soon as it is listed, or when its player opens it. */
  readonly bouts: "automatic" | "on request";
  /**
   * What a player's own board shows while they have no game on it, or undefined if they are not an entrant. Joining
   * opens that board, and all the player's private games in the contest are shown on it.
   */
  ownView?(state: State, player: PlayerId): View | undefined;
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
  /** Whether the command changes nothing. Its button works on any message, even after the contest has ended. */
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
  /** Set for a game that is played on its players' own boards, and has no message in the channel. */
  readonly ownBoards?: {
    /** Whether the players are pinged at the start even if their boards can be updated. */
    readonly pings: boolean;
    /** Text for the top of one player's board, which stays until they act. It must name no player. */
    preface(player: PlayerId): Text | undefined;
  };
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

import type { z } from "zod";
import type { Aside, Asking, Moved, Refused, Shown, Thinking } from "./outcome.js";
import type { PlayerId, Text } from "./text.js";
import type { Button, View } from "./view.js";

/**
 * A game's rules and views. Lobbies, clocks, dailies, races and tournaments are added by `src/modes`. Every method is
 * pure, and states, moves, options and jobs are plain JSON.
 */
export interface Game<State, Move, Options = undefined, Job = never> {
  /** The name of the game's slash command. */
  readonly name: string;
  readonly title: Text;
  /**
   * How many people can play one game. "channel" means that there is no fixed list, and everyone in the channel
   * plays together.
   */
  readonly players: { readonly min: number; readonly max: number } | "channel";
  /** Checks a saved state. The methods below must not throw on any state that it accepts. */
  readonly schema: z.ZodType<State>;

  /**
   * Returns the first state. `players` are in turn order. For a "channel" game, they are just the player who
   * started it.
   */
  setup(players: readonly PlayerId[], options: Options | undefined, seed: number, now: number): State;
  /** Makes a move, or refuses it. It is called only while the game is on, and only for one of its players. */
  step(state: State, move: Move, context: Context<State>): Outcome<State, Job>;
  /** The board as `viewer` sees it. With no viewer it is the public board, which must show nothing secret. */
  view(state: State, viewer?: PlayerId): Board;
  status(state: State): Status<Move, Job>;
  /**
   * Returns the state after a player resigns, runs out of time or uses `/parlour forget`. Any other players may
   * play on.
   */
  leave(state: State, player: PlayerId, context: Pick<Context, "now" | "seed">): State;

  /**
   * Whether a button for this move still works on an outdated board, because the move means the same after other
   * players have moved.
   */
  allowedOnStaleBoard?(move: Move): boolean;
  /** The module that does this game's jobs in a worker thread. Its default export takes a job and returns a `Thought`. */
  readonly worker?: URL;
  /** Whether `step` needs `context.others` for this move, for example so that a hint gives no other game away. */
  needsOtherGames?(move: Move, state: State): boolean;
}

export type Outcome<State, Job = never> =
  Moved<State> | Shown<State> | Aside<State> | Thinking<Job> | Asking | Refused;

export interface Context<State = unknown> {
  /** Who made the move. It is the placeholder `SOMEONE` for a move that comes from a deadline or a worker job. */
  readonly player: PlayerId;
  /**
   * The time in milliseconds, on a clock that stands still while the bot is down. Use it for deadlines and not
   * for dates.
   */
  readonly now: number;
  /** A new, unpredictable random seed for each move. */
  readonly seed: number;
  /** In a "channel" game, whether this player may undo or quit: they have played in it, or it has gone idle. */
  readonly mayControl: boolean;
  /** The player's other games. This is empty unless `needsOtherGames` returned true for the move. */
  readonly others: OtherGames<State>;
}

/** The player's other sessions of this game, so that a hint in one cannot reveal the answer to another. */
export interface OtherGames<State> {
  /**
   * The player's live games in every channel, including this game, followed by their finished games in this channel.
   */
  readonly games: readonly OtherGame<State>[];
  /**
   * The dates whose daily puzzle the player has not begun, among those that are today in some time zone. Each is
   * in days since 1970.
   */
  readonly unplayedDays: readonly number[];
}

export interface OtherGame<State> {
  readonly state: State;
  readonly isOver: boolean;
  /** Whether the game is in the channel that the command came from. */
  readonly isHere: boolean;
  /** The game's date in days since 1970, if it is a daily. */
  readonly day?: number;
  /** When the game's race ends, on the same clock as `Context.now`. It is set only for a game in a race. */
  readonly raceEnds?: number;
}

export interface Board extends View {
  /** The board's first line. Parlour adds the mode to it, such as a daily's date. */
  readonly heading?: Text;
  /** Buttons for the last row, which they share with Parlour's own, such as Resign and Rematch. */
  readonly actions?: readonly Button[];
}

export type Status<Move = never, Job = never> = Playing<Move, Job> | Finished;

interface Progress {
  /** The number of moves so far, by which a race ranks its players. By default, every `moved` outcome counts as one. */
  readonly moves?: number;
  /** The fewest moves that win, which a race shows at its end. */
  readonly par?: number;
  /**
   * Whether the player has taken a hint, which lowers a daily's points. If it is `false` during play, Parlour states that
   * cost under the board, and asks before the move that makes it `true`.
   */
  readonly hinted?: boolean;
  /**
   * Whether this solo game is part of the player's run. Winning it without a hint extends the run. Any other result ends
   * the run, and so does starting another such game first.
   */
  readonly inRun?: boolean;
}

export interface Playing<Move = never, Job = never> extends Progress {
  /** Whose turn it is, in a game with turns. Such a game has to be finished or resigned before its players start another. */
  readonly toMove?: PlayerId;
  /** What the game is waiting for besides its players. */
  readonly wait?: Wait<Move, Job>;
  readonly ranking?: undefined;
}

export interface Finished extends Progress {
  /**
   * The players in each place, best first. `[[ann], [ben]]` is a win for Ann, `[[ann, ben]]` is a draw, `[[ann]]` is a
   * solo win, `[[], [ann]]` is a solo loss, `[[ann, ben], []]` is a win that both share, and `[]` records nothing.
   * Players who left may be omitted, and come last.
   */
  readonly ranking: readonly (readonly PlayerId[])[];
  /** Points and personal bests for each player's record. */
  readonly scores?: readonly Score[];
  /** For ranking a daily puzzle: how many more moves than the minimum a win took. */
  readonly overPar?: number;
  /** A daily's result, in a line or two that spoil nothing. Parlour puts the title and the date above it. */
  readonly shareText?: Text;
  /** Lists the game in its players' histories. `review` is the command text that reviews it, if it can be reviewed. */
  readonly history?: { readonly review?: string };
}

export interface Score {
  readonly player: PlayerId;
  /**
   * Counts this result separately in the player's stats, as for games against the computer. It is an id in the
   * game's `labels`.
   */
  readonly mode?: string;
  /** Points for the leaderboard. A game whose outcome the player could rig should give none. */
  readonly points?: number;
  /** A personal best, such as fewest moves. The lowest value is kept. The id is in the game's `labels`. */
  readonly best?: { readonly id: string; readonly value: number };
}

/**
 * A deadline or a job. Once `until` has passed, `command` is passed to `step`, and must lead to a state without that
 * wait. `blocking` means that the player can only wait meanwhile, so the next board is sent as a new message. A job
 * runs at once in a worker thread, and its answer is passed to `step` as a move.
 */
export type Wait<Move, Job> =
  { readonly until: number; readonly command: Move; readonly blocking?: boolean } | { readonly job: Job };

/** A worker thread's answer to a job. */
export interface Thought<Move> {
  readonly command: Move;
  /** A message for the operator's log. Players do not see it. */
  readonly warning?: string;
}

export const isFinished = (status: Status<unknown, unknown>): status is Finished =>
  status.ranking !== undefined;

import type { z } from "zod";
import type { Contest } from "./contest.js";
import type { Finished, Wait } from "./game.js";
import type { PastGame } from "./history.js";
import type { Aside, Asking, Moved, OpenBout, Ping, Refused, Shown, Started, Thinking } from "./outcome.js";
import type { MessageAddress, PlayerId, Text } from "./text.js";
import type { View } from "./view.js";

/**
 * The interface that the host runs in a session. `src/modes` builds one from each `Game`, and one for each of that
 * game's races and tournaments. Every method is pure, and states and jobs are plain JSON.
 */
export interface Activity<State, Command, Job = never> {
  /** The name of the slash command. A race or tournament adds its subcommand, as in `pinch race`. */
  readonly name: string;
  readonly title: Text;
  /** Whether the leaderboard is ordered by rating instead of by points. */
  readonly rated?: boolean;
  /** Whether players can play against each other, and so can draw. */
  readonly hasOpponents?: boolean;
  /** Display names for the `mode`, `best` and `title` ids in results. Records list the modes in this order. */
  readonly labels?: Readonly<Record<string, Text>>;
  /** Validates a saved state. The methods below must not throw on any state that it accepts. */
  readonly schema: z.ZodType<State>;
  /**
   * Migrates a state that was saved in format 1 or 2. `members` are the players who started the game or moved in it.
   */
  upgrade?(saved: unknown, members: readonly PlayerId[]): unknown;

  /**
   * Runs one command. For a press, `state` is that of the button's session. For a typed command it is that of the
   * player's live session, or else the channel's, or else the last one to finish. It is `undefined` if there is none.
   */
  step(
    state: State | undefined,
    command: Command,
    context: ActivityContext<State>,
  ): ActivityOutcome<State, Command, Job>;
  /** The board as `viewer` sees it, or the public board if there is no viewer. */
  view(state: State, now: number, viewer?: PlayerId): View;
  standing(state: State): Standing;
  /** Each player's result, for the records. It is called only after the game has ended. */
  results(state: State): readonly Result[];

  /** The deadline or job that a live game is waiting for, if any. */
  waiting(state: State): ActivityWait<Command, Job> | undefined;
  /**
   * The module that runs this activity's jobs in a worker thread. Its default export takes a job and returns a
   * `Thought`.
   */
  readonly worker?: URL;
  /**
   * The command that makes a player leave. The host runs it for `/parlour forget` and `/parlour stop`, and simulates it
   * to decide whether a player may replace a shared game.
   */
  readonly forfeit: Command;
  /** What the host must load into the context before running this command. Most commands need nothing. */
  needs?(command: Command, state: State | undefined): Lookup | undefined;
  /** Whether the command means the same a few moves later, so that it can be accepted from an out-of-date board. */
  allowedOnStaleBoard(command: Command): boolean;
  /** A finished daily's score for the tables, and its text for `/parlour share`, which must not spoil the puzzle. */
  dailyResult?(state: State): { readonly score: DailyScore; readonly shareText: Text } | undefined;
  /** Marks a new daily as hinted. Version 2.0 recorded that for a player who had looked up the day's puzzle beforehand. */
  hinted?(state: State): State;
  /**
   * Set for a tournament or race, which runs other games. Its `step` must accept `forfeit` from the host for any
   * player.
   */
  readonly contest?: Contest<State, Command>;
  /**
   * The command to run when Discord has accepted an `unshown` board, or a tournament game's first board, at time `at`.
   * `byPing` means that the player to move got only a ping, and has yet to open the board.
   */
  posted?(at: number, byPing?: boolean): Command;
}

export interface DailyScore {
  readonly solved: boolean;
  readonly hinted: boolean;
  /** How many moves over par the attempt took, including moves that were undone. */
  readonly overPar: number;
}

export interface ActivityContext<State = unknown> extends LookedUp<State> {
  /** Who gave the command. It is `SOMEONE` if the command came from a deadline or a background job. */
  readonly player: PlayerId;
  readonly now: number;
  /** The wall-clock time. `now` is the running time, which stops while the bot is down. */
  readonly wall: number;
  /** The player's time zone, or else the server's. It is absent if neither has chosen one. */
  readonly zone?: { readonly id: string; readonly setBy: "player" | "server" };
  /** The player's own date, as a number of days since 1970. */
  readonly today: number;
  /** A new, unpredictable random seed for each command. */
  readonly seed: number;
  /** Whether this player may undo or quit. In a shared game they must have played in it, or it must be idle. */
  readonly mayControl: boolean;
  /** Whether the command came from a script, which cannot answer a confirmation. */
  readonly scripted?: boolean;
  /** Whether the command came from a button or a menu, and so was not typed. */
  readonly pressed?: boolean;
  /** Whether the player has the Manage Messages permission. */
  readonly manager?: boolean;
  /** Whether Parlour may send messages to this channel other than replies, such as reminders. */
  readonly mayPost?: boolean;
  /** The running time since which players have been able to reach the bot without a break. */
  readonly reachableSince: number;
  /** The total milliseconds of known outages since the running time `since`. */
  unreachableFor(since: number): number;
  readonly room: Room;
}

/**
 * Data from outside a command's own session, which costs extra reads.
 *
 * - "own games" loads the player's record, their live sessions of this game in every channel, and then their finished
 *   ones in this channel.
 * - "matches" is for spectators, and the command is run with no state. It loads this channel's live matches or, given a
 *   `player`, that player's live and finished ones. They are as last saved, so a deadline may just have passed.
 * - "history" loads a player's latest finished games, by default the sender's. This command is also run with no state.
 */
export type Lookup =
  { readonly kind: "own games" } | { readonly kind: "matches" | "history"; readonly player?: PlayerId };

/** The result of the `Lookup` that `Activity.needs` asked for. It is empty for any other command. */
export interface LookedUp<State> {
  /** The sessions that were found. Matches and finished games are listed oldest first. */
  readonly others: readonly OtherSession<State>[];
  /** The dates that are current in some time zone and whose daily the player has not begun, as days since 1970. */
  readonly unplayedDays: readonly number[];
  /** How many times the player has won this game in this server. */
  readonly wins?: number;
  /** The player's rating in this server, if they have one. A tournament gets the rating for the game that it plays. */
  readonly rating?: number;
  /** The length of the run that the player's next game would continue. */
  readonly run?: number;
  readonly history?: readonly PastGame[];
}

export const NOTHING_LOOKED_UP: LookedUp<never> = { others: [], unplayedDays: [] };

export interface OtherSession<State> {
  readonly state: State;
  /** Whether the session is in the channel that the command came from. */
  readonly isHere: boolean;
  /** For a "matches" lookup: the message that shows the public board, once it has been posted. */
  readonly board?: MessageAddress;
}

/** The kind of place that a command came from, which decides who could be an opponent. */
export interface Room {
  /** "alone" is a DM with the bot, and "keyboard" is the terminal, where players take turns at the keys. */
  readonly kind: "channel" | "alone" | "keyboard";
  /** The bot's own user id. */
  readonly self: PlayerId;
  /** The bots among the players that the line names. */
  readonly bots: readonly PlayerId[];
}

/**
 * A summary of a state, from which the host decides who may use the session and which other sessions conflict with it.
 */
export interface Standing {
  readonly over: boolean;
  /** The only players who may move, or "anyone" for a shared game. A channel has one shared session of each game. */
  readonly seats: readonly PlayerId[] | "anyone";
  /** The player whose turn it is, in a game with turns. */
  readonly toMove?: PlayerId;
  /** The players of a shared game. The default is everyone who started it or moved in it. */
  readonly participants?: readonly PlayerId[];
  /** Players who have no seat yet but may press the session's buttons, such as Accept or Join. */
  readonly invited?: readonly PlayerId[] | "anyone";
  /**
   * Whether a new game for the same player replaces this one. By default a typed start replaces it, and a repeated
   * press of its start button does not. A "firm" game is never replaced, and a "loose" one always is.
   */
  readonly hold?: "firm" | "loose";
  /**
   * Set for a shared game that starts at a set time, of which a channel may have several. It never has to wait for
   * another game, and keeps new ones out of the channel only once it has started.
   */
  readonly scheduled?: "upcoming" | "started";
  /** Whether anyone has moved. If so, replacing the game needs a confirmation. */
  readonly played?: boolean;
  /**
   * Set while the turn clock is waiting for this board to reach Discord. It is the ping to add if the board is resent.
   */
  readonly unshown?: Ping;
  /** Whether players have hidden information, so that their own views differ from the public board. */
  readonly secrets?: boolean;
  /**
   * Set for a daily, to its date in days since 1970. A daily is private to its player, and follows them between channels.
   */
  readonly daily?: number;
  /** Whether the player has taken a hint. It is undefined in a game that has no hints. */
  readonly hinted?: boolean;
  /** Whether the game is part of its player's run of wins. */
  readonly inRun?: boolean;
  /**
   * Whether this is a game between people. Others may watch a match, and it is never deleted to make room in a channel.
   */
  readonly match?: boolean;
  /** Whether this session of a rated game will leave ratings unchanged however it ends. Its view should say why. */
  readonly unrated?: boolean;
  /** Set for a challenge that asked for a rated match. It is refused if its players have reached a rating limit. */
  readonly mustBeRated?: boolean;
  /** Whether this is a match whose turns last days. Its players may also have a solo game in the same channel. */
  readonly slow?: boolean;
}

/** Whether the player has a seat in the session or is invited to take one. */
export const isAdmitted = ({ seats, invited = [] }: Standing, player: PlayerId): boolean =>
  [seats, invited].some((list) => list === "anyone" || list.includes(player));

export interface Result {
  readonly player: PlayerId;
  readonly outcome: "won" | "lost" | "drawn";
  /**
   * The finishing place, counted from 0. Tied players share a place. Ratings compare the places of each pair of
   * players.
   */
  readonly place?: number;
  /**
   * Keeps this result in a separate tally from ordinary games. It is an id in the game's `labels`. Stats leave "0 drawn"
   * out of the tally "puzzle".
   */
  readonly mode?: string;
  /** Points for the leaderboard. A game whose outcome the player could rig should give none. */
  readonly points?: number;
  /** A personal best, such as fewest moves. The lowest value is kept. The id is in the game's `labels`. */
  readonly best?: { readonly id: string; readonly value: number };
  /** Set for winning a contest. The result is counted only under this id, which is in the game's `labels`. */
  readonly title?: string;
  /** Set on every result of a game that changes ratings. */
  readonly rated?: boolean;
  /** Set if the game is listed in the player's history. */
  readonly history?: Finished["history"];
}

/** A job for a worker thread. `commandFor` turns the worker's answer into the command to run. */
export interface Work<Command = unknown, Job = unknown> {
  readonly job: Job;
  commandFor(answer: unknown): Command;
}

export type ActivityWait<Command, Job> = Exclude<Wait<Command, Job>, { job: Job }> | Work<Command, Job>;

/** Pings a player at a deadline without sending a board. The new state is saved, and existing buttons keep working. */
export interface Reminder<State> {
  readonly kind: "reminder";
  readonly state: State;
  readonly ping: Ping;
}

/** A move at a deadline. If it has a `sequel`, the host also opens a new session with that state in the same channel. */
export interface Continued<State> extends Moved<State> {
  readonly sequel?: State;
}

/** Every outcome that `Activity.step` can return. */
export type ActivityOutcome<State, Command = never, Job = never> =
  | Started<State>
  | Continued<State>
  | Shown<State>
  | Aside<State>
  | Reminder<State>
  | (Thinking<Job> & Work<Command, Job>)
  | Asking
  | OpenBout
  | Refused;

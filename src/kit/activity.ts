import type { z } from "zod";
import type { Contest } from "./contest.js";
import type { Wait } from "./game.js";
import type { Aside, Asking, Moved, Opening, Ping, Refused, Shown, Started, Thinking } from "./outcome.js";
import type { MessageAddress, PlayerId, Text } from "./text.js";
import type { View } from "./view.js";

/**
 * What the host runs in a session. `src/modes` makes one from each `Game`, and one for each of its races and tournaments.
 * Every method is pure, and states and jobs are plain JSON.
 */
export interface Activity<State, Command, Job = never> {
  /** The name of its slash command. For a contest, that of its game and then of its subcommand: `pinch race`. */
  readonly name: string;
  readonly title: Text;
  /** Its leaderboard goes by rating, not by points. */
  readonly rated?: boolean;
  /** What players read for each mode and best in its results, by id. Records list the modes in this order. */
  readonly labels?: Readonly<Record<string, Text>>;
  /** Checks a saved state. Whatever it accepts, the methods below must take without throwing. */
  readonly schema: z.ZodType<State>;
  /** Turns a state that format 1 or 2 saved into one for `schema`. `members` started the game or moved in it. */
  upgrade?(saved: unknown, members: readonly PlayerId[]): unknown;

  /**
   * A button gives the state of its own session. A typed line gives the player's live session, else the
   * channel's, else the last one finished, else none.
   */
  step(
    state: State | undefined,
    command: Command,
    context: ActivityContext<State>,
  ): ActivityOutcome<State, Command, Job>;
  /** With no viewer, it is the public board. */
  view(state: State, now: number, viewer?: PlayerId): View;
  standing(state: State): Standing;
  /** What goes into the records. It is asked once, when the game ends. */
  results(state: State): readonly Result[];

  /** What a live game is waiting for, besides its players. */
  waiting?(state: State): ActivityWait<Command, Job> | undefined;
  /** The module that does its jobs, in a worker thread. Its default export takes a job and gives a `Thought`. */
  readonly worker?: URL;
  /** The command with which a player gives up a match. A shared game that refuses it cannot be replaced by them either. */
  readonly forfeit?: Command;
  /** Whether stepping this command takes the part of the context that is `Recalled`, which costs reads. */
  recalls?(command: Command, state: State | undefined): boolean;
  /** Whose matches the command looks at, if that is all it does. It is then stepped with no state, and with those `watched`. */
  watches?(command: Command): Watching | undefined;
  /** Whether the command means the same a few moves later, so that a press counts though its board is behind. */
  allowedOnStaleBoard?(command: Command): boolean;
  /** A finished daily's result, in a line or two that spoil nothing. */
  shareText?(state: State): Text;
  /** How a finished daily went, which gives its points and its place in the tables. By default, a win is on par. */
  score?(state: State): DailyScore | undefined;
  /** The state, marked as hinted. It is for a daily that version 2.0 marked before its player began it. */
  hinted?(state: State): State;
  /** Set if its play is other games. Its `forfeit` is then how a player leaves, and is never refused to the host. */
  readonly contest?: Contest<State, Command>;
  /** The command to step once Discord has accepted an `unshown` board, or a public bout's first, at that time. */
  posted?(at: number): Command;
}

export interface DailyScore {
  readonly solved: boolean;
  readonly hinted: boolean;
  /** Moves that were taken back count too. */
  readonly overPar: number;
}

export interface ActivityContext<State = unknown> extends Recalled<State> {
  /** Who gave the command: `SOMEONE`, if it came of a wait. */
  readonly player: PlayerId;
  readonly now: number;
  /** The player's own date, as a number of days since 1970. */
  readonly today: number;
  /** Fresh and unpredictable for each command. */
  readonly seed: number;
  /** Whether this player may undo or quit: in a shared game, those who took part, or anyone once it is idle. */
  readonly mayControl: boolean;
  /** The line comes from a pipe, which cannot answer a question. */
  readonly scripted?: boolean;
  /** Whether they have Manage Messages. */
  readonly manager?: boolean;
  /** Whether Parlour can write in this channel unprompted. */
  readonly mayPost?: boolean;
  /** Since when players have been able to reach the bot without a break. */
  readonly reachableSince: number;
  /** For how many milliseconds since that time they are known to have been unable to. */
  unreachableFor(since: number): number;
  readonly room: Room;
  /** The matches that the command `watches`, oldest first. */
  readonly watched?: readonly Watched<State>[];
}

/** What the player has done in this game. It is empty unless the game `recalls` it. */
export interface Recalled<State> {
  /** Their live sessions in the channel. */
  readonly live: readonly State[];
  /** And their finished ones there, oldest first. */
  readonly finished: readonly State[];
  /** Their live sessions in every channel, dailies included. */
  readonly liveAnywhere: readonly State[];
  /** The dates that it is now somewhere on Earth, less those whose daily they have begun. */
  readonly unplayedDays: readonly number[];
  /** How often they have won it in this server. */
  readonly wins?: number;
  /** Their rating there, if they have one. For a contest, these two are of the game that it belongs to. */
  readonly rating?: number;
}

export const NOTHING_RECALLED: Recalled<never> = {
  live: [],
  finished: [],
  liveAnywhere: [],
  unplayedDays: [],
};

/** One player's matches in the channel, finished ones too. With no player, everyone's live ones. */
export interface Watching {
  readonly player?: PlayerId;
}

/** A match as it was last saved, so its deadline may just have passed. */
export interface Watched<State> {
  readonly state: State;
  /** Its public board, once that is posted. */
  readonly board?: MessageAddress;
}

/** Who else is there. */
export interface Room {
  /** "alone" is a DM with the bot, and "keyboard" is the terminal, where players take turns at the keys. */
  readonly kind: "channel" | "alone" | "keyboard";
  /** Parlour itself. */
  readonly self: PlayerId;
  /** The bots among the players that the line names. */
  readonly bots: readonly PlayerId[];
}

/** What the host must know of a game to route commands to it. */
export interface Standing {
  readonly over: boolean;
  /** A game with seats is theirs alone. One that anyone may play is the channel's, which holds one of a kind. */
  readonly seats: readonly PlayerId[] | "anyone";
  /** Where players take turns, the one whom the game is waiting for. */
  readonly toMove?: PlayerId;
  /** Who is taking part in a game that anyone may play. By default, that is everyone who started it or moved in it. */
  readonly participants?: readonly PlayerId[];
  /** Who has no seat yet, but may press its buttons. */
  readonly invited?: readonly PlayerId[] | "anyone";
  /**
   * What a new game for the same players does to this one. By default a typed start replaces it and a button
   * does not. A "firm" game must be ended first, and a "loose" one gives way to either.
   */
  readonly hold?: "firm" | "loose";
  /** Someone has made a move in it, so no new game takes its place without a confirmation. */
  readonly played?: boolean;
  /** Its clock waits until this board has reached Discord. If it has to be sent again, this ping goes with it. */
  readonly unshown?: Ping;
  /** Its players see more than the public board does. */
  readonly secrets?: boolean;
  /** Only its player sees it. */
  readonly private?: boolean;
  /** The day of a daily. It belongs to its player, and follows them from channel to channel. */
  readonly daily?: number;
  /** It is between people. Others may watch, and it never gives way to make room, as a solo game does. */
  readonly match?: boolean;
  /** In a rated game, this session will move no rating however it ends. Its view should say why. */
  readonly unrated?: boolean;
}

export interface Result {
  readonly player: PlayerId;
  readonly outcome: "won" | "lost" | "drawn";
  /** Counted from 0, with equals sharing one. Ratings compare each two players' places. */
  readonly place?: number;
  /** Counts it apart from the ordinary game. It is an id among the game's `labels`. */
  readonly mode?: string;
  /** Toward the leaderboard. A game that the player could rig earns none. */
  readonly points?: number;
  /** A figure of which the lowest is kept. The id is among the game's `labels`. */
  readonly best?: { readonly id: string; readonly value: number };
  /** Makes it a title, which is counted under that id among the game's `labels`, and as nothing else. */
  readonly title?: string;
  /** Set on both results of a game that moves ratings. */
  readonly rated?: boolean;
}

/** Says what a worker's answer means. By default the answer is itself the command. */
interface Resumable<Command> {
  commandFor?(answer: unknown): Command;
}

export type ActivityWait<Command, Job> = Wait<Command, Job> & Resumable<Command>;

/** A ping with no board, at a deadline. The state is saved quietly. */
export interface Reminder<State> {
  readonly kind: "reminder";
  readonly state: State;
  readonly ping: Ping;
}

/** Everything that a step can come to. */
export type ActivityOutcome<State, Command = never, Job = never> =
  | Started<State>
  | Moved<State>
  | Shown<State>
  | Aside<State>
  | Reminder<State>
  | (Thinking<Job> & Resumable<Command>)
  | Asking
  | Opening
  | Refused;

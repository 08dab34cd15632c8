import type { z } from "zod";
import type { Contest } from "./contest.js";
import type { Outcome } from "./outcome.js";
import type { MessageAddress, PlayerId, Text } from "./text.js";

/** A game's rules and looks. Every method is pure, and states, commands and jobs are plain JSON. */
export interface Game<State, Command, Job = never> {
  /** The name of its slash command. For a contest, that of its game and then of its subcommand: `pinch race`. */
  readonly name: string;
  readonly title: Text;
  /** Its leaderboard goes by rating, not by points. */
  readonly rated?: boolean;
  /** Its boards tell a story, so one that a newer board has replaced keeps its text. */
  readonly story?: boolean;
  /** What players read for each mode and best in its results, by id. Records list the modes in this order. */
  readonly labels?: Readonly<Record<string, Text>>;
  /** Checks a saved state. Whatever it accepts, the methods below must take without throwing. */
  readonly schema: z.ZodType<State>;

  /**
   * A button gives the state of its own session. A typed line gives the player's live session, else the
   * channel's, else the last one finished, else none.
   */
  step(state: State | undefined, command: Command, context: Context<State>): Outcome<State, Command, Job>;
  view(state: State): View;
  standing(state: State): Standing;
  /** What goes into the records. It is asked once, when the game ends. */
  results(state: State): readonly Result[];

  /** What a live game is waiting for, besides its players. */
  waiting?(state: State): Wait<Command, Job> | undefined;
  /** The module that does its jobs, in a worker thread. Its default export takes a job and gives a `Thought`. */
  readonly worker?: URL;
  /** The command with which a player gives up a match. A shared game that refuses it cannot be replaced by them either. */
  readonly forfeit?: Command;
  /** Whether stepping this command takes the part of the context that is `Recalled`, which costs reads. */
  recalls?(command: Command, state: State | undefined): boolean;
  /** Whose matches the command looks at, if that is all it does. It is then stepped with no state, and with those `watched`. */
  watches?(command: Command): Watching | undefined;
  /** Whether the command means the same a few moves later, so that a press counts though its board is behind. */
  commutes?(command: Command): boolean;
  /** A finished daily's result, in a line or two that spoil nothing. */
  boast?(state: State): Text;
  /** How a finished daily went, which gives its points and its place in the tables. By default, a win is on par. */
  score?(state: State): DailyScore;
  /** The state, marked as hinted. It is for a daily that version 2.0 marked before its player began it. */
  hinted?(state: State): State;
  /** Set if its play is other games. Its `forfeit` is then how a player leaves, and is never refused to the host. */
  readonly contest?: Contest<State, Command>;
  /** Stepped once the first board of a public bout has been posted, so that no clock runs before that. */
  readonly posted?: Command;
}

export interface DailyScore {
  readonly solved: boolean;
  readonly hinted: boolean;
  /** Moves that were taken back count too. */
  readonly overPar: number;
}

export interface Context<State = unknown> extends Recalled<State> {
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

export interface View extends Controls {
  readonly text: Text;
}

/** Five rows at most, of five buttons or one menu. */
export interface Controls {
  /** No two have the same line. */
  readonly buttons: readonly (readonly Button[])[];
  /** They go under the buttons. */
  readonly menus?: readonly Menu[];
}

/** A list to pick from. A pick says its option's line, or the menu's line and then the player who was picked. */
export type Menu = {
  readonly placeholder: Text;
  /** The terminal lists a menu's lines, unless it is marked so because help gives them. */
  readonly unlisted?: boolean;
} & (
  | { readonly kind: "options"; readonly options: readonly Button[] }
  | { readonly kind: "player"; readonly line: string }
);

export interface Button {
  /** A string is for what has no words: `4`, `▲3`. */
  readonly label: Text | string;
  /** What a press says, without the command's name (`up 3`) unless it begins with a slash. At most 70 characters. */
  readonly line: string;
  readonly style?: "primary" | "success" | "danger";
  readonly disabled?: boolean;
  /** The terminal has no buttons, but lists the lines of those marked so. */
  readonly suggested?: boolean;
  /** In the terminal, `yes` presses it. */
  readonly yes?: boolean;
  /** It has nothing to do with the board that it is on, and works even when that game has gone. */
  readonly unstamped?: boolean;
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

/**
 * `command` is stepped once `until` has passed, and must end that wait; a blocking wait is one that the
 * players sit through. A job is done at once.
 */
export type Wait<Command, Job> =
  { readonly until: number; readonly command: Command; readonly blocking?: boolean } | { readonly job: Job };

/** What a job comes to. The command is then stepped. */
export interface Thought<Command> {
  readonly command: Command;
  /** For the operator's log. */
  readonly warning?: string;
}

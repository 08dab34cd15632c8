import type { z } from "zod";
import type { Solver } from "./connect4/engine/solver.js";
import type { Outcome } from "./outcome.js";
import type { PlayerId, Text } from "./text.js";

/** A game's rules and looks. Every method is pure, and states, commands and jobs are plain JSON. */
export interface Game<State, Command, Job = never> {
  /** The name of its slash command. */
  readonly name: string;
  readonly title: string;
  /** Its leaderboard goes by rating, not by points. */
  readonly rated?: boolean;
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
  /** Slow work. It runs in a worker thread, and the command that it returns is then stepped. */
  think?(job: Job, solver: () => Solver): Thought<Command>;
  /** A finished daily's result, in a line or two that spoil nothing. */
  boast?(state: State): Text;
}

export interface Context<State = unknown> {
  /** Who gave the command: `SOMEONE`, if it came of a wait. */
  readonly player: PlayerId;
  readonly now: number;
  /** Fresh and unpredictable for each command. */
  readonly seed: number;
  /** Whether this player may undo or quit: in a shared game, those who took part, or anyone once it is idle. */
  readonly mayControl: boolean;
  /** Since when players have been able to reach the bot without a break. */
  readonly reachableSince: number;
  readonly room: Room;
  /** The channel's live sessions of this game. */
  readonly live: readonly State[];
  /** And its finished ones, oldest first. A press on a live game is not shown them. */
  readonly finished: readonly State[];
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

export interface View {
  readonly text: Text;
  /** At most five rows of five, no two with the same line. */
  readonly buttons: readonly (readonly Button[])[];
}

export interface Button {
  readonly label: string;
  /** What a press says, without the command's name: `up 3`. At most 70 characters. */
  readonly line: string;
  readonly style?: "primary" | "success" | "danger";
  readonly disabled?: boolean;
  /** The terminal has no buttons, but lists the lines of those marked so. */
  readonly suggested?: boolean;
}

/** What the host must know of a game to route commands to it. */
export interface Standing {
  readonly over: boolean;
  /** A game with seats is theirs alone. One that anyone may play is the channel's, which holds one of a kind. */
  readonly seats: readonly PlayerId[] | "anyone";
  /** Who has no seat yet, but may press its buttons. */
  readonly invited?: readonly PlayerId[] | "anyone";
  /**
   * What a new game for the same players does to this one. By default a typed start replaces it and a button
   * does not. A "firm" game must be ended first, and a "loose" one gives way to either.
   */
  readonly hold?: "firm" | "loose";
  /** The UTC day of a daily, which is played privately. */
  readonly daily?: number;
  /** It is between people. Others may watch, and it never gives way to make room, as a solo game does. */
  readonly match?: boolean;
}

export interface Result {
  readonly player: PlayerId;
  readonly outcome: "won" | "lost" | "drawn";
  /** Counts it apart from the ordinary game. It is stored, and shown as it is: "Reverse". */
  readonly mode?: string;
  /** Toward the leaderboard. A game that the player could rig earns none. */
  readonly points?: number;
  /** A figure of which the lowest is kept. The label is stored, and shown as it is: "fewest tries". */
  readonly best?: { readonly label: string; readonly value: number };
  /** Set on both results of a game that moves ratings. */
  readonly rated?: boolean;
}

/**
 * `command` is stepped once `until` has passed, and must end that wait; a blocking wait is one that the
 * players sit through. A job is done at once.
 */
export type Wait<Command, Job> =
  { readonly until: number; readonly command: Command; readonly blocking?: boolean } | { readonly job: Job };

export interface Thought<Command> {
  readonly command: Command;
  /** For the operator's log. */
  readonly warning?: string;
}

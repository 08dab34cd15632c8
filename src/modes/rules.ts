import type { z } from "zod";
import type { ActivityContext, ActivityOutcome, Room } from "../kit/activity.js";
import type { Context, Game, OtherGame } from "../kit/game.js";
import type { Aside, Asking, Refused, Thinking } from "../kit/outcome.js";
import type { PlayerId, Text } from "../kit/text.js";
import type { Button } from "../kit/view.js";
import type { Challenge } from "./challenge-state.js";
import type { Table, Terms } from "./table-state.js";

/** A `Game`, with the settings that are needed to add lobbies, dailies, races and tournaments to it. */
export interface Rules<State, Move, Options = undefined, Job = never, Query = never>
  extends Game<State, Move, Options, Job> {
  readonly help: { readonly emoji: string; readonly quickStart: string; readonly quitLine: string };
  /**
   * The display name of each `mode` and `best` id that the game's scores use. A player's stats list the modes in
   * this order.
   */
  readonly labels?: Readonly<Record<string, Text>>;
  readonly options?: OptionRules<Options>;
  readonly modes?: Modes<Options>;
  /** The button that offers a solo game to a player who has no opponent. By default it runs `help.quickStart`. */
  readonly soloButton?: Button;
  /**
   * Answers a game's own command that is not a move, such as a request to review a finished game. It may return
   * a standard command, such as "start", for Parlour to carry out. If it returns a worker job, it is called
   * again with the worker's answer as the query.
   */
  respond?(query: Query, context: QueryContext<State>): Response<Move, Options, Job, Query>;
  /**
   * Converts a state that Parlour 2.0 saved. By default the state is kept as it is, and its players are worked
   * out from it.
   */
  upgrade?(saved: unknown): SessionState<unknown, unknown> | undefined;
}

/** The choices that a game is set up with, such as its size. */
export interface OptionRules<Options> {
  /** Validates the options when a saved lobby or match is loaded. */
  readonly schema: z.ZodType<Options>;
  /** How a lobby's heading names these options. Return undefined for the default options. */
  label?(options: Options): Text | undefined;
  /** These options as a player would type them, for a button that opens another game like this one. */
  line?(options: Options): string;
  /** Exactly how many people play a match with these options. By default, any number that the game allows may. */
  players?(options: Options | undefined): number;
}

/**
 * The optional features of a game. Lobbies, challenges, the turn clock and rematches are not listed, because
 * every game for two or more has them.
 */
export interface Modes<Options> {
  /** Games between people change the players' ratings, and the leaderboard is sorted by rating instead of points. */
  readonly rated?: boolean;
  /** The sentence to show if a game with these options is not rated. */
  whyUnrated?(options: Options | undefined): Text | undefined;
  /** Adds a daily puzzle to a solo game. Everyone gets the same seed each day, and their first attempt is ranked. */
  readonly daily?: boolean | { options(day: number): Options };
  /** Adds races to a solo game. Everyone gets the same seed at the same time, and the fewest moves win. */
  readonly race?: boolean | RaceRules<Options>;
  /** Adds knockout, arena and round-robin tournaments to a game that two can play. */
  readonly tournament?: boolean;
}

export interface RaceRules<Options> {
  /** The levels, keyed by the word that players type. By default a race has no levels and lasts five minutes. */
  readonly levels: Readonly<Record<string, RaceLevel<Options>>>;
  readonly usualLevel: string;
  /** Converts a race board that Parlour 2.0 saved into the options that set up the same board. */
  upgrade?(board: unknown): Options;
}

export interface RaceLevel<Options> {
  readonly label?: Text;
  readonly options?: Options;
  /** How long the race lasts. Keep it under 15, because Discord lets a private board be edited for only 15 minutes. */
  readonly minutes: number;
}

export interface QueryContext<State> extends Context<State> {
  /** The sender's current game in this channel, which may be over. */
  readonly current: OtherGame<State> | undefined;
  /** The player's own date, as days since 1970. */
  readonly today: number;
  /** How often the player has won this game in this server. */
  readonly wins: number;
  /** The length of the run that the player's next game would continue, if that game is `inRun`. */
  readonly run: number;
  /** Whether the line comes from a script, which cannot answer a confirmation. */
  readonly scripted: boolean;
  readonly room: Room;
}

export type Response<Move, Options, Job = never, Query = never> =
  Command<Move, Options, Query> | Aside<never> | Asking | Refused | Thinking<Job>;

/** A request to start a game for one player, or for the whole channel. */
export interface StartRequest<Move, Options> {
  readonly options?: Options;
  /** Text to show above the first board. */
  readonly say?: Text;
  /** A move to make straight after `setup`. If the game refuses the move, no game starts. */
  readonly move?: Move;
  /** The player has already agreed to end the game that this one replaces. */
  readonly confirmed?: boolean;
}

/** A parsed slash command or button press. */
export type Command<Move, Options = undefined, Query = never> =
  | { readonly kind: "move"; readonly move: Move }
  | { readonly kind: "query"; readonly query: Query }
  | ({ readonly kind: "start" } & StartRequest<Move, Options>)
  /** Starts a daily, by default for the player's own date. Only the first attempt at a date counts. */
  | ({ readonly kind: "daily"; readonly day?: number } & StartRequest<Move, Options>)
  /** Runs `start`, the game's command for today's daily, as if it were the `date` that the player typed. */
  | { readonly kind: "past daily"; readonly date: string; readonly start: Command<Move, Options, Query> }
  /** Challenges those players or, with none, opens a lobby for anyone. */
  | { readonly kind: "open"; readonly terms: Terms<Options>; readonly opponents: readonly PlayerId[] }
  | { readonly kind: "join" | "decline" | "cancel" | "begin" | "leave" | "ask to leave" | "rematch" }
  /** Shows the board. If `otherwise` is given and the player has no game in progress, that command runs instead. */
  | { readonly kind: "show"; readonly otherwise?: Command<Move, Options, Query> }
  | { readonly kind: "own board" }
  | { readonly kind: "games"; readonly page: number }
  | { readonly kind: "history"; readonly player?: PlayerId; readonly page: number }
  | { readonly kind: "watch"; readonly player: PlayerId };

/** Commands that players cannot type. The host sends them when a deadline passes or a board has been delivered. */
export type Event =
  | { readonly kind: "remind" | "time up" }
  | { readonly kind: "shown"; readonly at: number; readonly byPing?: boolean };

/** The saved state of a session: either a challenge that is waiting for players, or a game that has started. */
export type SessionState<State, Options> = Challenge<Options> | Table<State, Options>;

export type SessionContext<State, Options> = ActivityContext<SessionState<State, Options>>;

export type SessionOutcome<State, Move, Options, Job, Query> = ActivityOutcome<
  SessionState<State, Options>,
  Command<Move, Options, Query> | Event,
  Job
>;

/** The rules of any game, for functions that never look inside its states or options. */
export type AnyRules = Rules<unknown, unknown, unknown, unknown, unknown>;

/** The rules of any game, for functions that handle its states and options but never its moves. */
export type SomeRules<State, Options> = Rules<State, unknown, Options, unknown, unknown>;

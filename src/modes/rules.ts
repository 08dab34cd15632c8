import type { z } from "zod";
import type { ActivityContext, ActivityOutcome, Room } from "../kit/activity.js";
import type { Context, Game, OtherGame } from "../kit/game.js";
import type { Aside, Asking, Refused, Thinking } from "../kit/outcome.js";
import type { PlayerId, Text } from "../kit/text.js";
import type { Button } from "../kit/view.js";
import type { Challenge } from "./challenge-state.js";
import type { Table, Terms } from "./table-state.js";

/** A game, with what the modes need to know in order to offer it. */
export interface Rules<State, Move, Options = undefined, Job = never, Query = never>
  extends Game<State, Move, Options, Job> {
  readonly help: { readonly emoji: string; readonly quickStart: string };
  /** What players read for each `mode` and `best` in its scores, by id. Records list the modes in this order. */
  readonly labels?: Readonly<Record<string, Text>>;
  readonly options?: OptionRules<Options>;
  readonly modes?: Modes<Options>;
  /** The button to offer a player who has no opponent, if the game can be played alone. By default it is the quick start. */
  readonly soloButton?: Button;
  /**
   * Answers a command that is not a move, such as a review, or a start that needs preparing. It may return another
   * command for Parlour to carry out. If it asks for a job, the worker's answer comes back here as a query.
   */
  respond?(query: Query, context: QueryContext<State>): Response<Move, Options, Job, Query>;
  /**
   * Converts a state that Parlour 2.0 saved. By default the state is kept as it is, and everyone who moved in it gets a
   * seat.
   */
  upgrade?(saved: unknown): Sitting<unknown, unknown> | undefined;
}

/** The choices that a game is set up with, such as its size. */
export interface OptionRules<Options> {
  /** Checks the options that a lobby has saved. */
  readonly schema: z.ZodType<Options>;
  /** How a lobby's heading names these options. Return undefined for the default options. */
  label?(options: Options): Text | undefined;
  /** These options as a player would type them, for a button that opens another game like this one. */
  line?(options: Options): string;
}

/** Lobbies, challenges, the turn clock and rematches need no setting: every game for two or more has them. */
export interface Modes<Options> {
  /** Games between people move ratings, and the leaderboard goes by rating instead of points. */
  readonly rated?: boolean;
  /** The sentence to show if a game with these options is not rated. */
  whyUnrated?(options: Options | undefined): Text | undefined;
  /** For a solo game: everyone gets the same seed each day, and their first attempt goes on the server's tables. */
  readonly daily?: boolean | { options(day: number): Options };
  /** For a solo game: everyone gets the same seed at the same time, and the fewest moves win. */
  readonly race?: boolean | RaceRules<Options>;
  /** For a game that two can play: knockouts and arenas. */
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
  /** The game that a move would go to, which may be over. */
  readonly current: OtherGame<State> | undefined;
  /** The player's own date, as days since 1970. */
  readonly today: number;
  /** How often the player has won this game in this server. */
  readonly wins: number;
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

/** What a typed line or a press asks for. */
export type Command<Move, Options = undefined, Query = never> =
  | { readonly kind: "move"; readonly move: Move }
  | { readonly kind: "query"; readonly query: Query }
  | ({ readonly kind: "start" } & StartRequest<Move, Options>)
  /** Starts a daily, by default for the player's own date. Only the first attempt at a date counts. */
  | ({ readonly kind: "daily"; readonly day?: number } & StartRequest<Move, Options>)
  /** Challenges those players or, with none, opens a lobby for anyone. */
  | { readonly kind: "open"; readonly terms: Terms<Options>; readonly opponents: readonly PlayerId[] }
  | { readonly kind: "join" | "decline" | "cancel" | "begin" | "leave" | "ask to leave" | "rematch" }
  /** Shows the board. If `otherwise` is given and the player has no game in progress, that command runs instead. */
  | { readonly kind: "show"; readonly otherwise?: Command<Move, Options, Query> }
  | { readonly kind: "own board" }
  | { readonly kind: "games"; readonly page: number }
  | { readonly kind: "watch"; readonly player: PlayerId };

/** Commands that players cannot type. The host sends them when a deadline passes or a board has been delivered. */
export type Event = { readonly kind: "remind" | "time up" } | { readonly kind: "shown"; readonly at: number };

/** The saved state of a session: a challenge that is waiting for players, or a game being played. */
export type Sitting<State, Options> = Challenge<Options> | Table<State, Options>;

export type SittingContext<State, Options> = ActivityContext<Sitting<State, Options>>;

export type SittingOutcome<State, Move, Options, Job, Query> = ActivityOutcome<
  Sitting<State, Options>,
  Command<Move, Options, Query> | Event,
  Job
>;

/** The rules of any game, for functions that never look inside its states or options. */
export type AnyRules = Rules<unknown, unknown, unknown, unknown, unknown>;

/** The rules of any game, for functions that handle its states and options but never its moves. */
export type SomeRules<State, Options> = Rules<State, unknown, Options, unknown, unknown>;

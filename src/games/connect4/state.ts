import { z } from "zod";
import type { Context as GameContext, Outcome } from "../../kit/game.js";
import type { Aside, Refused, Thinking } from "../../kit/outcome.js";
import { type PlayerId, SOMEONE } from "../../kit/text.js";
import type { Side } from "./board.js";
import type { Prospect, Review } from "./engine/analysis.js";
import type { GridPosition } from "./engine/grid.js";
import { LEVELS, type Level } from "./engine/opponent.js";
import {
  fits,
  LARGEST,
  LINES,
  SEATS,
  SIDES,
  type Size,
  SMALLEST,
  STANDARD,
  seatsOf,
  toMove,
  type Variant,
} from "./position.js";

export const DEPTHS = [2, 3, 4] as const;
export type Depth = (typeof DEPTHS)[number];

const side = z.literal([1, 2]);
const anySide = z.literal(SIDES);
export const sizeSchema = z.object({
  columns: z.int().min(SMALLEST.columns).max(LARGEST.columns),
  rows: z.int().min(SMALLEST.rows).max(LARGEST.rows),
});
export const variantSchema = sizeSchema.extend({
  line: z
    .int()
    .min(Math.min(...LINES))
    .max(Math.max(...LINES))
    .optional(),
  seats: z
    .int()
    .min(Math.min(...SEATS))
    .max(Math.max(...SEATS))
    .optional(),
});
const standardSize = { columns: z.literal(STANDARD.columns), rows: z.literal(STANDARD.rows) };

/** How a game ended. It is saved, so that reading a finished game does not have to search the board for a win. */
const ending = z.discriminatedUnion("how", [
  // "four" is a winning line of any length, and "missed" is a wrong move in a puzzle.
  z.object({ how: z.enum(["four", "resigned", "missed"]), winner: anySide }),
  // "lapsed" means that the game ended with no result. It occurs only in games that Parlour 2.0 or earlier saved.
  z.object({ how: z.enum(["draw", "agreed", "lapsed"]) }),
]);
const play = { moves: z.string(), ending: ending.optional() };

const match = z.object({
  kind: z.literal("match"),
  players: z.array(z.string()).readonly(),
  ...variantSchema.shape,
  out: z.array(z.object({ side: anySide, after: z.int().min(0) })).optional(),
  /** Each draw offer so far: the side that made it, and the number of moves that had been played. */
  offers: z.array(z.object({ side, after: z.int().min(0) })).optional(),
  ...play,
});

const againstComputer = { player: z.string(), computer: z.string(), side, ...play };

const duel = z.object({
  kind: z.literal("duel"),
  ...againstComputer,
  ...sizeSchema.shape,
  line: variantSchema.shape.line,
  level: z.enum(LEVELS),
  seed: z.number(),
  hinted: z.boolean().optional(),
});

const puzzle = z.object({
  kind: z.literal("puzzle"),
  ...againstComputer,
  ...standardSize,
  /** How many of `moves` were already on the board when the puzzle began. */
  given: z.int().min(0),
  depth: z.literal(DEPTHS),
  hinted: z.boolean().optional(),
  retried: z.boolean().optional(),
  inRun: z.boolean().optional(),
});

/** Whether a match has a player in each seat, and at least two of them have not dropped out. */
const isSeated = (game: Match): boolean =>
  game.players.length === seatsOf(game) && game.players.length - (game.out?.length ?? 0) >= 2;

export const stateSchema = z.compile(
  z
    .discriminatedUnion("kind", [match, duel, puzzle])
    .refine(fits, "the moves do not fit the board")
    .refine((state) => state.kind !== "match" || isSeated(state), "the players do not fit the seats"),
);

export type Ending = z.infer<typeof ending>;
/** A game between two to four people. */
export type Match = z.infer<typeof match>;
/** A whole game against the computer. */
export type Duel = z.infer<typeof duel>;
export type Puzzle = z.infer<typeof puzzle>;
export type State = Match | Duel | Puzzle;

export type PuzzleOptions = Pick<Puzzle, keyof Size | "computer" | "depth" | "moves" | "retried" | "inRun">;
export type Options =
  Variant | Pick<Duel, keyof Size | "line" | "computer" | "level" | "side"> | PuzzleOptions;

/**
 * The starting positions of the daily puzzles that the player has not played. The worker thread returns them with its
 * advice, so that advice which gives one away can be refused.
 */
interface Dailies {
  readonly dailies?: readonly string[];
}

/**
 * A puzzle's solution. The first `given` of `moves` are the starting position, and the rest lead to the win. `at` is
 * the step to show, counted from 1.
 */
export interface Solution extends Dailies {
  readonly kind: "solved";
  readonly moves: string;
  readonly given: number;
  readonly at: number;
}

/**
 * A game with the solver's review of it. `at` is the number of the mistaken move to show. Without it, the review's
 * overview is shown.
 */
export interface ReviewedGame extends Dailies {
  readonly kind: "reviewed";
  readonly moves: string;
  readonly at?: number;
  readonly review: Review;
}

/**
 * The solver's hint. In a game against the computer, it gives the result of every column ("judged"). In a puzzle, it
 * names the winning column ("pointed").
 */
export type Hint = Dailies &
  (
    | { readonly kind: "judged"; readonly prospects: readonly Prospect[] }
    | { readonly kind: "pointed"; readonly column: number }
  );

/** A puzzle that the worker thread has generated. `day` is its date, if it is a daily puzzle. */
export interface NewPuzzle {
  readonly kind: "posed";
  readonly moves: string;
  readonly depth: Depth;
  readonly day?: number;
  readonly inRun?: boolean;
}

/**
 * Asks the worker thread for a solution, a hint or a review. `days` lists the dates of the daily puzzles that the
 * advice must not give away.
 */
export type AdviceJob = { readonly moves: string; readonly days: readonly number[] } & (
  | { readonly kind: "solve"; readonly given: number }
  | { readonly kind: "judge" | "point" }
  | { readonly kind: "review"; readonly at?: number }
);

export type Move =
  | { readonly kind: "drop"; readonly column: number }
  | { readonly kind: "hint" | "draw" | "accept draw" }
  // The kinds below are not typed by players. They are results from the solver's worker thread.
  | Hint
  | { readonly kind: "reply"; readonly column: number; readonly missed?: boolean };

export type Job =
  | ({ readonly kind: "move"; readonly level: Level; readonly seed: number } & GridPosition)
  | { readonly kind: "defend"; readonly moves: string; readonly discsLeft: number }
  | {
      readonly kind: "pose";
      readonly seed: number;
      readonly depth: Depth;
      readonly day?: number;
      readonly inRun?: boolean;
    }
  | AdviceJob;

export type JobResult = Move | Solution | ReviewedGame | NewPuzzle;

export type MoveOutcome = Outcome<State, Job>;
export type AdviceOutcome = Aside<never> | Thinking<Job> | Refused;
export type Context = GameContext<State>;

export const isComputersTurn = (state: State): boolean =>
  state.kind !== "match" && toMove(state) !== state.side;

/** The player, or the computer, who plays that side. */
export function holder(state: State, side: Side): PlayerId {
  if (state.kind === "match") return state.players[side - 1] ?? SOMEONE;
  return side === state.side ? state.player : state.computer;
}

import { z } from "zod";
import type { Context as GameContext, Outcome } from "../../kit/game.js";
import type { Aside, Refused, Thinking } from "../../kit/outcome.js";
import type { PlayerId } from "../../kit/text.js";
import type { Prospect, Review } from "./engine/analysis.js";
import { LEVELS, type Level } from "./engine/opponent.js";
import { fits, LARGEST, type Size, SMALLEST, STANDARD } from "./position.js";

export const DEPTHS = [2, 3, 4] as const;
export type Depth = (typeof DEPTHS)[number];

const side = z.literal([1, 2]);
export const sizeSchema = z.object({
  columns: z.int().min(SMALLEST.columns).max(LARGEST.columns),
  rows: z.int().min(SMALLEST.rows).max(LARGEST.rows),
});
const standardSize = { columns: z.literal(STANDARD.columns), rows: z.literal(STANDARD.rows) };

/** How a game ended. It is saved, so that reading a finished game does not have to search the board for a win. */
const ending = z.discriminatedUnion("how", [
  z.object({ how: z.enum(["four", "resigned", "missed"]), winner: side }),
  // "lapsed" is a game with no result. It occurs only in games that Parlour 2.0 or earlier saved.
  z.object({ how: z.enum(["draw", "agreed", "lapsed"]) }),
]);
const play = { moves: z.string(), ending: ending.optional() };

const match = z.object({
  kind: z.literal("match"),
  players: z.tuple([z.string(), z.string()]),
  ...sizeSchema.shape,
  /** Each draw offer so far: the side that made it, and the number of moves that had been played. */
  offers: z.array(z.object({ side, after: z.int().min(0) })).optional(),
  ...play,
});

const againstComputer = { player: z.string(), computer: z.string(), side, ...standardSize, ...play };

const duel = z.object({
  kind: z.literal("duel"),
  ...againstComputer,
  level: z.enum(LEVELS),
  seed: z.number(),
  hinted: z.boolean().optional(),
});

const puzzle = z.object({
  kind: z.literal("puzzle"),
  ...againstComputer,
  /** How many of the moves set the puzzle up. */
  given: z.int().min(0),
  depth: z.literal(DEPTHS),
  hinted: z.boolean().optional(),
  retried: z.boolean().optional(),
});

export const stateSchema = z.compile(
  z.discriminatedUnion("kind", [match, duel, puzzle]).refine(fits, "the moves do not fit the board"),
);

export type Ending = z.infer<typeof ending>;
/** A game between two people. */
export type Match = z.infer<typeof match>;
/** A whole game against the computer. */
export type Duel = z.infer<typeof duel>;
export type Puzzle = z.infer<typeof puzzle>;
export type State = Match | Duel | Puzzle;

export type PuzzleOptions = Pick<Puzzle, keyof Size | "computer" | "depth" | "moves" | "retried">;
/** The options for a match, for a game against the computer, or for a puzzle. */
export type Options = Size | Pick<Duel, keyof Size | "computer" | "level" | "side"> | PuzzleOptions;

/** The starting positions of the dailies that an advice job listed in `days`, for the checks in fair-play.ts. */
interface Dailies {
  readonly dailies?: readonly string[];
}

/** A puzzle played out to its win. `given` moves set the puzzle up, and `at` is the step to show, counted from 1. */
export interface Solution extends Dailies {
  readonly kind: "solved";
  readonly moves: string;
  readonly given: number;
  readonly at: number;
}

/** A judged game. `at` is the move whose page to show, and without it the overview is shown. */
export interface ReviewedGame extends Dailies {
  readonly kind: "reviewed";
  readonly moves: string;
  readonly at?: number;
  readonly review: Review;
}

/** In a game against the computer a hint judges every column. In a puzzle it points to the winning one. */
export type Hint = Dailies &
  (
    | { readonly kind: "judged"; readonly prospects: readonly Prospect[] }
    | { readonly kind: "pointed"; readonly column: number }
  );

/** A puzzle that the worker has generated. `day` is set for a daily. */
export interface NewPuzzle {
  readonly kind: "posed";
  readonly moves: string;
  readonly depth: Depth;
  readonly day?: number;
}

/** A request for a solution, a hint or a review. `days` lists the dates whose dailies the advice must not give away. */
export type AdviceJob = { readonly moves: string; readonly days: readonly number[] } & (
  | { readonly kind: "solve"; readonly given: number }
  | { readonly kind: "judge" | "point" }
  | { readonly kind: "review"; readonly at?: number }
);

export type Move =
  | { readonly kind: "drop"; readonly column: number }
  | { readonly kind: "hint" | "draw" | "accept draw" }
  // The rest come from the worker.
  | Hint
  | { readonly kind: "reply"; readonly column: number; readonly missed?: boolean };

export type Job =
  | { readonly kind: "move"; readonly moves: string; readonly level: Level; readonly seed: number }
  | { readonly kind: "defend"; readonly moves: string; readonly discsLeft: number }
  | { readonly kind: "pose"; readonly seed: number; readonly depth: Depth; readonly day?: number }
  | AdviceJob;

export type JobResult = Move | Solution | ReviewedGame | NewPuzzle;

export type MoveOutcome = Outcome<State, Job>;
/** A review or a solution is shown privately and changes no game. */
export type AdviceOutcome = Aside<never> | Thinking<Job> | Refused;
export type Context = GameContext<State>;

/** The player, or the computer, who plays that side. */
export function holder(state: State, side: 1 | 2): PlayerId {
  if (state.kind === "match") return state.players[side === 1 ? 0 : 1];
  return side === state.side ? state.player : state.computer;
}

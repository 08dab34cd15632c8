import { z } from "zod";
import type { Context as GameContext, Outcome } from "../../kit/game.js";
import type { PlayerId } from "../../kit/text.js";
import type { QueryContext as GameQueryContext, Response } from "../../modes/rules.js";
import type { Terms } from "../../modes/table-state.js";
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

/** Kept with the moves, so that a finished result is never worked out again. */
const ending = z.discriminatedUnion("how", [
  z.object({ how: z.enum(["four", "resigned", "missed"]), winner: side }),
  // Only Parlour 2.0 and earlier let a game lapse.
  z.object({ how: z.enum(["draw", "agreed", "lapsed"]) }),
]);
const play = { moves: z.string(), ending: ending.optional() };

const match = z.object({
  kind: z.literal("match"),
  players: z.tuple([z.string(), z.string()]),
  ...sizeSchema.shape,
  /** Who has offered a draw, and after how many moves. */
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
/** Two people. */
export type Match = z.infer<typeof match>;
/** A whole game against the computer. */
export type Duel = z.infer<typeof duel>;
export type Puzzle = z.infer<typeof puzzle>;
export type State = Match | Duel | Puzzle;

export type PuzzleOptions = Pick<Puzzle, keyof Size | "computer" | "depth" | "moves" | "retried">;
/** A size alone is for a match. */
export type Options = Size | Pick<Duel, keyof Size | "computer" | "level" | "side"> | PuzzleOptions;

/** What comes back with advice: the first position of each daily that its job named. */
interface Dailies {
  readonly dailies?: readonly string[];
}

export type Advice = Dailies &
  (
    | { readonly kind: "solved"; readonly moves: string; readonly given: number; readonly at: number }
    | { readonly kind: "judged"; readonly prospects: readonly Prospect[] }
    | { readonly kind: "pointed"; readonly column: number }
    | { readonly kind: "reviewed"; readonly moves: string; readonly at?: number; readonly review: Review }
  );

/** `days` are those whose dailies the advice must not give away. */
export type AdviceJob = { readonly moves: string; readonly days: readonly number[] } & (
  | { readonly kind: "solve"; readonly given: number }
  | { readonly kind: "judge" | "point" }
  | { readonly kind: "review"; readonly at?: number }
);

export type Move =
  | { readonly kind: "drop"; readonly column: number }
  | { readonly kind: "hint" | "draw" | "accept draw" }
  // The rest are the worker's answers.
  | Extract<Advice, { kind: "judged" | "pointed" }>
  | { readonly kind: "reply"; readonly column: number; readonly missed?: boolean };

export type Query =
  | { readonly kind: "challenge"; readonly opponents: readonly PlayerId[]; readonly terms: Terms<Options> }
  | { readonly kind: "terms"; readonly terms: Terms<Size> }
  | { readonly kind: "computer"; readonly level: Level; readonly first: "me" | "computer" }
  | { readonly kind: "puzzle"; readonly depth?: Depth | "daily" }
  | { readonly kind: "review"; readonly moves?: string; readonly at?: number }
  | { readonly kind: "again" | "solution" }
  // The rest are the worker's answers. A page of a solution has a line too.
  | Extract<Advice, { kind: "solved" | "reviewed" }>
  | { readonly kind: "posed"; readonly moves: string; readonly depth: Depth; readonly day?: number };

export type Job =
  | { readonly kind: "move"; readonly moves: string; readonly level: Level; readonly seed: number }
  | { readonly kind: "defend"; readonly moves: string; readonly discsLeft: number }
  | { readonly kind: "pose"; readonly seed: number; readonly depth: Depth; readonly day?: number }
  | AdviceJob;

export type Of<Kind extends (Move | Query)["kind"]> = (Move | Query) & { readonly kind: Kind };
export type Step = Outcome<State, Job>;
export type Answer = Response<Move, Options, Job, Query>;
export type Context = GameContext<State>;
export type QueryContext = GameQueryContext<State>;

/** Who has that side. */
export function holder(state: State, side: 1 | 2): PlayerId {
  if (state.kind === "match") return state.players[side === 1 ? 0 : 1];
  return side === state.side ? state.player : state.computer;
}

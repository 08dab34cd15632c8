import { z } from "zod";
import type { Context as GameContext } from "../../kit/game.js";
import type { Outcome } from "../../kit/outcome.js";
import type { PlayerId } from "../../kit/text.js";
import type { Prospect, Review } from "./engine/analysis.js";
import { LEVELS, type Level } from "./engine/opponent.js";
import { fits, LARGEST, type Size, SMALLEST, STANDARD } from "./position.js";

export const PACES = ["live", "slow", "blitz"] as const;
export type Pace = (typeof PACES)[number];

/** What two people agree to play. */
export interface Terms extends Size {
  readonly pace: Pace;
}

export const DEPTHS = [2, 3, 4] as const;
export type Depth = (typeof DEPTHS)[number];

const side = z.literal([1, 2]);
const size = {
  columns: z.int().min(SMALLEST.columns).max(LARGEST.columns),
  rows: z.int().min(SMALLEST.rows).max(LARGEST.rows),
};
const standardSize = { columns: z.literal(STANDARD.columns), rows: z.literal(STANDARD.rows) };

/** Kept with the moves, so that a finished result is never worked out again. */
const ending = z.discriminatedUnion("how", [
  z.object({ how: z.enum(["four", "resigned", "timeout", "missed"]), winner: side }),
  z.object({ how: z.enum(["draw", "agreed", "lapsed"]) }),
]);
const play = { moves: z.string(), ending: ending.optional() };

const challenge = z.object({
  kind: z.literal("challenge"),
  from: z.string(),
  /** Absent when anyone may accept. */
  to: z.string().optional(),
  /** The challenger's side. */
  side,
  ...size,
  pace: z.enum(PACES),
  made: z.number(),
  closed: z.enum(["declined", "cancelled", "expired"]).optional(),
});

const match = z.object({
  kind: z.literal("match"),
  players: z.tuple([z.string(), z.string()]),
  ...size,
  pace: z.enum(PACES),
  /** Absent at one keyboard, and in a bout that nobody has yet seen. Blitz has no reminder. */
  clock: z.object({ deadline: z.number(), reminder: z.enum(["due", "sent", "heard"]).optional() }).optional(),
  /** It belongs to a tournament. */
  bout: z.boolean().optional(),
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
  day: z.int().optional(),
  hinted: z.boolean().optional(),
  retried: z.boolean().optional(),
});

export const stateSchema = z.compile(
  z
    .discriminatedUnion("kind", [challenge, match, duel, puzzle])
    .refine((state) => state.kind === "challenge" || fits(state), "the moves do not fit the board"),
);

export type Ending = z.infer<typeof ending>;
export type Challenge = z.infer<typeof challenge>;
/** Two people. */
export type Match = z.infer<typeof match>;
/** A whole game against the computer. */
export type Duel = z.infer<typeof duel>;
export type Puzzle = z.infer<typeof puzzle>;
export type Play = Match | Duel | Puzzle;
export type State = Challenge | Play;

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

export type Command =
  | { readonly kind: "challenge"; readonly opponent?: PlayerId; readonly terms: Terms }
  | { readonly kind: "terms"; readonly terms: Terms }
  | { readonly kind: "computer"; readonly level: Level; readonly first: "me" | "computer" }
  | { readonly kind: "puzzle"; readonly depth?: Depth | "daily" }
  | { readonly kind: "drop"; readonly column: number }
  | { readonly kind: "review"; readonly moves?: string; readonly at?: number }
  | { readonly kind: "accept" | "decline" | "cancel" | "show" | "hint" | "rematch" | "retry" | "solution" }
  | { readonly kind: "resign" | "ask to resign" | "draw" | "accept draw" }
  | { readonly kind: "games"; readonly page: number }
  | { readonly kind: "watch"; readonly player: PlayerId }
  | Advice
  // No grammar makes the rest: they come from the clock, the host and finished jobs.
  | { readonly kind: "remind" | "heard" | "time up" | "posted" }
  | { readonly kind: "reply"; readonly column: number; readonly missed?: boolean }
  | { readonly kind: "posed"; readonly moves: string; readonly depth: Depth; readonly day?: number };

export type Job =
  | { readonly kind: "move"; readonly moves: string; readonly level: Level; readonly seed: number }
  | { readonly kind: "defend"; readonly moves: string; readonly discsLeft: number }
  | { readonly kind: "pose"; readonly seed: number; readonly depth: Depth; readonly day?: number }
  | AdviceJob;

export type Of<Kind extends Command["kind"]> = Command & { readonly kind: Kind };
export type Step = Outcome<State, Command, Job>;
export type Context = GameContext<State>;

/** Who has that side. */
export function holder(play: Play, side: 1 | 2): PlayerId {
  if (play.kind === "match") return play.players[side === 1 ? 0 : 1];
  return side === play.side ? play.player : play.computer;
}

/** The people with a seat. */
export function seatsOf(state: State): readonly PlayerId[] {
  if (state.kind === "challenge") return [state.from];
  return state.kind === "match" ? state.players : [state.player];
}

export const haveBothMoved = ({ moves }: Match): boolean => moves.length >= 2;

export const isOver = (state: State): boolean =>
  (state.kind === "challenge" ? state.closed : state.ending) !== undefined;

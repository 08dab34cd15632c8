import { z } from "zod";
import { LONGEST_MEDITATION, MOST_ORDERS, nounSchema, orderSchema, questionSchema } from "./orders.js";

export const SIZES = ["small", "medium", "large"] as const;
export type Size = (typeof SIZES)[number];

export const MOST_MOVES = 2000;
export const MOST_PLAYERS = 100;
export const POINTS: Record<Size, number> = { small: 1, medium: 2, large: 4 };

const count = z.number().int().min(0).max(1e9);
const playerId = z.string().max(40);

const originSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["chance", "chosen"]), seed: count }),
  z.object({ kind: z.literal("daily"), day: z.number().int().min(0).max(1e6), player: playerId }),
]);

/** What a game of either edition keeps, besides its world and its moves. */
export const runSchema = z.object({
  size: z.enum(SIZES),
  origin: originSchema,
  par: count,
  players: z.array(playerId).max(MOST_PLAYERS),
  hints: count,
  /** A hash of the moves before the last hint, so that to hear it again costs nothing. */
  hintedAfter: z.int().optional(),
  undone: count,
  ending: z.enum(["won", "quit"]).optional(),
  meditation: z
    .object({
      until: z.number(),
      seconds: z.number().int().min(1).max(LONGEST_MEDITATION),
      player: playerId,
      rest: z.array(orderSchema).max(MOST_ORDERS),
    })
    .optional(),
  /** What `it` and `again` stand for. They are the channel's, since everyone reads the same board. */
  it: nounSchema.optional(),
  last: orderSchema.optional(),
  question: questionSchema.extend({ player: playerId }).optional(),
});

/** `moves` has one element for each move that counts. */
export type Run = z.infer<typeof runSchema> & { readonly moves: { readonly length: number } };
export type Origin = Run["origin"];

/** A game with its moves played out. */
export interface Scene<State extends Run, Position> {
  readonly state: State;
  readonly position: Position;
}

export const union = <T>(known: readonly T[], more: readonly T[]): T[] => [...new Set([...known, ...more])];

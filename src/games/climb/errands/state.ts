import { z } from "zod";
import { LONGEST_MEDITATION, MOST_ORDERS, nounSchema, orderSchema, questionSchema } from "../orders.js";
import { history, isWon, type Position } from "./rules.js";
import { SIZES, type Size, worldSchema } from "./world.js";

export const MOST_MOVES = 2000;
export const MOST_PLAYERS = 100;
export const POINTS: Record<Size, number> = { small: 1, medium: 2, large: 4 };

const count = z.number().int().min(0).max(1e9);
const playerId = z.string().max(40);
const orders = z.array(orderSchema).max(MOST_ORDERS);

const originSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["chance", "chosen"]), seed: count }),
  z.object({ kind: z.literal("daily"), day: z.number().int().min(0).max(1e6), player: playerId }),
]);

export const adventureSchema = z.object({
  mode: z.literal("adventure"),
  size: z.enum(SIZES),
  origin: originSchema,
  world: worldSchema,
  par: count,
  /** A letter for each. */
  moves: z.string().max(MOST_MOVES),
  /** Places visited or sensed. An undo does not make the player forget them. */
  seen: z.array(z.string().max(9)).max(64),
  players: z.array(playerId).max(MOST_PLAYERS),
  hints: count,
  undone: count,
  ending: z.enum(["won", "quit"]).optional(),
  meditation: z
    .object({
      until: z.number(),
      seconds: z.number().int().min(1).max(LONGEST_MEDITATION),
      player: playerId,
      rest: orders,
    })
    .optional(),
  /** What `it` and `again` stand for. They are the channel's, since everyone reads the same board. */
  it: nounSchema.optional(),
  last: orderSchema.optional(),
  question: questionSchema.extend({ player: playerId }).optional(),
});

export type Adventure = z.infer<typeof adventureSchema>;
export type Origin = Adventure["origin"];

/** A game with its moves played out. */
export interface Scene {
  readonly state: Adventure;
  readonly position: Position;
}

export function sceneOf(state: Adventure): Scene {
  const positions = history(state.world, state.moves);
  return { state, position: positions.at(-1) ?? positions[0] };
}

export const endingOf = (position: Position): Adventure["ending"] => (isWon(position) ? "won" : undefined);

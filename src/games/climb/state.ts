import { z } from "zod";
import {
  LONGEST_MEDITATION,
  MOST_DREAMS,
  MOST_ORDERS,
  nounSchema,
  orderSchema,
  questionSchema,
} from "./orders.js";
import { type Deed, loadDeed, savedDeedSchema } from "./puzzle/deeds.js";
import { openingPosition, type PuzzlePosition } from "./puzzle/position.js";
import { replayDeeds } from "./puzzle/rules.js";
import { IDEAS, NODE_IDS, type NodeId, SIZES, type Size, worldSchema } from "./puzzle/world.js";
import { atRoot, seek, type Zipper } from "./zipper.js";

export const MOST_MOVES = 2000;
export const MOST_PLAYERS = 100;
export const POINTS: Record<Size, number> = { small: 1, medium: 2, large: 4 };

const count = z.number().int().min(0).max(1e9);
const playerId = z.string().max(40);

const originSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["chance", "chosen"]), seed: count }),
  z.object({ kind: z.literal("daily"), day: z.number().int().min(0).max(1e6) }),
]);

const deeds = z.array(savedDeedSchema).max(MOST_MOVES);

/**
 * Version 2.0 could save orders with words that this game has no use for, such as `swing`. Such an order would fail
 * and end its line, so the rest of a line that waits for a meditation is read only as far as the first one.
 */
const savedChain = z
  .array(orderSchema.optional().catch(undefined))
  .max(MOST_ORDERS)
  .transform((orders) =>
    orders.slice(0, [...orders, undefined].indexOf(undefined)).flatMap((order) => order ?? []),
  );

/** A game of The Sleeping Tree. */
export const adventureSchema = z.object({
  mode: z.literal("shaping"),
  world: worldSchema,
  /** The deeds done so far. A deed is a take, graft, bend or cut, and nothing else counts as a move. */
  moves: deeds,
  /** A shortest win, which players can replay once the game is over. */
  solution: deeds,
  at: z.number().int().min(0).lt(NODE_IDS),
  /** The main idea of a daily or a small tree. */
  theme: z.enum(IDEAS).optional(),
  /** The starting player's number of wins, which decides whether the opening offers a lesson, and varies their next tree. */
  wins: z.number().int().min(0).optional(),
  /** Whether the last action was a deed, in which case the map marks what the deed moved. */
  marked: z.boolean().optional(),
  /** The number of deeds that the last action took back, if it was an undo. */
  undid: count.optional(),
  /** Set if the last command started the game, or brought a new player into it. */
  greeting: z.enum(["opening", "joining"]).optional(),
  /** The deeds that a meditation has just foreseen. The board draws them until the next command. */
  dream: z.array(savedDeedSchema).max(MOST_DREAMS).optional(),
  /** Set once a search has proved the game lost: the number of moves before the move that lost it. */
  soundMoves: z.number().int().min(0).max(MOST_MOVES).optional(),
  /** The board has said that the game is lost, so it keeps saying so if the players undo too little. */
  warned: z.boolean().optional(),
  size: z.enum(SIZES),
  origin: originSchema,
  par: count,
  players: z.array(playerId).max(MOST_PLAYERS),
  hints: count,
  /** A hash of the moves at the last hint, so that asking for the same hint twice counts once. */
  hintedAfter: z.int().optional(),
  undone: count,
  ending: z.enum(["won", "quit"]).optional(),
  meditation: z
    .object({
      until: z.number(),
      seconds: z.number().int().min(1).max(LONGEST_MEDITATION),
      player: playerId,
      rest: savedChain,
    })
    .optional(),
  /** What `it` and `again` refer to. All players share them, because they all read the same board. */
  it: nounSchema.optional(),
  last: orderSchema.optional().catch(undefined),
  question: questionSchema.extend({ player: playerId }).optional(),
});

export type Adventure = z.infer<typeof adventureSchema>;

/** A saved game, together with the position that its moves lead to. */
export interface Scene {
  readonly state: Adventure;
  readonly position: PuzzlePosition;
}

export const deedsOf = (saved: readonly string[]): Deed[] => saved.map(loadDeed);

export const positionAfter = ({ world }: Adventure, saved: readonly string[]): PuzzlePosition =>
  replayDeeds(world, deedsOf(saved)).at(-1) ?? openingPosition(world);

export const sceneOf = (state: Adventure): Scene => ({ state, position: positionAfter(state, state.moves) });

export function lastDeedOf(state: Adventure): { deed: Deed; before: PuzzlePosition } | undefined {
  const [deed] = deedsOf(state.moves.slice(-1));
  return deed && { deed, before: positionAfter(state, state.moves.slice(0, -1)) };
}

export function zipperAtPlayer({ state, position }: Scene): Zipper<NodeId> {
  const root = atRoot(position.tree);
  return seek(root, state.at) ?? root;
}

export const playerNode = (scene: Scene): NodeId => zipperAtPlayer(scene).focus.label;

export const movesSinceLost = ({ moves, soundMoves = moves.length }: Adventure): number =>
  Math.max(0, moves.length - soundMoves);

/**
 * How many moves the board tells the players to take back. It says nothing after the losing deed itself, so that they
 * can notice the mistake for themselves.
 */
export function knownLostMoves(state: Adventure): number {
  const lost = movesSinceLost(state);
  return lost > 1 || state.warned ? lost : 0;
}

import { z } from "zod";
import { type Deed, loadDeed, savedDeedSchema } from "../puzzle/deeds.js";
import { opening, type Position } from "../puzzle/position.js";
import { replay } from "../puzzle/rules.js";
import { IDEAS, NODE_IDS, type NodeId, worldSchema } from "../puzzle/world.js";
import { MOST_MOVES, type Scene as RunScene, runSchema } from "../run.js";
import { atRoot, seek, type Zipper } from "../zipper.js";

const deeds = z.array(savedDeedSchema).max(MOST_MOVES);

/** A game in which the tree's shape is the puzzle. Climbing is free, and only deeds are moves. */
export const shapingSchema = runSchema.extend({
  mode: z.literal("shaping"),
  world: worldSchema,
  moves: deeds,
  /** A shortest win, for the ending to replay. */
  solution: deeds,
  at: z.number().int().min(0).lt(NODE_IDS),
  /** What a daily or a small tree is built round. */
  theme: z.enum(IDEAS).optional(),
  /** The wins of whoever began it, which say how much needs explaining. */
  wins: z.number().int().min(0).optional(),
  /** The last thing done was a deed, so the map marks what it changed. */
  marked: z.boolean().optional(),
  /** Once a search has shown that no win is left: how many moves came before the one that spoilt the game. */
  soundMoves: z.number().int().min(0).max(MOST_MOVES).optional(),
});

export type Shaping = z.infer<typeof shapingSchema>;

export type Scene = RunScene<Shaping, Position>;

export const deedsOf = (saved: readonly string[]): Deed[] => saved.map(loadDeed);

export const positionAfter = ({ world }: Shaping, saved: readonly string[]): Position =>
  replay(world, deedsOf(saved)).at(-1) ?? opening(world);

export const sceneOf = (state: Shaping): Scene => ({ state, position: positionAfter(state, state.moves) });

/** Where the player stands. */
export function footing({ state, position }: Scene): Zipper<NodeId> {
  const root = atRoot(position.tree);
  return seek(root, state.at) ?? root;
}

export const here = (scene: Scene): NodeId => footing(scene).focus.label;

export const movesSinceSpoilt = ({ moves, soundMoves = moves.length }: Shaping): number =>
  Math.max(0, moves.length - soundMoves);

import { z } from "zod";
import { MOST_MOVES, type Scene as RunScene, runSchema } from "../run.js";
import { history, type Position } from "./rules.js";
import { worldSchema } from "./world.js";

/** A game of the first edition, in which every step is a move. Saved ones go on, but none begins. */
export const adventureSchema = runSchema.extend({
  mode: z.literal("adventure"),
  world: worldSchema,
  /** A letter for each. */
  moves: z.string().max(MOST_MOVES),
  /** Places visited or sensed. An undo does not make the player forget them. */
  seen: z.array(z.string().max(9)).max(64),
});

export type Adventure = z.infer<typeof adventureSchema>;
export type Scene = RunScene<Adventure, Position>;

export function sceneOf(state: Adventure): Scene {
  const positions = history(state.world, state.moves);
  return { state, position: positions.at(-1) ?? positions[0] };
}

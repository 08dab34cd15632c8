import type { Context } from "../../kit/game.js";
import { type Moved, moved, type Shown, shown } from "../../kit/outcome.js";
import type { GrownTree } from "./choice.js";
import { beginChain, runOrders } from "./play/chain.js";
import { type ParsedLine, replyOf, stateWithQuestion } from "./play/outcomes.js";
import type { Adventure } from "./state.js";

export const newAdventure = (tree: GrownTree): Adventure => ({
  mode: "shaping",
  ...tree,
  par: tree.solution.length,
  moves: [],
  at: tree.world.tree.label,
  players: [],
  hints: 0,
  undone: 0,
});

/** Carries out any commands that were on the line that started an adventure. */
export function beginAdventure(
  fresh: Adventure,
  line: ParsedLine,
  context: Context,
): Moved<Adventure> | Shown<Adventure> {
  // The first board is already a look around.
  const orders = line.orders.filter(({ verb }) => verb !== "look");
  const chain = runOrders(beginChain(fresh), orders, context);
  const [state, reply] = [stateWithQuestion(chain, context.player), replyOf(chain, { ...line, orders })];
  return chain.effect === "change"
    ? moved({ ...state, greeting: "opening" }, { say: reply })
    : shown({ say: reply }, state);
}

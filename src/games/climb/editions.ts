import type { Edition } from "./edition.js";
import { errands } from "./errands/edition.js";
import { scopeOf as errandsScope } from "./errands/scope.js";
import type { Adventure } from "./errands/state.js";
import type { Scope } from "./orders.js";
import { shaping } from "./telling/edition.js";
import { scopeOf as shapingScope } from "./telling/scope.js";
import type { Shaping } from "./telling/state.js";

/** A game of The Sleeping Tree. */
export type Climb = Adventure | Shaping;

/** Gives a game to `act`, along with the rules that it began under. */
export function underRules<R>(
  state: Climb,
  act: <State extends Climb, Position, Move>(edition: Edition<State, Position, Move>, state: State) => R,
): R {
  return state.mode === "shaping" ? act(shaping, state) : act(errands, state);
}

export const scopeOf = (state: Climb): Scope =>
  state.mode === "shaping" ? shapingScope(state) : errandsScope(state);

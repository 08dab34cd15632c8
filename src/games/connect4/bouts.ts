import type { Verdict } from "../../kit/contest.js";
import type { PlayerId } from "../../kit/text.js";
import { standard } from "./position.js";
import { haveBothMoved, type Match, type Pace, type State } from "./state.js";

/** A match of a tournament. Its clock starts when its board is posted, or else with the first move. */
export function boutState([first, second]: readonly [first: PlayerId, second: PlayerId], pace: Pace): Match {
  return { kind: "match", players: [first, second], ...standard(""), pace, bout: true };
}

export const isBout = (state: State): boolean => state.kind === "match" && state.bout === true;

export const hasBegun = (state: State): boolean => state.kind === "match" && state.clock !== undefined;

export const isContested = (state: State): boolean => state.kind === "match" && haveBothMoved(state);

/** How a bout ended, once it has. */
export function boutVerdict(state: State): Verdict | undefined {
  if (state.kind !== "match" || state.ending === undefined) return undefined;
  const { ending } = state;
  if (!("winner" in ending)) return ending.how === "lapsed" ? { lapsed: true } : {};
  const winner = ending.winner === 1 ? 0 : 1;
  return ending.how === "timeout" && !haveBothMoved(state) ? { winner, noShow: true } : { winner };
}

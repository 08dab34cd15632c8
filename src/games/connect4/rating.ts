import { isStandard } from "./position.js";
import { type Challenge, haveBothMoved, type Match } from "./state.js";

/** Why a match moves no rating, as far as that is known yet. The records add limits of their own. */
export function whyUnrated(state: Challenge | Match): "size" | "lapsed" | "short" | undefined {
  if (!isStandard(state)) return "size";
  if (state.kind === "challenge" || state.ending === undefined) return undefined;
  if (state.ending.how === "lapsed") return "lapsed";
  return haveBothMoved(state) ? undefined : "short";
}

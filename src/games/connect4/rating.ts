import { isStandard } from "./position.js";
import { haveBothMoved, type Match } from "./state.js";

/** Why a finished match moves no rating, if it moves none. */
export function whyUnrated(match: Match): "size" | "lapsed" | "short" | undefined {
  if (!isStandard(match)) return "size";
  if (match.ending?.how === "lapsed") return "lapsed";
  return haveBothMoved(match) ? undefined : "short";
}

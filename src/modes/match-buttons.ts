import { common } from "../kit/common.js";
import type { Button } from "../kit/view.js";
import { say } from "../locales/en/match.js";
import { isPlayableAlone } from "./challenge-state.js";
import type { AnyRules, Rules } from "./rules.js";
import type { Terms } from "./table-state.js";

export const showButton: Button = { label: say.showButton(), line: "show" };

export const gamesButton: Button = { label: say.gamesButton(), line: "games", unstamped: true };

/** Builds a command line such as `open 8x7 slow`. The default options and the default pace are left out. */
export const withTerms = <Options>(
  rules: Pick<Rules<unknown, unknown, Options>, "options">,
  verb: string,
  { options, pace, first, rated }: Terms<Options>,
): string =>
  [
    verb,
    options !== undefined && rules.options?.line?.(options),
    pace !== "live" && pace,
    first && `first ${first}`,
    rated !== undefined && (rated ? "rated" : "unrated"),
  ]
    .filter(Boolean)
    .join(" ");

/** A button that opens a challenge that anyone may accept, with the given options and pace. */
export const openButton = <Options>(
  rules: Pick<Rules<unknown, unknown, Options>, "options">,
  terms: Terms<Options> = { pace: "live" },
): Button => ({ label: say.openButton(), line: withTerms(rules, "open", terms), unstamped: true });

/** A button that starts a game with no opponent. The list is empty if the game cannot be played alone. */
export function soloButtons(rules: AnyRules): Button[] {
  const quickStart = { label: common.startGame(), line: rules.help.quickStart, unstamped: true };
  return isPlayableAlone(rules) ? [rules.soloButton ?? quickStart] : [];
}

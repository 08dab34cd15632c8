import type { Context } from "../../kit/game.js";
import type { Aside } from "../../kit/outcome.js";
import type { Cells } from "./board.js";
import { generated } from "./levels.js";
import { FEW_MOVES, isCopy } from "./likeness.js";
import { isBeingRaced, type PinchState } from "./state.js";

type Reveals = NonNullable<Aside<PinchState>["reveals"]>;

/** Any other is like another board only by chance. */
const isTyped = ({ level, replayed }: PinchState): boolean => level === undefined && !replayed;

/** The player chose where it starts. On its way to flat it passes near many boards, so there only a match counts. */
const isCopyOf = (typed: PinchState, real: Cells): boolean =>
  isCopy(typed.start, real, FEW_MOVES) || isCopy(typed.cells, real, 0);

const givesAway = (typed: PinchState, { start, cells }: PinchState): boolean =>
  isCopyOf(typed, start) || isCopyOf(typed, cells) || cells.join() === typed.start.join();

/** The race board of the player's that a hint on this typed one would give away, while that race may be on. */
export function raceCopied(state: PinchState, context: Context<PinchState>): PinchState | undefined {
  const { liveAnywhere, finished, now } = context;
  return isTyped(state)
    ? [...liveAnywhere, ...finished].find((each) => isBeingRaced(each, now) && givesAway(state, each))
    : undefined;
}

/** The player's other boards that a hint on this one gives away. */
export function revealedBy(state: PinchState, { liveAnywhere, unplayedDays }: Context<PinchState>): Reveals {
  const own = liveAnywhere.findIndex((each) => JSON.stringify(each) === JSON.stringify(state));
  const others = liveAnywhere.filter(
    ({ level, hinted, race }, index) => index !== own && level !== undefined && !hinted && !race,
  );
  if (!isTyped(state))
    return { states: others.filter(({ day }) => day !== undefined && day === state.day), days: [] };
  return {
    states: others.filter((each) => givesAway(state, each)),
    days: unplayedDays.filter((day) => isCopyOf(state, generated("daily", day))),
  };
}

import type { Context } from "../../kit/game.js";
import type { Aside } from "../../kit/outcome.js";
import type { Cells } from "./board.js";
import { generated } from "./levels.js";
import { FEW_MOVES, isCopy } from "./likeness.js";
import type { PinchState } from "./state.js";

type Reveals = NonNullable<Aside<PinchState>["reveals"]>;

/** The player's other boards that a hint on this one gives away. A dealt board is like another only by chance. */
export function revealedBy(state: PinchState, { liveAnywhere, unplayedDays }: Context<PinchState>): Reveals {
  const own = liveAnywhere.findIndex((each) => JSON.stringify(each) === JSON.stringify(state));
  const others = liveAnywhere.filter(
    ({ level, hinted }, index) => index !== own && level !== undefined && !hinted,
  );
  if (state.level !== undefined || state.replayed)
    return { states: others.filter(({ day }) => day !== undefined && day === state.day), days: [] };

  // The player chose where it starts. On its way to flat it passes near many boards, so there only a match counts.
  const givesAway = (real: Cells): boolean =>
    isCopy(state.start, real, FEW_MOVES) || isCopy(state.cells, real, 0);
  return {
    states: others.filter(
      ({ start, cells }) => givesAway(start) || givesAway(cells) || cells.join() === state.start.join(),
    ),
    days: unplayedDays.filter((day) => givesAway(generated("daily", day))),
  };
}

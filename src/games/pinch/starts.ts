import { type Asking, refused } from "../../kit/outcome.js";
import { gameOver, noGame } from "../../kit/prompts.js";
import { code, time } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";
import type { QueryContext, Response } from "../../modes/rules.js";
import { type Cells, MOST_CELLS } from "./board.js";
import { whyNotStart } from "./fair-play.js";
import type { PinchMove } from "./game.js";
import { nearestSolvable } from "./solution.js";
import { fresh, type PinchOptions, type PinchState } from "./state.js";

/** The starts that depend on what else the player has played. */
export type PinchQuery =
  { readonly kind: "typed"; readonly cells: Cells } | { readonly kind: "custom" | "nearest" | "replay" };

type Context = QueryContext<PinchState>;
type Answer = Response<PinchMove, PinchOptions, never, PinchQuery>;

const ASK_FOR_CELLS: Asking = {
  kind: "asking",
  title: say.ownBoardTitle(),
  label: say.ownBoardLabel({ most: MOST_CELLS }),
  line: "start",
  unstamped: true,
};

const startTyped = (cells: Cells, context: Context): Answer =>
  whyNotStart(fresh(context.player, cells), context) ?? { kind: "start", options: { cells } };

function startNearest({ start }: PinchState, context: Context): Answer {
  const nearest = nearestSolvable(start);
  if (nearest !== undefined) return startTyped(nearest, context);
  return refused(say.alreadySolvable({ show: code("/pinch show") }), [
    { label: say.showButton(), line: "show" },
  ]);
}

export function respond(query: PinchQuery, context: Context): Answer {
  if (query.kind === "typed") return startTyped(query.cells, context);
  if (query.kind === "custom") return ASK_FOR_CELLS;
  if (context.current === undefined) return noGame(say.title(), "pinch", "start easy");
  const { state, day, raceEnds = 0 } = context.current;
  if (query.kind === "nearest") return startNearest(state, context);

  // A replayed board is public, so a daily is never replayed, and a race's board only after the race's deadline.
  if (day !== undefined) return gameOver("pinch", "start easy");
  if (context.now < raceEnds) return refused(say.noSecondGo({ ends: time(raceEnds) }));
  const { start, level, replayed } = state;
  return {
    kind: "start",
    options: { cells: start, replayed: level !== undefined || replayed },
    say: level && say.replayed(),
  };
}

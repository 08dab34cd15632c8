import { type Cells, MOST_CELLS } from "../../games/pinch/board.js";
import { NEAREST } from "../../games/pinch/controls.js";
import type { PinchMove } from "../../games/pinch/game.js";
import { nearestSolvable } from "../../games/pinch/solution.js";
import type { PinchOptions, PinchState } from "../../games/pinch/state.js";
import { common } from "../../kit/common.js";
import type { OtherGame } from "../../kit/game.js";
import { type Asking, refused } from "../../kit/outcome.js";
import { askToGiveUp, confirmation, gameOver, noGame } from "../../kit/prompts.js";
import { code, type Text, time } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";
import type { QueryContext, Response } from "../../modes/rules.js";
import { whyNotHint, whyNotStart } from "./fair-play.js";

type NeedsConfirming = "quit" | "restart" | "nearest";

/**
 * The commands that the rules cannot answer from one board's state, because they also need the player's other boards or
 * need to know whether this board is a daily or a race.
 */
export type PinchQuery =
  | { readonly kind: "typed"; readonly cells: Cells }
  | { readonly kind: "custom" | "nearest" | "restart" | "hint" }
  /** Asks the player to confirm. Buttons that would end or reset the board send this instead of acting at once. */
  | { readonly kind: "ask"; readonly about: NeedsConfirming };

type Context = QueryContext<PinchState>;
type Answer = Response<PinchMove, PinchOptions, never, PinchQuery>;

const GAME_OVER = gameOver("pinch", "start easy");

const ASK_FOR_CELLS: Asking = {
  kind: "asking",
  title: say.ownBoardTitle(),
  label: say.ownBoardLabel({ most: MOST_CELLS }),
  line: "start",
  unstamped: true,
};

const startTyped = (cells: Cells, context: Context): Answer =>
  whyNotStart(cells, context) ?? { kind: "start", options: { cells } };

function startNearest({ start }: PinchState, context: Context): Answer {
  const nearest = nearestSolvable(start);
  if (nearest !== undefined) return startTyped(nearest, context);
  return refused(say.alreadySolvable({ show: code("/pinch show") }), [
    { label: say.showButton(), line: "show" },
  ]);
}

/**
 * Starts a finished board again, for no points. A replay is public and would reveal the solution, so a daily puzzle is
 * never replayed, and a race's board is replayed only after the race's deadline.
 */
function replay({ state, day, raceEnds = 0 }: OtherGame<PinchState>, now: number): Answer {
  if (day !== undefined) return GAME_OVER;
  if (now < raceEnds) return refused(say.noSecondGo({ ends: time(raceEnds) }));
  const { start, level, replayed } = state;
  return {
    kind: "start",
    options: { cells: start, replayed: level !== undefined || replayed },
  };
}

function questionsFor({ day, raceEnds }: OtherGame<PinchState>): Record<"quit" | "restart", Text> {
  if (raceEnds !== undefined) return { quit: say.askToQuitRace(), restart: say.askToRestartRace() };
  if (day !== undefined) return { quit: common.askToQuitDaily(), restart: say.askToRestartDaily() };
  return { quit: say.askToQuit(), restart: say.askToRestart() };
}

function askToConfirm(board: OtherGame<PinchState>, about: NeedsConfirming): Answer {
  if (about === "nearest") return confirmation(say.askToMend(), say.confirmMendButton(), NEAREST.line);
  const { quit, restart } = questionsFor(board);
  return about === "quit" ? askToGiveUp(quit) : confirmation(restart, common.confirmRestart(), "restart");
}

export function respond(query: PinchQuery, context: Context): Answer {
  if (query.kind === "typed") return startTyped(query.cells, context);
  if (query.kind === "custom") return ASK_FOR_CELLS;
  const { current, now } = context;
  if (current === undefined) return noGame(say.title(), "pinch", "start easy");
  switch (query.kind) {
    case "nearest":
      return startNearest(current.state, context);
    case "restart":
      return current.isOver ? replay(current, now) : { kind: "move", move: { kind: "restart" } };
    case "hint": {
      const refusal = current.isOver ? undefined : whyNotHint(current, context);
      return refusal ?? { kind: "move", move: { kind: "hint" } };
    }
    case "ask":
      return current.isOver ? GAME_OVER : askToConfirm(current, query.about);
  }
}

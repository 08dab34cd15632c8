import type { Context, Game, Result } from "../../kit/game.js";
import { aside, moved, type Outcome, refused, shown, started } from "../../kit/outcome.js";
import { art, code, counted, faint, lines, type PlayerId, strong, type Text, text } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import { type Cells, isFlat, type Move, opposite } from "./board.js";
import { generated, type Level } from "./levels.js";
import { hintFor, nearestSolvable, parOf } from "./solution.js";
import {
  isAtStart,
  isOver,
  lastMove,
  MOST_UNDOS,
  type PinchState,
  pointsFor,
  remembering,
  stateSchema,
} from "./state.js";
import { cellsAt, follow } from "./trace.js";
import { array, boast, deadEnd, overPar, TITLE, view } from "./view.js";

export type PinchCommand =
  | { readonly kind: "start"; readonly cells: Cells }
  | { readonly kind: "deal"; readonly level: Level }
  | { readonly kind: "pinch"; readonly move: Move }
  | { readonly kind: "nearest" | "restart" | "undo" | "hint" | "show" | "quit" };

const START = code("/pinch start easy");
const NO_GAME = refused(text`No game of ${TITLE} is going here. Start one with ${START}.`);
const OVER = refused(text`That game is over. Start another with ${START}.`);

function fresh(player: PlayerId, cells: Cells): PinchState {
  return { player, start: cells, cells, moves: 0, recent: [], hinted: false, quit: false };
}

function deal(level: Level, { player, now, seed }: Context): PinchState {
  if (level !== "daily") return { ...fresh(player, generated(level, seed)), level };
  const day = dayOf(now);
  return { ...fresh(player, generated(level, day)), level, day };
}

function mend(state: PinchState): Outcome<PinchState> {
  const nearest = nearestSolvable(state.start);
  if (nearest !== undefined) return started(fresh(state.player, nearest));
  return refused(text`Your board is solvable as it is. See it again with ${code("/pinch show")}.`);
}

/** A board whose solution may be known is played again as a typed one. A daily is not, as that would show it to all. */
function replay({ player, start, level, day }: PinchState): Outcome<PinchState> {
  if (day !== undefined) return OVER;
  return started(fresh(player, start), {
    say: level && text`The same board again, for no points this time.`,
  });
}

/** Hints stay on the board's record, and so do a daily's moves. */
function restart(state: PinchState): Outcome<PinchState> {
  const daily = state.day !== undefined;
  const moves = daily ? state.moves : 0;
  if (isAtStart(state) && moves === state.moves) {
    return refused(text`This board is already at its start. Make a move, such as ${code("/pinch up 1")}.`);
  }
  const say = text`Back to the start.${daily && " On a daily, your moves so far still count."}`;
  return moved({ ...state, cells: state.start, moves, recent: [] }, { say });
}

function badPosition(cells: Cells, { position, direction }: Move): Text {
  const choice = cells.length === 1 ? "The only position is 1" : `Pick a position from 1 to ${cells.length}`;
  return lines(
    text`There is no position ${position}. ${choice}, as in ${code(`/pinch ${direction} ${cells.length}`)}.`,
    array(cells),
  );
}

function pinch(state: PinchState, move: Move): Outcome<PinchState> {
  const trace = follow(state.cells, move);
  if (trace.kind === "Step" && trace.msg === "BadPositionMsg") return refused(badPosition(trace.cells, move));
  return moved({ ...state, cells: cellsAt(trace), moves: state.moves + 1, recent: remembering(state, move) });
}

function undo(state: PinchState): Outcome<PinchState> {
  const last = lastMove(state);
  if (last === undefined) {
    return refused(
      isAtStart(state)
        ? text`There is nothing to undo yet. Make a move, such as ${code("/pinch up 1")}.`
        : text`Undo goes back only ${MOST_UNDOS} moves. Pinch the other way instead, or ask for ${code("/pinch hint")}.`,
    );
  }
  const cells = cellsAt(follow(state.cells, opposite(last)));
  return moved({ ...state, cells, moves: state.moves - 1, recent: state.recent.slice(0, -1) });
}

function hint(state: PinchState): Outcome<PinchState> {
  const move = hintFor(state.cells);
  if (move === undefined) {
    return refused(text`${deadEnd(state)} Play that one with ${code("/pinch start nearest")}.`);
  }
  const left = counted(parOf(state.cells) ?? 0, "move");
  const advice = lines(
    text`${art("💡 ", "")}Pinch ${strong(`${move.direction} at ${move.position}`)}. You are ${left} from flat.`,
    array(state.cells),
    state.level !== undefined && !state.hinted && faint("With hints, this board earns half its points."),
  );
  return aside(advice, { ...state, hinted: true });
}

function step(state: PinchState | undefined, command: PinchCommand, context: Context): Outcome<PinchState> {
  if (command.kind === "start") return started(fresh(context.player, command.cells));
  if (command.kind === "deal") return started(deal(command.level, context));
  if (state === undefined) return NO_GAME;
  if (command.kind === "show") return shown();
  if (command.kind === "nearest") return mend(state);
  if (isOver(state)) return command.kind === "restart" ? replay(state) : OVER;
  switch (command.kind) {
    case "pinch":
      return pinch(state, command.move);
    case "undo":
      return undo(state);
    case "restart":
      return restart(state);
    case "hint":
      return hint(state);
    case "quit":
      return moved({ ...state, quit: true });
  }
}

function results(state: PinchState): Result[] {
  if (!isFlat(state.cells) || isFlat(state.start)) return [];
  const win: Result = { player: state.player, outcome: "won" };
  const points = pointsFor(state);
  if (points === undefined) return [win];
  if (state.hinted) return [{ ...win, points }];
  return [{ ...win, points, best: { id: "overPar", value: overPar(state) } }];
}

export const pinchGame: Game<PinchState, PinchCommand> = {
  name: "pinch",
  title: text`${TITLE}`,
  labels: { overPar: text`fewest moves over par` },
  schema: stateSchema,
  step,
  view,
  standing: (state) => ({
    over: isOver(state),
    seats: [state.player],
    ...(state.day !== undefined && { daily: state.day, private: true }),
  }),
  results,
  boast,
};

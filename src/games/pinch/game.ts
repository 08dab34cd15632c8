import type { Game, Outcome, Status } from "../../kit/game.js";
import { aside, moved, refused } from "../../kit/outcome.js";
import { art, code, faint, joined, lines, type PlayerId, SOMEONE, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";
import { type Cells, isFlat, type Move, opposite } from "./board.js";
import { NEAREST } from "./controls.js";
import { generated } from "./levels.js";
import { hintFor, parOf } from "./solution.js";
import {
  canRestart,
  fresh,
  isAtStart,
  isOver,
  lastMove,
  MOST_UNDOS,
  overPar,
  type PinchOptions,
  type PinchState,
  pointsFor,
  recentWith,
  stateSchema,
} from "./state.js";
import { cellsAt, follow } from "./trace.js";
import { array, deadEnd, shareText, view } from "./view.js";

export type PinchMove =
  { readonly kind: "pinch"; readonly move: Move } | { readonly kind: "restart" | "undo" | "hint" };

const FIRST_MOVE = code("/pinch up 1");

function setup(
  [player = SOMEONE]: readonly PlayerId[],
  options: PinchOptions | undefined,
  seed: number,
): PinchState {
  const { cells, ...kept } = options ?? { level: "easy" };
  return { ...fresh(player, cells ?? generated(kept.level ?? "easy", seed)), ...kept };
}

/** Puts the cells back as they started. `hinted` stays set, because the player still knows what the hints said. */
function restart(state: PinchState): Outcome<PinchState> {
  if (!canRestart(state)) return refused(say.alreadyAtStart({ example: FIRST_MOVE }));
  return moved({ ...state, cells: state.start, recent: [], moves: state.everyMoveCounts ? state.moves : 0 });
}

function badPosition(cells: Cells, { position, direction }: Move): Text {
  const example = code(`/pinch ${direction} ${cells.length}`);
  return lines(say.noSuchPosition({ position, cells: cells.length, example }), array(cells));
}

function pinch(state: PinchState, move: Move): Outcome<PinchState> {
  const trace = follow(state.cells, move);
  if (trace.kind === "Step" && trace.msg === "BadPositionMsg") return refused(badPosition(trace.cells, move));
  return moved({ ...state, cells: cellsAt(trace), moves: state.moves + 1, recent: recentWith(state, move) });
}

function undo(state: PinchState): Outcome<PinchState> {
  const last = lastMove(state);
  if (last === undefined) {
    return refused(
      isAtStart(state)
        ? say.nothingToUndo({ example: FIRST_MOVE })
        : say.undoLimit({ most: MOST_UNDOS, hint: code("/pinch hint") }),
    );
  }
  const cells = cellsAt(follow(state.cells, opposite(last)));
  const moves = state.everyMoveCounts ? state.moves : state.moves - 1;
  return moved({ ...state, cells, moves, recent: state.recent.slice(0, -1) });
}

function hint(state: PinchState): Outcome<PinchState> {
  const move = hintFor(state.cells);
  if (move === undefined) {
    return refused(joined(" ", [deadEnd(state), say.playNearest({ start: code("/pinch start nearest") })]), [
      NEAREST,
    ]);
  }
  const distance = say.hintDistance({ moves: parOf(state.cells) ?? 0 });
  const advice = lines(
    text`${art("💡 ", "")}${say.hintMove(move)} ${distance}`,
    array(state.cells),
    state.level !== undefined &&
      !state.hinted &&
      faint(state.level === "daily" ? say.hintCostDaily() : say.hintCost()),
  );
  return aside(advice, { ...state, hinted: true });
}

function step(state: PinchState, move: PinchMove): Outcome<PinchState> {
  switch (move.kind) {
    case "pinch":
      return pinch(state, move.move);
    case "undo":
      return undo(state);
    case "restart":
      return restart(state);
    case "hint":
      return hint(state);
  }
}

function status(state: PinchState): Status {
  const { player, moves, start, cells, level, hinted } = state;
  if (!isOver(state)) return { moves, hinted, par: parOf(start) };
  const result = { moves, hinted, overPar: overPar(state), shareText: shareText(state) };
  if (!isFlat(cells) || isFlat(start)) return { ...result, ranking: [] };
  const best = level === undefined || hinted ? undefined : { id: "overPar", value: result.overPar };
  return { ...result, ranking: [[player]], scores: [{ player, points: pointsFor(state), best }] };
}

export const pinchGame: Game<PinchState, PinchMove, PinchOptions> = {
  name: "pinch",
  title: say.title(),
  players: { min: 1, max: 1 },
  schema: stateSchema,
  setup,
  step,
  view,
  status,
  leave: (state) => ({ ...state, quit: true }),
  allowedOnStaleBoard: ({ kind }) => kind === "pinch",
};

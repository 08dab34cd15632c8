import type { Context, Game, Result } from "../../kit/game.js";
import { type Asking, aside, moved, type Outcome, refused, shown, started } from "../../kit/outcome.js";
import { askToGiveUp, confirmation, gameOver, noGame } from "../../kit/prompts.js";
import { art, code, faint, joined, lines, type Text, text, time } from "../../kit/text.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/pinch.js";
import { type Cells, isFlat, MOST_CELLS, type Move, opposite } from "./board.js";
import { NEAREST } from "./controls.js";
import { whyNotHint, whyNotStart } from "./fair-play.js";
import { generated, type Level } from "./levels.js";
import { hintFor, nearestSolvable, parOf } from "./solution.js";
import {
  canRestart,
  countsEveryMove,
  fresh,
  isAtStart,
  isBeingRaced,
  isOver,
  lastMove,
  MOST_UNDOS,
  overPar,
  type PinchState,
  pointsFor,
  remembering,
  stateSchema,
} from "./state.js";
import { cellsAt, follow } from "./trace.js";
import { array, boast, deadEnd, view } from "./view.js";

type Drastic = "quit" | "restart" | "nearest";

export type PinchCommand =
  | { readonly kind: "start"; readonly cells: Cells }
  | { readonly kind: "deal"; readonly level: Level }
  | { readonly kind: "pinch"; readonly move: Move }
  /** What a button says in place of a command that would end or wipe the board. */
  | { readonly kind: "ask"; readonly about: Drastic }
  | { readonly kind: "custom" | Drastic | "undo" | "hint" | "show" | "time up" };

const FIRST_MOVE = code("/pinch up 1");
const NO_GAME = noGame(say.title(), "pinch", "start easy");
const OVER = gameOver("pinch", "start easy");
const ASK_FOR_CELLS: Asking = {
  kind: "asking",
  title: say.ownBoardTitle(),
  label: say.ownBoardLabel({ most: MOST_CELLS }),
  line: "start",
  unstamped: true,
};

function deal(level: Level, { player, today: day, seed }: Context): PinchState {
  if (level !== "daily") return { ...fresh(player, generated(level, seed)), level };
  return { ...fresh(player, generated(level, day)), level, day };
}

function startTyped(cells: Cells, context: Context<PinchState>): Outcome<PinchState> {
  const typed = fresh(context.player, cells);
  return whyNotStart(typed, context) ?? started(typed);
}

function mend(state: PinchState, context: Context<PinchState>): Outcome<PinchState> {
  const nearest = nearestSolvable(state.start);
  if (nearest !== undefined) return startTyped(nearest, context);
  return refused(say.alreadySolvable({ show: code("/pinch show") }), [
    { label: say.showButton(), line: "show" },
  ]);
}

/**
 * A board whose solution may be known is played again as a typed one. That shows it to all, so a daily never is, and
 * a race's board only after the deadline.
 */
function replay(state: PinchState, now: number): Outcome<PinchState> {
  const { player, start, level, day, replayed, race } = state;
  if (day !== undefined) return OVER;
  if (race && isBeingRaced(state, now)) return refused(say.noSecondGo({ ends: time(race.ends) }));
  const wasDealt = level !== undefined || replayed;
  return started(
    { ...fresh(player, start), ...(wasDealt && { replayed: true }) },
    { say: level && say.replayed() },
  );
}

/** Which wording a board takes. */
function kindOf({ day, race }: PinchState): "race" | "daily" | "other" {
  if (race) return "race";
  return day === undefined ? "other" : "daily";
}

/** Hints stay on the board's record. */
function restart(state: PinchState): Outcome<PinchState> {
  const moves = countsEveryMove(state) ? state.moves : 0;
  if (!canRestart(state)) return refused(say.alreadyAtStart({ example: FIRST_MOVE }));
  return moved(
    { ...state, cells: state.start, moves, recent: [] },
    { say: { race: say.restartedRace, daily: say.restartedDaily, other: say.restarted }[kindOf(state)]() },
  );
}

function badPosition(cells: Cells, { position, direction }: Move): Text {
  const example = code(`/pinch ${direction} ${cells.length}`);
  return lines(say.noSuchPosition({ position, cells: cells.length, example }), array(cells));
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
        ? say.nothingToUndo({ example: FIRST_MOVE })
        : say.undoLimit({ most: MOST_UNDOS, hint: code("/pinch hint") }),
    );
  }
  const cells = cellsAt(follow(state.cells, opposite(last)));
  const undone = { ...state, cells, recent: state.recent.slice(0, -1) };
  return countsEveryMove(state)
    ? moved(undone, { say: state.race ? say.undoneRace() : say.undoneDaily() })
    : moved({ ...undone, moves: state.moves - 1 });
}

function hint(state: PinchState, context: Context<PinchState>): Outcome<PinchState> {
  const objection = whyNotHint(state, context);
  if (objection) return objection;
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
      faint(state.day === undefined ? say.hintCost() : say.hintCostDaily()),
  );
  return aside(advice, { ...state, hinted: true });
}

function ask(state: PinchState, about: Drastic): Outcome<PinchState> {
  const kind = kindOf(state);
  switch (about) {
    case "quit":
      return askToGiveUp(
        { race: say.askToQuitRace, daily: say.askToQuitDaily, other: say.askToQuit }[kind](),
      );
    case "restart":
      return confirmation(
        { race: say.askToRestartRace, daily: say.askToRestartDaily, other: say.askToRestart }[kind](),
        common.confirmRestart(),
        "restart",
      );
    case "nearest":
      return confirmation(say.askToMend(), say.confirmMendButton(), NEAREST.line);
  }
}

function step(
  state: PinchState | undefined,
  command: PinchCommand,
  context: Context<PinchState>,
): Outcome<PinchState> {
  if (command.kind === "start") return startTyped(command.cells, context);
  if (command.kind === "deal") return started(deal(command.level, context));
  if (command.kind === "custom") return ASK_FOR_CELLS;
  if (state === undefined) return NO_GAME;
  if (command.kind === "show") return shown();
  if (command.kind === "nearest") return mend(state, context);
  if (isOver(state) && command.kind === "restart") return replay(state, context.now);
  if (isOver(state)) return state.race?.outOfTime ? refused(say.outOfTime()) : OVER;
  switch (command.kind) {
    case "pinch":
      return pinch(state, command.move);
    case "undo":
      return undo(state);
    case "restart":
      return restart(state);
    case "hint":
      return hint(state, context);
    case "ask":
      return ask(state, command.about);
    case "quit":
      return moved({ ...state, quit: true });
    case "time up":
      return moved({ ...state, race: state.race && { ...state.race, outOfTime: true } });
  }
}

function results(state: PinchState): Result[] {
  if (!isFlat(state.cells) || isFlat(state.start)) return [];
  const win: Result = { player: state.player, outcome: "won", points: pointsFor(state) };
  if (state.level === undefined || state.hinted) return [win];
  return [{ ...win, best: { id: "overPar", value: overPar(state) } }];
}

export const pinchGame: Game<PinchState, PinchCommand> = {
  name: "pinch",
  title: say.title(),
  labels: { overPar: common.fewestOverPar(), race: say.racesWon() },
  schema: stateSchema,
  step,
  view,
  standing: (state) => ({
    over: isOver(state),
    seats: [state.player],
    played: state.moves > 0,
    ...(state.day !== undefined && { daily: state.day, private: true }),
    ...(state.race && { hold: "firm", private: true }),
  }),
  waiting: ({ race }) => race && { until: race.ends, command: { kind: "time up" } },
  recalls: ({ kind }) => ["hint", "start", "nearest"].includes(kind),
  commutes: ({ kind }) => kind === "pinch",
  results,
  boast,
  score: (state) => ({ solved: isFlat(state.cells), hinted: state.hinted, overPar: overPar(state) }),
  hinted: (state) => ({ ...state, hinted: true }),
};

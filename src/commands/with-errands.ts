import { z } from "zod";
import {
  type ClimbJob,
  type ClimbMove,
  type ClimbOptions,
  type ClimbState,
  isPlayed,
} from "../games/climb/game.js";
import * as errands from "../games/errands/index.js";
import { common } from "../kit/common.js";
import type { OtherGame } from "../kit/game.js";
import type { Command, SessionState } from "../modes/rules.js";
import { tidy } from "../parser/words.js";
import type { ClimbQuery } from "./climb/command.js";
import { respond } from "./climb/respond.js";
import { climb } from "./climb.js";
import type { Reading } from "./command.js";
import { gameCommand } from "./define.js";

type State = ClimbState | errands.ErrandsState;
type Move = ClimbMove | { readonly kind: "errands"; readonly move: errands.ErrandsMove };

const schema = z.union([climb.schema, errands.schema]);

const isErrands = (state: State | undefined): state is errands.ErrandsState => state?.mode === "adventure";

/** The state to give the current rules, which treat a game from version 1.0 as no game at all. */
const current = (state: State | undefined): ClimbState | undefined => (isErrands(state) ? undefined : state);

function currentGame(game: OtherGame<State> | undefined): OtherGame<ClimbState> | undefined {
  const state = current(game?.state);
  return game && state && { ...game, state };
}

/** A live game from version 1.0 takes every line but a start or a replay. A finished one only shows its board. */
function read(line: string, state: State | undefined): Reading<Command<Move, ClimbOptions, ClimbQuery>> {
  const reading = climb.read(line, current(state));
  if (!isErrands(state)) return reading;
  const move = errands.read(tidy(line));
  const isForNewGame =
    reading.kind === "read" &&
    reading.command.kind === "query" &&
    ["start", "startClassic", "lesson", "replay"].includes(reading.command.query.kind);
  if (errands.isOver(state) ? move.kind !== "show" : isForNewGame) return reading;
  if (move.kind === "refused") return move;
  if (move.kind === "show" || move.kind === "leave") return { kind: "read", command: move };
  return { kind: "read", command: { kind: "move", move: { kind: "errands", move } } };
}

function suggest(line: string, state: State | undefined): readonly string[] {
  const buttons = isErrands(state) && !errands.isOver(state) ? errands.view(state).buttons.flat() : [];
  const moves = buttons.map((button) => button.line).filter((each) => each.startsWith(line.toLowerCase()));
  return [...moves, ...climb.suggest(line, current(state))];
}

/** Storage formats 1 and 2 saved a daily's player and date only in its state. */
const oldDailySchema = z.object({ origin: z.object({ day: z.int(), player: z.string() }) });

function upgrade(saved: unknown): SessionState<State, ClimbOptions> {
  const state = schema.parse(saved);
  const daily = oldDailySchema.safeParse(saved).data?.origin;
  // Those formats did not count a game's turns, and the table needs to know only whether there have been any.
  const moves = Number(isErrands(state) ? state.players.length > 0 : isPlayed(state));
  return { kind: "table", players: daily ? [daily.player] : [], state, moves, day: daily?.day };
}

/** `/climb`, with each state that version 1.0 saved sent to the rules that it was started under. */
export const climbWithErrands = gameCommand<State, Move, ClimbOptions, ClimbJob, ClimbQuery>({
  ...climb,
  labels: { ...climb.labels, overPar: common.fewestOverPar() },
  schema,
  upgrade,
  read,
  suggest,
  step(state, move, context) {
    if (isErrands(state) && move.kind === "errands") return errands.step(state, move.move, context);
    if (isErrands(state) || move.kind === "errands")
      throw new Error("A move reached the wrong version's rules.");
    return climb.step(state, move, { ...context, others: { games: [], unplayedDays: [] } });
  },
  respond(query, { current: game, others, ...context }) {
    const games = others.games.flatMap((each) => currentGame(each) ?? []);
    // A daily that version 1.0 saved is hidden from `respond`, which must still know that its day has been begun.
    const begun = [game, ...others.games].map((each) => each?.day);
    const unplayedDays = others.unplayedDays.filter((day) => !begun.includes(day));
    return respond(query, { ...context, current: currentGame(game), others: { games, unplayedDays } });
  },
  view: (state) => (isErrands(state) ? { ...errands.view(state), story: true } : climb.view(state)),
  status(state) {
    if (!isErrands(state)) return climb.status(state);
    if (errands.isOver(state)) return errands.resultOf(state);
    const wake: Move = { kind: "errands", move: { kind: "wake" } };
    return {
      hinted: state.hints > 0,
      wait: state.meditation && { until: state.meditation.until, command: wake },
    };
  },
  leave: (state, player, context) =>
    isErrands(state) ? { ...state, ending: "quit" } : climb.leave(state, player, context),
  allowedOnStaleBoard: (move) => (move.kind === "errands" ? move.move : move).kind === "askToQuit",
});

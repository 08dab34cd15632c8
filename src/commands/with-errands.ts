import { z } from "zod";
import { type ClimbCommand, type ClimbJob, type ClimbState, climbGame as game } from "../games/climb/game.js";
import * as errands from "../games/errands/index.js";
import type { ActivityContext, Standing } from "../kit/activity.js";
import { common } from "../locales/en/common.js";
import { tidy } from "../parser/words.js";
import { climb } from "./climb.js";
import type { GameCommand, Reading } from "./command.js";

type State = ClimbState | errands.ErrandsState;
type Command = ClimbCommand | { readonly kind: "errands"; readonly command: errands.ErrandsCommand };

const isErrands = (state: State | undefined): state is errands.ErrandsState => state?.mode === "adventure";

/** To today's adventure, a game from version 1.0 looks like no game at all. */
const current = (state: State | undefined): ClimbState | undefined => (isErrands(state) ? undefined : state);
const allCurrent = (states: readonly State[]): ClimbState[] =>
  states.flatMap((state) => current(state) ?? []);

const currentContext = ({
  live,
  finished,
  liveAnywhere,
  watched: _,
  ...rest
}: ActivityContext<State>): ActivityContext<ClimbState> => ({
  ...rest,
  live: allCurrent(live),
  finished: allCurrent(finished),
  liveAnywhere: allCurrent(liveAnywhere),
});

function standingOf(state: errands.ErrandsState): Standing {
  const { origin, players } = state;
  const progress = { over: errands.isOver(state), played: players.length > 0 };
  return origin.kind === "daily"
    ? { ...progress, seats: [origin.player], private: true, daily: origin.day }
    : { ...progress, seats: "anyone" };
}

/** A live game from version 1.0 takes every line but a start or a replay. A finished one only shows its board. */
function read(line: string, state: State | undefined): Reading<Command> {
  const reading = climb.read(line, current(state));
  if (!isErrands(state)) return reading;
  const command = errands.read(tidy(line));
  const isForNewGame =
    reading.kind === "read" && ["start", "startClassic", "replay"].includes(reading.command.kind);
  if (errands.isOver(state) ? command.kind !== "look" : isForNewGame) return reading;
  return command.kind === "refused" ? command : { kind: "read", command: { kind: "errands", command } };
}

function suggest(line: string, state: State | undefined): readonly string[] {
  const buttons = isErrands(state) && !errands.isOver(state) ? errands.view(state).buttons.flat() : [];
  const moves = buttons.map((button) => button.line).filter((each) => each.startsWith(line.toLowerCase()));
  return [...moves, ...climb.suggest(line, current(state))];
}

/** `/climb`, with each state that version 1.0 saved sent to the rules that it was started under. */
export const climbWithErrands: GameCommand<State, Command, ClimbJob> = {
  definition: climb.definition,
  help: climb.help,
  read,
  suggest,
  game: {
    ...game,
    labels: { ...game.labels, overPar: common.fewestOverPar() },
    schema: z.union([game.schema, errands.schema]),
    step(state, command, context) {
      if (command.kind !== "errands") return game.step(current(state), command, currentContext(context));
      if (!isErrands(state)) throw new Error("A command for a game from version 1.0 reached another game.");
      return errands.step(state, command.command, context);
    },
    view: (state) => (isErrands(state) ? { ...errands.view(state), story: true } : game.view(state)),
    standing: (state) => (isErrands(state) ? standingOf(state) : game.standing(state)),
    results: (state) => (isErrands(state) ? errands.results(state) : game.results(state)),
    score: (state) => (isErrands(state) ? errands.score(state) : game.score(state)),
    shareText: (state) => (isErrands(state) ? errands.shareText(state) : game.shareText(state)),
    waiting(state) {
      if (!isErrands(state)) return game.waiting(state);
      return (
        state.meditation && {
          until: state.meditation.until,
          command: { kind: "errands", command: { kind: "wake" } },
        }
      );
    },
    recalls: (command, state) => command.kind !== "errands" && game.recalls(command, current(state)),
    allowedOnStaleBoard: (command) =>
      command.kind === "errands" ? command.command.kind === "askToQuit" : game.allowedOnStaleBoard(command),
  },
};

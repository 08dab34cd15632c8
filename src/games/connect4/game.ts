import { among } from "../../kit/among.js";
import type { Game, Result, Standing, Wait, Watching } from "../../kit/game.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import { CHALLENGE_LIFE } from "./challenge.js";
import { clockWait } from "./clock.js";
import { LEVELS, type Level } from "./engine/opponent.js";
import { repliesAreAdvice } from "./fair-play.js";
import { isStandard, toMove } from "./position.js";
import { boastOf, discsLeft, isSolved } from "./puzzle.js";
import { whyUnrated } from "./rating.js";
import {
  type Command,
  type Ending,
  holder,
  isOver,
  type Job,
  type State,
  seatsOf,
  stateSchema,
} from "./state.js";
import { step } from "./step.js";
import { view } from "./view.js";

/** A challenge may cross another, and advice must not give another game away. */
const needsOtherGames = among([
  "challenge",
  "rematch",
  "review",
  "reviewed",
  "hint",
  "judged",
  "pointed",
  "solution",
  "solved",
]);

function watches(command: Command): Watching | undefined {
  if (command.kind === "watch") return { player: command.player };
  return command.kind === "games" ? {} : undefined;
}

function standing(state: State): Standing {
  const [over, seats] = [isOver(state), seatsOf(state)];
  switch (state.kind) {
    case "challenge":
      return {
        over,
        seats,
        invited: state.to === undefined ? "anyone" : [state.to],
        hold: "loose",
        match: true,
        unrated: !isStandard(state),
      };
    case "puzzle": {
      const played = state.moves.length > state.given;
      return { over, seats, played, private: state.day !== undefined, daily: state.day };
    }
    default:
      return {
        over,
        seats,
        toMove: over ? undefined : holder(state, toMove(state)),
        hold: "firm",
        match: state.kind === "match",
        unrated: state.kind === "duel" || !isStandard(state),
      };
  }
}

function waiting(state: State): Wait<Command, Job> | undefined {
  if (state.kind === "challenge") return { until: state.made + CHALLENGE_LIFE, command: { kind: "time up" } };
  if (state.kind === "match") return clockWait(state);
  if (toMove(state) === state.side) return undefined;
  const { moves } = state;
  return state.kind === "duel"
    ? { job: { kind: "move", moves, level: state.level, seed: state.seed } }
    : { job: { kind: "defend", moves, discsLeft: discsLeft(state) } };
}

function outcomeFor(side: Player, ending: Ending): Result["outcome"] {
  if (!("winner" in ending)) return "drawn";
  return ending.winner === side ? "won" : "lost";
}

const modeAgainst = (level: Level, hinted: boolean): string => `computer:${level}${hinted ? ":hinted" : ""}`;

function results(state: State): Result[] {
  if (state.kind === "challenge" || state.ending === undefined || state.ending.how === "lapsed") return [];
  const { ending } = state;
  switch (state.kind) {
    case "match": {
      const rated = whyUnrated(state) === undefined;
      return ([1, 2] as const).map((side) => ({
        player: holder(state, side),
        outcome: outcomeFor(side, ending),
        rated,
      }));
    }
    case "duel": {
      const outcome = outcomeFor(state.side, ending);
      const discs = {
        id: `discs:${state.level}`,
        value: Math.ceil(state.moves.length / 2),
      };
      return [
        {
          player: state.player,
          outcome,
          mode: modeAgainst(state.level, state.hinted ?? false),
          best: outcome === "won" && !state.hinted ? discs : undefined,
        },
      ];
    }
    case "puzzle":
      return state.retried
        ? []
        : [{ player: state.player, outcome: isSolved(state) ? "won" : "lost", mode: "puzzle" }];
  }
}

export const connect4Game: Game<State, Command, Job> = {
  name: "connect4",
  title: say.title(),
  labels: {
    ...Object.fromEntries(
      LEVELS.flatMap((level) => [
        [modeAgainst(level, false), say.recordLevel({ level })],
        [modeAgainst(level, true), say.recordLevelWithHints({ level })],
        [`discs:${level}`, say.recordFewestDiscs({ level })],
      ]),
    ),
    computer: say.recordComputer(),
    puzzle: say.recordPuzzles(),
    tournament: say.recordTournaments(),
  },
  rated: true,
  schema: stateSchema,
  step,
  view,
  standing,
  results,
  waiting,
  worker: new URL("worker.js", import.meta.url),
  forfeit: { kind: "resign" },
  posted: { kind: "posted" },
  recalls: ({ kind }, state) => needsOtherGames(kind) || (kind === "drop" && repliesAreAdvice(state)),
  watches,
  boast: (state) => (state.kind === "puzzle" ? boastOf(state) : []),
  // A disc that lets the win slip ends the attempt, so a solved puzzle is always on par.
  score: (state) => ({
    solved: state.kind === "puzzle" && isSolved(state),
    hinted: state.kind === "puzzle" && state.hinted === true,
    overPar: 0,
  }),
};

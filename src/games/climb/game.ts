import { z } from "zod";
import type { Context, Game, Standing } from "../../kit/game.js";
import { aside, moved, notYours, type Outcome, refused, shown } from "../../kit/outcome.js";
import { askToGiveUp, confirmation, gameOver, noGame } from "../../kit/prompts.js";
import { code, type PlayerId, type Text } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import { say } from "../../locales/en/climb.js";
import { common } from "../../locales/en/common.js";
import {
  type Classic,
  type ClassicMove,
  classicSchema,
  moveClassic,
  quitClassic,
  startClassic,
  stillMeditating,
  viewClassic,
  wakeClassic,
} from "./classic.js";
import {
  awaken,
  boastOf,
  help,
  hint,
  type Line,
  type Planting,
  plant,
  playLine,
  resultsOf,
} from "./errands/adventure.js";
import type { Grown } from "./errands/generator.js";
import type { Advice } from "./errands/solver.js";
import { type Adventure, adventureSchema, sceneOf } from "./errands/state.js";
import { viewAdventure } from "./errands/view.js";
import { among, type Size, type World } from "./errands/world.js";
import type { Question } from "./orders.js";

export const LARGEST_SEED = 999_999_999;

export type ClimbState = Classic | Adventure;

export type ClimbCommand =
  | { readonly kind: "start"; readonly size: Size; readonly seed?: number | "daily"; readonly line: Line }
  | { readonly kind: "startClassic" | "show" | "wake" | "askToQuit" }
  | { readonly kind: "classic"; readonly move: ClassicMove }
  | { readonly kind: "play"; readonly line: Line }
  | { readonly kind: "ask"; readonly say: Text; readonly question: Question }
  | { readonly kind: "refuse"; readonly why: Text }
  /** A word that answers one player's question, and means something else from anyone else. */
  | {
      readonly kind: "reply";
      readonly asked: PlayerId;
      readonly theirs: ClimbCommand;
      readonly otherwise: ClimbCommand;
    }
  | { readonly kind: "grown"; readonly planting: Planting; readonly grown: Grown }
  | { readonly kind: "advised"; readonly advice: Advice };

export type ClimbJob =
  | { readonly kind: "grow"; readonly planting: Planting }
  | { readonly kind: "advise"; readonly world: World; readonly moves: string };

type ClimbOutcome = Outcome<ClimbState, ClimbCommand, ClimbJob>;

export const isOver = (state: ClimbState): boolean =>
  state.mode === "classic" ? state.over : state.ending !== undefined;

export const meditatingUntil = (state: ClimbState): number | undefined =>
  isOver(state) ? undefined : state.mode === "classic" ? state.until : state.meditation?.until;

const soleVerb = (command: ClimbCommand): string | undefined =>
  command.kind === "play" && command.line.orders.length === 1 ? command.line.orders[0]?.verb : undefined;

function originOf(seed: number | "daily" | undefined, { now, seed: chance }: Context): Planting["origin"] {
  if (seed === "daily") return { kind: "daily", day: dayOf(now) };
  return seed === undefined
    ? { kind: "chance", seed: Math.abs(Math.trunc(chance)) % 1e6 }
    : { kind: "chosen", seed };
}

const grow = (size: Size, origin: Planting["origin"], line: Line): ClimbOutcome => ({
  kind: "thinking",
  purpose: "play",
  job: { kind: "grow", planting: { size, origin, line } },
});

const NO_GAME = noGame(say.title(), "climb", "start");
const OVER = gameOver("climb", "start");

const needsGame = among(["quit", "undo", "hint", "refrain"]);
const onlyLooks = among(["look", "examine", "map", "inventory", "score", "wonder"]);

function withoutGame(finished: ClimbState | undefined, line: Line, context: Context): ClimbOutcome {
  const verb = line.orders[0]?.verb;
  if (needsGame(verb)) return finished ? OVER : NO_GAME;
  if (finished && line.orders.every((order) => onlyLooks(order.verb))) return shown();
  // A new game has no last command, so "again" can only mean another game.
  return grow("medium", originOf(undefined, context), verb === "again" ? { orders: [] } : line);
}

function quit(state: ClimbState, context: Context): ClimbOutcome {
  if (state.mode === "classic") return quitClassic(state, context);
  return context.mayControl
    ? moved({ ...state, meditation: undefined, question: undefined, ending: "quit" })
    : notYours("quit");
}

function askToQuit(state: ClimbState | undefined, { mayControl }: Context): ClimbOutcome {
  if (state === undefined) return NO_GAME;
  if (isOver(state)) return OVER;
  if (!mayControl) return notYours("quit");
  if (state.mode === "classic") return confirmation(say.askToQuitClassic(), say.confirmQuitButton(), "quit");
  return askToGiveUp(state.origin.kind === "daily" ? say.askToQuitDaily() : say.askToQuit());
}

/** A start that answers the game's own question needs no second one from the host. */
function agreed(outcome: ClimbOutcome): ClimbOutcome {
  if (outcome.kind === "started") return { ...outcome, confirmed: true };
  if (outcome.kind !== "thinking" || outcome.job.kind !== "grow") return outcome;
  return { ...outcome, job: { kind: "grow", planting: { ...outcome.job.planting, confirmed: true } } };
}

function step(state: ClimbState | undefined, command: ClimbCommand, context: Context): ClimbOutcome {
  const live = state && !isOver(state) ? state : undefined;
  const adventure = live?.mode === "adventure" ? live : undefined;
  if (command.kind === "reply")
    return command.asked === context.player
      ? agreed(step(state, command.theirs, context))
      : step(state, command.otherwise, context);
  if (command.kind === "wake")
    return adventure
      ? awaken(adventure, context.now)
      : live?.mode === "classic"
        ? wakeClassic(live)
        : shown();
  if (command.kind === "askToQuit") return askToQuit(state, context);
  if (live && soleVerb(command) === "quit") return quit(live, context);
  const until = live && meditatingUntil(live);
  // A daily is played apart from the channel's game, and so need not wait for it.
  const apart = command.kind === "grown" || (command.kind === "start" && command.seed === "daily");
  if (until !== undefined && !apart) return stillMeditating(until);

  switch (command.kind) {
    case "start":
      return grow(command.size, originOf(command.seed, context), command.line);
    case "grown":
      return plant(command.planting, command.grown, context);
    case "startClassic":
      return startClassic();
    case "show":
      return state ? shown() : NO_GAME;
    case "refuse":
      return refused(command.why);
    case "ask":
      return adventure
        ? aside(command.say, { ...adventure, question: { ...command.question, player: context.player } })
        : refused(command.say);
    case "classic":
      return live?.mode === "classic"
        ? moveClassic(live, command.move, context)
        : refused(say.classicNotStarted({ start: code("/climb start classic") }), [
            { label: say.classicButton(), line: "start classic" },
          ]);
    case "advised":
      return adventure ? hint(adventure, command.advice) : OVER;
    case "play":
      if (soleVerb(command) === "help") return help();
      if (!adventure) return withoutGame(state, command.line, context);
      if (soleVerb(command) !== "hint") return playLine(adventure, command.line, context);
      return {
        kind: "thinking",
        purpose: "advice",
        job: { kind: "advise", world: adventure.world, moves: adventure.moves },
      };
  }
}

function standing(state: ClimbState): Standing {
  const over = isOver(state);
  const played = (state.mode === "classic" ? state.path : state.moves) !== "";
  if (state.mode === "classic" || state.origin.kind !== "daily") return { over, played, seats: "anyone" };
  return { over, played, seats: [state.origin.player], private: true, daily: state.origin.day };
}

export const climbGame: Game<ClimbState, ClimbCommand, ClimbJob> = {
  name: "climb",
  title: say.title(),
  story: true,
  labels: { overPar: common.fewestOverPar() },
  schema: z.discriminatedUnion("mode", [classicSchema, adventureSchema]),
  step,
  worker: new URL("worker.js", import.meta.url),
  standing,
  commutes: ({ kind }) => kind === "askToQuit",
  view: (state) => (state.mode === "classic" ? viewClassic(state) : viewAdventure(sceneOf(state))),
  results: (state) => (state.mode === "classic" ? [] : resultsOf(state)),
  boast: (state) => (state.mode === "classic" ? [] : boastOf(state)),
  waiting(state) {
    const until = meditatingUntil(state);
    return until === undefined ? undefined : { until, command: { kind: "wake" }, blocking: true };
  },
};

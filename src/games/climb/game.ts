import { z } from "zod";
import { among } from "../../kit/among.js";
import type { Button, Context, Game, Standing } from "../../kit/game.js";
import { aside, moved, notYours, type Outcome, refused, shown } from "../../kit/outcome.js";
import { askToGiveUp, confirmation, gameOver, noGame } from "../../kit/prompts.js";
import { code, type PlayerId, type Text, untranslated } from "../../kit/text.js";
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
import { type Climb, underRules } from "./editions.js";
import { boastOf, resultsOf, scoreOf } from "./ending.js";
import { adventureSchema } from "./errands/state.js";
import type { Question } from "./orders.js";
import { awaken, giveHint, type Hint, type Line, playLine } from "./playing.js";
import type { Size } from "./run.js";
import { replayPage, shapingBoast, shapingResults, treeNumber } from "./telling/ending.js";
import { RULES } from "./telling/lore.js";
import { type Grown, type Planting, plant, treeFor } from "./telling/planting.js";
import { shapingSchema } from "./telling/state.js";

export const LARGEST_SEED = 999_999_999;
/** As many buttons as fit in a row. */
export const MOST_CHOICES = 5;

export type ClimbState = Classic | Climb;

export type ClimbCommand =
  | { readonly kind: "start"; readonly size?: Size; readonly seed?: number | "daily"; readonly line: Line }
  | { readonly kind: "startClassic" | "show" | "wake" | "askToQuit" }
  | { readonly kind: "classic"; readonly move: ClassicMove }
  | { readonly kind: "play"; readonly line: Line }
  | {
      readonly kind: "ask";
      readonly say: Text;
      readonly question: Question;
      readonly buttons: readonly Button[];
      /** What a script gets instead, since it cannot answer. */
      readonly scripted?: ClimbCommand;
    }
  | { readonly kind: "refuse"; readonly why: Text }
  /** A word that answers one player's question, and means something else from anyone else. */
  | {
      readonly kind: "reply";
      readonly asked: PlayerId;
      readonly theirs: ClimbCommand;
      readonly otherwise: ClimbCommand;
    }
  | { readonly kind: "grown"; readonly planting: Planting; readonly grown: Grown }
  | { readonly kind: "advised"; readonly hint: Hint }
  /** A step of a shortest win, in the finished game whose tree has that number. */
  | { readonly kind: "replay"; readonly step: number; readonly tree?: number };

export type ClimbJob =
  { readonly kind: "grow"; readonly planting: Planting } | { readonly kind: "advise"; readonly state: Climb };

type ClimbOutcome = Outcome<ClimbState, ClimbCommand, ClimbJob>;

export const isOver = (state: ClimbState): boolean =>
  state.mode === "classic" ? state.over : state.ending !== undefined;

export const meditatingUntil = (state: ClimbState): number | undefined =>
  isOver(state) ? undefined : state.mode === "classic" ? state.until : state.meditation?.until;

const soleVerb = (command: ClimbCommand): string | undefined =>
  command.kind === "play" && command.line.orders.length === 1 ? command.line.orders[0]?.verb : undefined;

const grow = (tree: Pick<Planting, "size" | "origin">, line: Line): ClimbOutcome => ({
  kind: "thinking",
  purpose: "play",
  job: { kind: "grow", planting: { ...tree, line } },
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
  return grow(treeFor(undefined, undefined, context), verb === "again" ? { orders: [] } : line);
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

/** A question from the scene, such as which side should rise, gets a button for each answer. */
function withChoices(outcome: ClimbOutcome): ClimbOutcome {
  if (outcome.kind !== "aside" || outcome.state?.mode === "classic" || !outcome.state?.question)
    return outcome;
  const { before, choices } = outcome.state.question;
  const buttons = choices
    .slice(0, MOST_CHOICES)
    .map((choice) => ({ label: choice, line: `${before} ${choice}` }));
  return { ...outcome, view: { ...outcome.view, buttons: [buttons] } };
}

function replay(
  games: readonly (ClimbState | undefined)[],
  step: number,
  tree: number | undefined,
): ClimbOutcome {
  const game = games.find(
    (each) => tree === undefined || (each?.mode === "shaping" && each.ending && treeNumber(each) === tree),
  );
  return game?.mode === "shaping" && game.ending ? replayPage(game, step) : refused(say.noReplay());
}

function step(
  state: ClimbState | undefined,
  command: ClimbCommand,
  context: Context<ClimbState>,
): ClimbOutcome {
  const live = state && !isOver(state) ? state : undefined;
  const adventure = live?.mode === "classic" ? undefined : live;
  if (command.kind === "reply")
    return command.asked === context.player
      ? agreed(step(state, command.theirs, context))
      : step(state, command.otherwise, context);
  if (command.kind === "ask" && command.scripted && context.scripted)
    return step(state, command.scripted, context);
  if (command.kind === "wake")
    return adventure
      ? underRules<ClimbOutcome>(adventure, (edition, run) => awaken(edition, run, context.now))
      : live?.mode === "classic"
        ? wakeClassic(live)
        : shown();
  if (command.kind === "askToQuit") return askToQuit(state, context);
  if (command.kind === "replay")
    return replay([state, ...context.finished.toReversed()], command.step, command.tree);
  if (live && soleVerb(command) === "quit") return quit(live, context);
  const until = live && meditatingUntil(live);
  // A daily is played apart from the channel's game, and so need not wait for it.
  const apart = command.kind === "grown" || (command.kind === "start" && command.seed === "daily");
  if (until !== undefined && !apart) return stillMeditating(until);

  switch (command.kind) {
    case "start":
      return grow(treeFor(command.size, command.seed, context), command.line);
    case "grown":
      return plant(command.planting, command.grown, context);
    case "startClassic":
      return startClassic();
    case "show":
      return state ? shown() : NO_GAME;
    case "refuse":
      return refused(command.why);
    case "ask":
      if (!adventure) return refused(command.say, command.buttons);
      return {
        kind: "aside",
        view: { text: command.say, buttons: [command.buttons] },
        state: { ...adventure, question: { ...command.question, player: context.player } },
      };
    case "classic":
      return live?.mode === "classic"
        ? moveClassic(live, command.move, context)
        : refused(say.classicNotStarted({ start: code("/climb start classic") }), [
            { label: say.classicButton(), line: "start classic" },
          ]);
    case "advised":
      return adventure ? giveHint(adventure, command.hint) : OVER;
    case "play":
      if (soleVerb(command) === "help")
        return aside(untranslated(adventure ? underRules(adventure, ({ rules }) => rules) : RULES));
      if (!adventure) return withoutGame(state, command.line, context);
      if (soleVerb(command) !== "hint")
        return withChoices(
          underRules<ClimbOutcome>(adventure, (edition, run) =>
            playLine(edition, run, command.line, context),
          ),
        );
      return {
        kind: "thinking",
        purpose: "advice",
        job: { kind: "advise", state: adventure },
      };
  }
}

function standing(state: ClimbState): Standing {
  const over = isOver(state);
  const played = state.mode === "classic" ? state.path !== "" : state.players.length > 0;
  if (state.mode === "classic" || state.origin.kind !== "daily") return { over, played, seats: "anyone" };
  return { over, played, seats: [state.origin.player], private: true, daily: state.origin.day };
}

export const climbGame: Game<ClimbState, ClimbCommand, ClimbJob> = {
  name: "climb",
  title: say.title(),
  story: true,
  labels: { deedsOverPar: say.fewestDeedsOverPar(), overPar: common.fewestOverPar() },
  schema: z.discriminatedUnion("mode", [classicSchema, adventureSchema, shapingSchema]),
  step,
  worker: new URL("worker.js", import.meta.url),
  standing,
  // Which tree a start grows depends on the player's wins, and a move with no game running is a start.
  recalls: ({ kind }, state) =>
    kind === "start" || kind === "replay" || kind === "reply" || !state || isOver(state),
  commutes: ({ kind }) => kind === "askToQuit",
  view: (state) =>
    state.mode === "classic"
      ? viewClassic(state)
      : underRules(state, (edition, run) => edition.view(edition.sceneOf(run))),
  results: (state) =>
    state.mode === "classic"
      ? []
      : state.mode === "shaping"
        ? shapingResults(state)
        : resultsOf(state, "overPar"),
  boast: (state) =>
    state.mode === "classic" ? [] : state.mode === "shaping" ? shapingBoast(state) : boastOf(state),
  score: (state) =>
    state.mode === "classic" ? { solved: false, hinted: false, overPar: 0 } : scoreOf(state),
  waiting(state) {
    const until = meditatingUntil(state);
    return until === undefined ? undefined : { until, command: { kind: "wake" }, blocking: true };
  },
};

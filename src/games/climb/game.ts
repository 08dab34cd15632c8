import { z } from "zod";
import type { Activity, ActivityContext, ActivityOutcome, Standing } from "../../kit/activity.js";
import { among } from "../../kit/among.js";
import { aside, moved, notYours, refused, shown } from "../../kit/outcome.js";
import { askToGiveUp, confirmation, gameOver, noGame } from "../../kit/prompts.js";
import { code, type PlayerId, type Text, untranslated } from "../../kit/text.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/climb.js";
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
import type { Question } from "./orders.js";
import { giveHint, type Hint } from "./play/hint.js";
import { type ParsedLine, playLine, resumeAfterMeditation } from "./play/outcomes.js";
import { RULES } from "./prose/things.js";
import type { Size } from "./puzzle/world.js";
import { resultsOf, scoreOf, shareTextOf } from "./results.js";
import { chooseTree, type GeneratedTree, type StartRequest, startAdventure } from "./start.js";
import { type Adventure, adventureSchema, sceneOf } from "./state.js";
import { viewAdventure } from "./view/board.js";
import { replayPage, treeNumber } from "./view/replay.js";

export const LARGEST_SEED = 999_999_999;
/** As many buttons as fit in a row. */
export const MOST_CHOICES = 5;

export type ClimbState = Classic | Adventure;

export type ClimbCommand =
  | {
      readonly kind: "start";
      readonly size?: Size;
      readonly seed?: number | "daily";
      readonly line: ParsedLine;
    }
  | { readonly kind: "startClassic" | "show" | "wake" | "askToQuit" }
  | { readonly kind: "classic"; readonly move: ClassicMove }
  | { readonly kind: "play"; readonly line: ParsedLine }
  | {
      readonly kind: "ask";
      readonly say: Text;
      readonly question: Question;
      readonly buttons: readonly Button[];
      /** The command to run instead for a script, which cannot answer a question. */
      readonly scripted?: ClimbCommand;
    }
  | { readonly kind: "refuse"; readonly why: Text }
  /**
   * A line that answers a question if it comes from the player who was asked, and has another meaning from anyone
   * else.
   */
  | {
      readonly kind: "reply";
      readonly asked: PlayerId;
      readonly theirs: ClimbCommand;
      readonly otherwise: ClimbCommand;
    }
  | { readonly kind: "grown"; readonly request: StartRequest; readonly grown: GeneratedTree }
  | { readonly kind: "advised"; readonly hint: Hint }
  /** A step of a shortest win, in the finished game whose tree has that number. */
  | { readonly kind: "replay"; readonly step: number; readonly tree?: number };

export type ClimbJob =
  | { readonly kind: "grow"; readonly request: StartRequest }
  | { readonly kind: "advise"; readonly state: Adventure };

type ClimbOutcome = ActivityOutcome<ClimbState, ClimbCommand, ClimbJob>;

export const isOver = (state: ClimbState): boolean =>
  state.mode === "classic" ? state.over : state.ending !== undefined;

export const meditatingUntil = (state: ClimbState): number | undefined =>
  isOver(state) ? undefined : state.mode === "classic" ? state.until : state.meditation?.until;

const onlyVerbOf = (command: ClimbCommand): string | undefined =>
  command.kind === "play" && command.line.orders.length === 1 ? command.line.orders[0]?.verb : undefined;

const startJob = (tree: Pick<StartRequest, "size" | "origin">, line: ParsedLine): ClimbOutcome => ({
  kind: "thinking",
  purpose: "play",
  job: { kind: "grow", request: { ...tree, line } },
});

const NO_GAME = noGame(say.title(), "climb", "start");
const OVER = gameOver("climb", "start");

const needsGame = among(["quit", "undo", "hint", "refrain"]);
const onlyLooks = among(["look", "examine", "map", "inventory", "score", "wonder"]);

function withoutGame(
  finished: ClimbState | undefined,
  line: ParsedLine,
  context: ActivityContext,
): ClimbOutcome {
  const verb = line.orders[0]?.verb;
  if (needsGame(verb)) return finished ? OVER : NO_GAME;
  if (finished && line.orders.every((order) => onlyLooks(order.verb))) return shown();
  // A new game has no last command, so "again" can only mean another game.
  return startJob(chooseTree(undefined, undefined, context), verb === "again" ? { orders: [] } : line);
}

function quit(state: ClimbState, context: ActivityContext): ClimbOutcome {
  if (state.mode === "classic") return quitClassic(state, context);
  return context.mayControl
    ? moved({ ...state, meditation: undefined, question: undefined, ending: "quit" })
    : notYours("quit");
}

function askToQuit(state: ClimbState | undefined, { mayControl }: ActivityContext): ClimbOutcome {
  if (state === undefined) return NO_GAME;
  if (isOver(state)) return OVER;
  if (!mayControl) return notYours("quit");
  if (state.mode === "classic") return confirmation(say.askToQuitClassic(), say.confirmQuitButton(), "quit");
  return askToGiveUp(state.origin.kind === "daily" ? say.askToQuitDaily() : say.askToQuit());
}

/** The player has already confirmed this start to the game, so the host need not ask again. */
function markConfirmed(outcome: ClimbOutcome): ClimbOutcome {
  if (outcome.kind === "started") return { ...outcome, confirmed: true };
  if (outcome.kind !== "thinking" || outcome.job.kind !== "grow") return outcome;
  return { ...outcome, job: { kind: "grow", request: { ...outcome.job.request, confirmed: true } } };
}

/** Adds a button for each answer to a question such as which side should rise. */
function withAnswerButtons(outcome: ClimbOutcome): ClimbOutcome {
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
  context: ActivityContext<ClimbState>,
): ClimbOutcome {
  const live = state && !isOver(state) ? state : undefined;
  const adventure = live?.mode === "classic" ? undefined : live;
  if (command.kind === "reply")
    return command.asked === context.player
      ? markConfirmed(step(state, command.theirs, context))
      : step(state, command.otherwise, context);
  if (command.kind === "ask" && command.scripted && context.scripted)
    return step(state, command.scripted, context);
  if (command.kind === "wake")
    return adventure
      ? resumeAfterMeditation(adventure, context.now)
      : live?.mode === "classic"
        ? wakeClassic(live)
        : shown();
  if (command.kind === "askToQuit") return askToQuit(state, context);
  if (command.kind === "replay")
    return replay([state, ...context.finished.toReversed()], command.step, command.tree);
  if (live && onlyVerbOf(command) === "quit") return quit(live, context);
  const until = live && meditatingUntil(live);
  // A daily is separate from the channel's game, so it need not wait for a meditation there.
  const isIndependent = command.kind === "grown" || (command.kind === "start" && command.seed === "daily");
  if (until !== undefined && !isIndependent) return stillMeditating(until);

  switch (command.kind) {
    case "start":
      return startJob(chooseTree(command.size, command.seed, context), command.line);
    case "grown":
      return startAdventure(command.request, command.grown, context);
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
      if (onlyVerbOf(command) === "help") return aside(untranslated(RULES));
      if (!adventure) return withoutGame(state, command.line, context);
      if (onlyVerbOf(command) !== "hint")
        return withAnswerButtons(playLine(adventure, command.line, context));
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

export const climbGame = {
  name: "climb",
  title: say.title(),
  labels: { deedsOverPar: say.fewestDeedsOverPar() },
  schema: z.discriminatedUnion("mode", [classicSchema, adventureSchema]),
  step,
  worker: new URL("worker.js", import.meta.url),
  standing,
  // Which tree a start grows depends on the player's wins, and a move with no game running is a start.
  recalls: ({ kind }, state) =>
    kind === "start" || kind === "replay" || kind === "reply" || !state || isOver(state),
  allowedOnStaleBoard: ({ kind }) => kind === "askToQuit",
  view: (state) => ({
    ...(state.mode === "classic" ? viewClassic(state) : viewAdventure(sceneOf(state))),
    story: true,
  }),
  results: (state) => (state.mode === "classic" ? [] : resultsOf(state)),
  shareText: (state) => (state.mode === "classic" ? [] : shareTextOf(state)),
  score: (state) =>
    state.mode === "classic" ? { solved: false, hinted: false, overPar: 0 } : scoreOf(state),
  waiting(state) {
    const until = meditatingUntil(state);
    return until === undefined ? undefined : { until, command: { kind: "wake" }, blocking: true };
  },
} satisfies Activity<ClimbState, ClimbCommand, ClimbJob>;

import { z } from "zod";
import { common } from "../../kit/common.js";
import type { Context, Game, Outcome, Status } from "../../kit/game.js";
import { aside, notYours, type Refused, shown } from "../../kit/outcome.js";
import { askToGiveUp, confirmation } from "../../kit/prompts.js";
import { type Text, untranslated } from "../../kit/text.js";
import { type Button, LONGEST_BUTTON_LINE } from "../../kit/view.js";
import { say } from "../../locales/en/climb.js";
import { chooseTree, type GrownTree, growTree, type TreeChoice } from "./choice.js";
import {
  type Classic,
  type ClassicMove,
  classicSchema,
  moveClassic,
  NEW_CLASSIC,
  stillMeditating,
  viewClassic,
  wakeClassic,
} from "./classic.js";
import type { Question } from "./orders.js";
import { giveHint, type Hint, sayIfLost } from "./play/hint.js";
import { type ParsedLine, playLine, resumeAfterMeditation } from "./play/outcomes.js";
import { preview } from "./play/preview.js";
import { RULES } from "./prose/things.js";
import { resultOf } from "./results.js";
import { beginAdventure, newAdventure } from "./start.js";
import { type Adventure, adventureSchema, sceneOf } from "./state.js";
import { viewAdventure } from "./view/board.js";

/** As many buttons as fit in a row. */
export const MOST_CHOICES = 5;

export type ClimbState = Classic | Adventure;

/** The tree to climb: one that a worker has grown, or Binary Tree World's. */
export type ClimbOptions = GrownTree | "classic";

/** A question about an unclear line. The game remembers it, so that the same player can type the answer. */
export interface Clarification {
  readonly kind: "ask";
  readonly say: Text;
  readonly question: Question;
  readonly buttons: readonly Button[];
}

export type ClimbMove =
  /** `begin` is an adventure's first move. It plays the rest of the line that started the game. */
  | { readonly kind: "begin" | "play"; readonly line: ParsedLine }
  | { readonly kind: "classic"; readonly move: ClassicMove }
  | { readonly kind: "advised" | "judged"; readonly hint: Hint }
  | { readonly kind: "wake" }
  | { readonly kind: "askToQuit" }
  | Clarification;

/** What a start asks for besides its tree. The worker returns it unchanged. */
export interface Opening {
  readonly line: ParsedLine;
  /** The player has already agreed to end the game that this one replaces. */
  readonly confirmed?: boolean;
}

export type ClimbJob =
  | { readonly kind: "grow"; readonly choice: TreeChoice; readonly opening: Opening }
  /** `advise` finds a hint, and `judge` only finds out whether the game can still be won. */
  | { readonly kind: "advise" | "judge"; readonly state: Adventure };

/** The worker's answer to a `grow` job. */
export interface Grown {
  readonly kind: "grown";
  readonly tree: GrownTree;
  readonly opening: Opening;
}

type ClimbOutcome = Outcome<ClimbState, ClimbJob>;

export const isOver = (state: ClimbState): boolean =>
  state.mode === "classic" ? state.over : state.ending !== undefined;

export const isPlayed = (state: ClimbState): boolean =>
  state.mode === "classic" ? state.path !== "" : state.players.length > 0;

export const meditatingUntil = (state: ClimbState): number | undefined =>
  isOver(state) ? undefined : state.mode === "classic" ? state.until : state.meditation?.until;

export function refusalWhileMeditating(state: ClimbState | undefined): Refused | undefined {
  const until = state && meditatingUntil(state);
  return until === undefined ? undefined : stillMeditating(until);
}

/** The verb of a line that has exactly one command. It is undefined for a preview, whose commands are not carried out. */
export const onlyVerbOf = ({ orders, supposing }: ParsedLine): string | undefined =>
  orders.length === 1 && !supposing ? orders[0]?.verb : undefined;

export const HELP = aside(untranslated(RULES));

function askToQuit(state: ClimbState, { mayControl }: Context): ClimbOutcome {
  if (!mayControl) return notYours("quit");
  if (state.mode === "classic") return confirmation(say.askToQuitClassic(), say.confirmQuitButton(), "quit");
  return askToGiveUp(state.origin.kind === "daily" ? common.askToQuitDaily() : say.askToQuit());
}

/** Adds a button for each answer to a question such as which side should rise. */
function withAnswerButtons(outcome: Outcome<Adventure>): Outcome<Adventure> {
  if (outcome.kind !== "aside" || !outcome.state?.question) return outcome;
  const { before, choices } = outcome.state.question;
  const buttons = choices
    .slice(0, MOST_CHOICES)
    .map((choice) => ({ label: choice, line: `${before} ${choice}` }))
    .filter(({ line }) => line.length <= LONGEST_BUTTON_LINE);
  return { ...outcome, view: { ...outcome.view, buttons: buttons.length > 0 ? [buttons] : [] } };
}

function play(state: Adventure, line: ParsedLine, context: Context): ClimbOutcome {
  switch (onlyVerbOf(line)) {
    case "hint":
      return { kind: "thinking", purpose: "advice", job: { kind: "advise", state } };
    case "stuck":
      return { kind: "thinking", purpose: "advice", job: { kind: "judge", state } };
    default:
      return withAnswerButtons((line.supposing ? preview : playLine)(state, line, context));
  }
}

function stepAdventure(state: Adventure, move: ClimbMove, context: Context): ClimbOutcome {
  switch (move.kind) {
    case "begin":
      return beginAdventure(state, move.line, context);
    case "play":
      return play(state, move.line, context);
    case "advised":
      return giveHint(state, move.hint);
    case "judged":
      return sayIfLost(move.hint);
    case "ask":
      return {
        kind: "aside",
        view: { text: move.say, buttons: [move.buttons] },
        state: { ...state, question: { ...move.question, player: context.player } },
      };
    default:
      return shown();
  }
}

function step(state: ClimbState, move: ClimbMove, context: Context): ClimbOutcome {
  if (move.kind === "askToQuit") return askToQuit(state, context);
  if (move.kind === "wake")
    return state.mode === "classic" ? wakeClassic(state) : resumeAfterMeditation(state, context.now);
  if (move.kind === "play" && onlyVerbOf(move.line) === "help") return HELP;
  const refusal = refusalWhileMeditating(state);
  if (refusal) return refusal;
  if (state.mode !== "classic") return stepAdventure(state, move, context);
  return move.kind === "classic" ? moveClassic(state, move.move, context.now) : shown();
}

function status(state: ClimbState): Status<ClimbMove> {
  if (isOver(state)) return state.mode === "classic" ? { ranking: [] } : resultOf(state);
  const until = meditatingUntil(state);
  const hinted = state.mode === "classic" ? undefined : state.hints > 0;
  return until === undefined
    ? { hinted }
    : { hinted, wait: { until, command: { kind: "wake" }, blocking: true } };
}

export const climbGame: Game<ClimbState, ClimbMove, ClimbOptions, ClimbJob> = {
  name: "climb",
  title: say.title(),
  players: "channel",
  schema: z.discriminatedUnion("mode", [classicSchema, adventureSchema]),
  setup: (_, options, seed) =>
    options === "classic" ? NEW_CLASSIC : newAdventure(options ?? growTree(chooseTree({}, seed, 0))),
  step,
  view: (state) => ({
    ...(state.mode === "classic" ? viewClassic(state) : viewAdventure(sceneOf(state))),
    story: true,
  }),
  status,
  leave: (state) =>
    state.mode === "classic"
      ? { ...state, until: undefined, over: true }
      : { ...state, meditation: undefined, question: undefined, ending: "quit" },
  allowedOnStaleBoard: ({ kind }) => kind === "askToQuit",
  worker: new URL("worker.js", import.meta.url),
};

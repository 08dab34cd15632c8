import { common } from "../../kit/common.js";
import type { Board, Context, Game, Outcome, Status } from "../../kit/game.js";
import { type Asking, moved, notYours, refused, shown } from "../../kit/outcome.js";
import { askToGiveUp, confirmation } from "../../kit/prompts.js";
import { type PlayerId, player, SOMEONE } from "../../kit/text.js";
import { say } from "../../locales/en/guess.js";
import { dailyResult, newDaily, stepDaily } from "./daily.js";
import { dailyView, shareText } from "./daily-view.js";
import { type Actor, agreementNeeded } from "./fair-play.js";
import { huntResult, isHuntOver, newHunt, stepHunt } from "./hunt.js";
import { huntView } from "./hunt-view.js";
import { GUESS_AGAIN, slash } from "./looks.js";
import type { Range } from "./range.js";
import { isReverseOver } from "./reverse.js";
import { type ReverseMove, stepReverse } from "./reverse-step.js";
import { reverseView } from "./reverse-view.js";
import { type GuessState, isDaily, type Mode, stateSchema, USUAL_RANGE } from "./state.js";

export interface GuessOptions {
  readonly mode: Mode;
  readonly range?: Range;
  readonly tries?: number;
  readonly graded?: boolean;
}

export type GuessMove =
  | { readonly kind: "guess"; readonly value: number }
  | ReverseMove
  | { readonly kind: "quit" | "ask for guess" | "ask to quit" | "ask to restart" };

export const isOver = (state: GuessState): boolean =>
  state.mode === "reverse" ? isReverseOver(state) : isHuntOver(state);

function setup(
  [starter = SOMEONE]: readonly PlayerId[],
  options: GuessOptions | undefined,
  seed: number,
  now: number,
): GuessState {
  const mode = options?.mode ?? "plain";
  const { range = USUAL_RANGE[mode], tries } = options ?? {};
  if (mode === "reverse") return { mode, range, thinker: starter, answers: [], quit: false };
  const hunt = options?.graded ? newDaily(range) : newHunt(mode, range, tries, seed);
  return { ...hunt, start: { player: starter, at: now } };
}

/**
 * Opens the modal for typing a guess. Its text is sent as `enter <text>`, which accepts only a number, so typing "quit"
 * in the modal cannot end the game.
 */
const askForGuess = ({ range }: GuessState): Asking => ({
  kind: "asking",
  title: say.guessTitle(),
  label: say.guessLabel(range),
  line: "enter",
});

const mayEndAlone = (state: GuessState, actor: Actor): boolean =>
  state.mode === "reverse" || agreementNeeded(state, actor) === 0;

/**
 * Ends the game, or records the player's vote to end it if others must agree. A vote does not count as a move, so
 * repeated voting cannot keep an idle game alive.
 */
function quit(state: GuessState, context: Context): Outcome<GuessState> {
  if (!context.mayControl) return notYours("quit");
  if (state.mode === "reverse" || mayEndAlone(state, context)) return moved({ ...state, quit: true });
  const { givingUp = [] } = state;
  const needed = agreementNeeded(state, context);
  if (givingUp.includes(context.player)) return refused(say.alreadyGivingUp({ needed }));
  return shown(
    { say: say.wantsToGiveUp({ player: player(context.player), needed, quit: slash("quit") }) },
    { ...state, givingUp: [...givingUp, context.player] },
  );
}

function step(state: GuessState, move: GuessMove, context: Context): Outcome<GuessState> {
  const who = context.player;
  switch (move.kind) {
    case "guess":
      if (state.mode !== "reverse") return (state.graded ? stepDaily : stepHunt)(state, move.value, context);
      return stepReverse(state, { kind: "answer", answer: "correct", about: move.value }, who);
    case "answer":
      if (state.mode === "reverse") return stepReverse(state, move, who);
      return refused(say.onlyInReverse({ start: slash("start reverse") }), [GUESS_AGAIN]);
    case "undo":
      if (state.mode === "reverse") return stepReverse(state, move, who);
      return refused(say.cannotUndoGuess(), [GUESS_AGAIN]);
    case "ask for guess":
      return state.mode === "reverse" ? shown() : askForGuess(state);
    case "ask to quit":
      if (!context.mayControl) return notYours("quit");
      if (isDaily(state)) return askToGiveUp(common.askToQuitDaily());
      if (!mayEndAlone(state, context)) return askToGiveUp(say.askToProposeQuit());
      return askToGiveUp(state.mode === "reverse" ? say.askToQuitReverse() : say.askToQuit());
    case "ask to restart":
      if (!context.mayControl) return notYours("restart");
      return confirmation(say.askToRestart(), common.confirmRestart(), "restart");
    case "quit":
      return quit(state, context);
  }
}

function status(state: GuessState): Status {
  if (!isOver(state)) return { moves: (state.mode === "reverse" ? state.answers : state.guesses).length };
  if (state.mode === "reverse") return { ranking: [] };
  return state.graded ? { ...dailyResult(state), shareText: shareText(state) } : huntResult(state);
}

function view(state: GuessState): Board {
  if (state.mode === "reverse") return reverseView(state);
  return state.graded ? dailyView(state) : huntView(state);
}

export const guessGame: Game<GuessState, GuessMove, GuessOptions> = {
  name: "guess",
  title: say.title(),
  players: "channel",
  schema: stateSchema,
  setup,
  step,
  view,
  status,
  leave: (state, who, { now }) =>
    mayEndAlone(state, { player: who, now }) ? { ...state, quit: true } : state,
  allowedOnStaleBoard: ({ kind }) => ["guess", "ask for guess", "ask to quit"].includes(kind),
};

import type { Button, Context, Game } from "../../kit/game.js";
import {
  type Asking,
  moved,
  notYours,
  type Outcome,
  type Refused,
  refused,
  shown,
  started,
} from "../../kit/outcome.js";
import { askToGiveUp, confirmation, gameOver, noGame } from "../../kit/prompts.js";
import { code, lines, type PlayerId, player, type Text, text } from "../../kit/text.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/guess.js";
import { agreementNeeded } from "./fair-play.js";
import { endingOf, huntResults, isHuntOver, lastGuesser, newHunt, stepHunt } from "./hunt.js";
import { huntView } from "./hunt-view.js";
import { MOST_SUSPECTS } from "./liar.js";
import { GUESS_AGAIN, ownRangeButton, slash, startLine } from "./looks.js";
import { type Range, sizeOf } from "./range.js";
import { askedIn, isGuessed, isReverseOver } from "./reverse.js";
import { type ReverseCommand, stepReverse } from "./reverse-step.js";
import { reverseView } from "./reverse-view.js";
import { type GuessState, type Hunt, type Mode, stateSchema, USUAL_RANGE } from "./state.js";

export interface Start {
  readonly kind: "start";
  readonly mode: Mode;
  readonly range?: Range;
  readonly tries?: number;
}

export type GuessCommand =
  | Start
  | { readonly kind: "ask for range"; readonly mode: Mode }
  | { readonly kind: "guess"; readonly value: number }
  | ReverseCommand
  | { readonly kind: "show" | "quit" | "give way" | "ask for guess" | "ask to quit" | "ask to restart" };

const noLiveGame = (last: GuessState | undefined): Refused =>
  last === undefined ? noGame(say.title(), "guess", "start") : gameOver("guess", "start");

const startButton = (line: string, range: Range): Button => ({
  label: say.startRangeButton(range),
  line,
  style: "success",
});

export const isOver = (state: GuessState): boolean =>
  state.mode === "reverse" ? isReverseOver(state) : isHuntOver(state);

const begunBy = ({ player, now }: Context, hunt: Hunt): Hunt => ({ ...hunt, start: { player, at: now } });

function start({ mode, range = USUAL_RANGE[mode], tries }: Start, context: Context): Outcome<GuessState> {
  if (range.low > range.high) {
    const turned = { low: range.high, high: range.low };
    const line = startLine(mode, turned, tries, true);
    return refused(say.rangeBackwards({ ...range, start: slash(line) }), [startButton(line, turned)]);
  }
  if (mode === "liar" && sizeOf(range) > MOST_SUSPECTS) {
    const largest = { low: 1, high: MOST_SUSPECTS };
    const line = startLine(mode, largest);
    return refused(say.liarRangeTooLarge({ most: MOST_SUSPECTS, start: slash(line) }), [
      startButton(line, largest),
      ownRangeButton(mode),
    ]);
  }
  const state: GuessState =
    mode === "reverse"
      ? { mode, range, thinker: context.player, answers: [], quit: false }
      : begunBy(context, newHunt(mode, range, tries, context.seed));
  return started(state, { say: say.welcome() });
}

const askForRange = (mode: Mode): Asking => ({
  kind: "asking",
  title: say.ownRangeTitle(),
  label: mode === "reverse" ? say.ownRangeLabel() : say.ownRangeAndTriesLabel(),
  line: startLine(mode),
  unstamped: true,
});

/** After `enter` only a number is read, so that nothing typed in the box can end the game. */
const askForGuess = ({ range }: GuessState): Asking => ({
  kind: "asking",
  title: say.guessTitle(),
  label: say.guessLabel(range),
  line: "enter",
});

/** Whether this is the line that ended the game, sent twice. */
function isEcho(last: GuessState, value: number, who: PlayerId): boolean {
  if (last.mode === "reverse") return isGuessed(last) && who === last.thinker && value === askedIn(last);
  return !last.quit && who === lastGuesser(last) && value === last.guesses.at(-1);
}

const whyNew = (last: GuessState): Text =>
  last.mode !== "reverse" && endingOf(last) === "found"
    ? say.newAfterWin({ winner: player(lastGuesser(last)) })
    : say.newAfterEnd();

/** A guess with no game running begins one, and says so if it may have been meant for the last. */
function openWith(last: GuessState | undefined, value: number, context: Context): Outcome<GuessState> {
  if (last !== undefined && isEcho(last, value, context.player)) return noLiveGame(last);
  const range = USUAL_RANGE.plain;
  const first = stepHunt(newHunt("plain", range, undefined, context.seed), value, context);
  if (first.kind === "moved")
    return started(first.state, { say: lines(last && whyNew(last), say.welcome()) });
  const why = say.firstGuessOutOfRange({
    guess: code(String(value)),
    ...range,
    start: slash("start 1 to 1000000"),
  });
  return refused(text`${last === undefined ? say.noGame() : say.gameOver()} ${why}`, [
    ownRangeButton("plain"),
  ]);
}

const mayEndAlone = (state: GuessState, context: Context): boolean =>
  state.mode === "reverse" || agreementNeeded(state, context) === 0;

/** Asking is no move, so it cannot keep a game from going idle. */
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

function step(state: GuessState | undefined, command: GuessCommand, context: Context): Outcome<GuessState> {
  if (command.kind === "start") return start(command, context);
  if (command.kind === "ask for range") return askForRange(command.mode);
  if (state === undefined || isOver(state)) {
    if (command.kind === "guess") return openWith(state, command.value, context);
    return command.kind === "show" && state !== undefined ? shown() : noLiveGame(state);
  }
  const who = context.player;
  switch (command.kind) {
    case "guess":
      if (state.mode !== "reverse") return stepHunt(state, command.value, context);
      return stepReverse(state, { kind: "answer", answer: "correct", about: command.value }, who);
    case "answer":
      if (state.mode === "reverse") return stepReverse(state, command, who);
      return refused(say.onlyInReverse({ start: slash("start reverse") }), [GUESS_AGAIN]);
    case "undo":
      if (state.mode === "reverse") return stepReverse(state, command, who);
      return refused(say.cannotUndoGuess(), [GUESS_AGAIN]);
    case "ask for guess":
      return state.mode === "reverse" ? shown() : askForGuess(state);
    case "ask to quit":
      if (!context.mayControl) return notYours("quit");
      if (!mayEndAlone(state, context)) return askToGiveUp(say.askToProposeQuit());
      return askToGiveUp(state.mode === "reverse" ? say.askToQuitReverse() : say.askToQuit());
    case "ask to restart":
      if (!context.mayControl) return notYours("restart");
      return confirmation(say.askToRestart(), common.confirmRestart(), "restart");
    case "show":
      return shown();
    case "quit":
      return quit(state, context);
    case "give way":
      return mayEndAlone(state, context)
        ? quit(state, context)
        : refused(say.othersStillPlaying({ quit: slash("quit") }));
  }
}

export const guessGame: Game<GuessState, GuessCommand> = {
  name: "guess",
  title: say.title(),
  labels: { liar: say.liarRecord(), tries: say.fewestTries() },
  schema: stateSchema,
  step,
  view: (state) => (state.mode === "reverse" ? reverseView(state) : huntView(state)),
  standing: (state) => ({
    over: isOver(state),
    seats: "anyone",
    played: (state.mode === "reverse" ? state.answers : state.guesses).length > 0,
  }),
  forfeit: { kind: "give way" },
  commutes: ({ kind }) => ["guess", "ask for guess", "ask to quit"].includes(kind),
  results: (state) => (state.mode === "reverse" ? [] : huntResults(state)),
};

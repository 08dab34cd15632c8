import type { Context, Game } from "../game.js";
import { moved, notYours, type Outcome, type Refused, refused, shown, started } from "../outcome.js";
import { code, lines, listed, type PlayerId, player, type Text, text } from "../text.js";
import { huntResults, isFound, isHuntOver, lastGuesser, newHunt, withGuess } from "./hunt.js";
import { huntView } from "./hunt-view.js";
import { MOST_SUSPECTS } from "./liar.js";
import { startLine, TITLE } from "./looks.js";
import { holds, type Range, sizeOf, spelled } from "./range.js";
import { isReverseOver } from "./reverse.js";
import { reverseView } from "./reverse-view.js";
import { type Answer, type GuessState, type Mode, type Reverse, stateSchema, USUAL_RANGE } from "./state.js";

export interface Start {
  readonly kind: "start";
  readonly mode: Mode;
  readonly range?: Range;
  readonly tries?: number;
}

export type GuessCommand =
  | Start
  | { readonly kind: "guess"; readonly value: number }
  | { readonly kind: "answer"; readonly answer: Answer }
  | { readonly kind: "undo" | "show" | "quit" };

const WELCOME = text`Welcome to Guess-A-Number!`;

const slash = (line: string): Text => code(`/guess ${line}`);
const ANSWERS = listed(["higher", "lower", "correct"].map(slash), "or");
const NO_GAME = refused(text`No game of ${TITLE} is running here. Start one with ${slash("start")}.`);

export const isOver = (state: GuessState): boolean =>
  state.mode === "reverse" ? isReverseOver(state) : isHuntOver(state);

function start({ mode, range = USUAL_RANGE[mode], tries }: Start, context: Context): Outcome<GuessState> {
  if (range.low > range.high) {
    const line = startLine(mode, { low: range.high, high: range.low }, tries);
    return refused(text`${spelled(range)} runs backwards. Put the lower number first: ${slash(line)}.`);
  }
  if (mode === "liar" && sizeOf(range) > MOST_SUSPECTS) {
    const line = startLine(mode, { low: 1, high: MOST_SUSPECTS });
    const most = MOST_SUSPECTS.toLocaleString("en-GB");
    return refused(text`A liar's range holds at most ${most} numbers. Try ${slash(line)}.`);
  }
  const state: GuessState =
    mode === "reverse"
      ? { mode, range, thinker: context.player, answers: [], quit: false }
      : newHunt(mode, range, tries, context.seed);
  return started(state, { say: WELCOME });
}

function outside(range: Range, value: number): Refused {
  return refused(
    text`${code(String(value))} is out of range. Pick from ${spelled(range)}. That cost no try.`,
  );
}

/** A guess with no game running begins one, and says so if it may have been meant for the last. */
function openWith(last: GuessState | undefined, value: number, context: Context): Outcome<GuessState> {
  const range = USUAL_RANGE.plain;
  if (!holds(range, value)) {
    return refused(
      text`No game is running, and ${code(String(value))} is outside a new one's range. Pick from ${spelled(range)}, or set your own: ${slash("start 1 to 1000000")}.`,
    );
  }
  const ended =
    last !== undefined && last.mode !== "reverse" && isFound(last)
      ? text`${player(lastGuesser(last))} found the last number`
      : last && "The last game is over";
  const say = lines(ended && text`${ended}, so this guess begins a new game.`, WELCOME);
  return started(withGuess(newHunt("plain", range, undefined, context.seed), context.player, value), { say });
}

function guess(state: GuessState | undefined, value: number, context: Context): Outcome<GuessState> {
  if (state === undefined || isOver(state)) return openWith(state, value, context);
  if (state.mode === "reverse") {
    return refused(text`In this game I do the guessing, and ${player(state.thinker)} answers ${ANSWERS}.`);
  }
  return holds(state.range, value)
    ? moved(withGuess(state, context.player, value))
    : outside(state.range, value);
}

/** Only the one who thought of the number can answer for it. */
function asThinker(
  live: GuessState | undefined,
  who: PlayerId,
  act: (game: Reverse) => Outcome<GuessState>,
): Outcome<GuessState> {
  if (live?.mode !== "reverse") {
    return refused(
      text`That is for the reverse game, where I do the guessing. Pick a number, or start one with ${slash("start reverse")}.`,
    );
  }
  if (live.thinker === who) return act(live);
  return refused(
    text`Only ${player(live.thinker)} knows this number. Have your own turn afterwards with ${slash("start reverse")}.`,
  );
}

function undo(game: Reverse): Outcome<GuessState> {
  if (game.answers.length === 0) return refused(text`There is nothing to undo yet. Answer ${ANSWERS}.`);
  return moved({ ...game, answers: game.answers.slice(0, -1) });
}

function step(state: GuessState | undefined, command: GuessCommand, context: Context): Outcome<GuessState> {
  const live = state === undefined || isOver(state) ? undefined : state;
  switch (command.kind) {
    case "start":
      return start(command, context);
    case "guess":
      return guess(state, command.value, context);
    case "answer":
      return asThinker(live, context.player, (game) =>
        moved({ ...game, answers: [...game.answers, command.answer] }),
      );
    case "undo":
      if (live === undefined) return NO_GAME;
      if (live.mode !== "reverse") return refused(text`A guess cannot be taken back. Pick another number!`);
      return asThinker(live, context.player, undo);
    case "show":
      return state === undefined ? NO_GAME : shown();
    case "quit":
      if (live === undefined) return NO_GAME;
      return context.mayControl ? moved({ ...live, quit: true }) : notYours("quit");
  }
}

export const guessGame: Game<GuessState, GuessCommand> = {
  name: "guess",
  title: TITLE,
  schema: stateSchema,
  step,
  view: (state) => (state.mode === "reverse" ? reverseView(state) : huntView(state)),
  standing: (state) => ({ over: isOver(state), seats: "anyone" }),
  results: (state) => (state.mode === "reverse" ? [] : huntResults(state)),
};

import type { Context, Game } from "../../kit/game.js";
import { moved, notYours, type Outcome, type Refused, refused, shown, started } from "../../kit/outcome.js";
import { code, lines, type PlayerId, player, text } from "../../kit/text.js";
import { huntResults, isFound, isHuntOver, lastGuesser, newHunt, withGuess } from "./hunt.js";
import { huntView } from "./hunt-view.js";
import { MOST_SUSPECTS } from "./liar.js";
import { slash, startLine, TITLE } from "./looks.js";
import { holds, type Range, sizeOf, spelled } from "./range.js";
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
  | { readonly kind: "guess"; readonly value: number }
  | ReverseCommand
  | { readonly kind: "show" | "quit" };

const WELCOME = text`Welcome to Guess-A-Number!`;

const absent = (last: GuessState | undefined): string =>
  last === undefined ? `No game of ${TITLE} is going here.` : "That game is over.";

const noGame = (last: GuessState | undefined): Refused =>
  refused(text`${absent(last)} Start ${last === undefined ? "one" : "another"} with ${slash("start")}.`);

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

function tryAt(hunt: Hunt, value: number, who: PlayerId): Outcome<GuessState> {
  if (!holds(hunt.range, value)) {
    return refused(
      text`${code(String(value))} is out of range. Pick from ${spelled(hunt.range)}. That cost no try.`,
    );
  }
  // Against the liar, asking again is a tactic. Otherwise it can only be a double tap.
  if (hunt.mode === "plain" && value === hunt.guesses.at(-1)) {
    return refused(
      text`${code(String(value))} was the last guess too. Pick another number. That cost no try.`,
    );
  }
  return moved(withGuess(hunt, who, value));
}

/** Whether this is the line that ended the game, sent twice. */
function isEcho(last: GuessState, value: number, who: PlayerId): boolean {
  if (last.mode === "reverse") return isGuessed(last) && who === last.thinker && value === askedIn(last);
  return !last.quit && who === lastGuesser(last) && value === last.guesses.at(-1);
}

/** A guess with no game running begins one, and says so if it may have been meant for the last. */
function openWith(last: GuessState | undefined, value: number, context: Context): Outcome<GuessState> {
  if (last !== undefined && isEcho(last, value, context.player)) return noGame(last);
  const range = USUAL_RANGE.plain;
  if (!holds(range, value)) {
    return refused(
      text`${absent(last)} A guess begins a new one, but ${code(String(value))} is outside its range. Pick from ${spelled(range)}, or set your own: ${slash("start 1 to 1000000")}.`,
    );
  }
  const ended =
    last !== undefined && last.mode !== "reverse" && isFound(last)
      ? text`${player(lastGuesser(last))} found the last number`
      : last && "The last game is over";
  const say = lines(ended && text`${ended}, so this guess begins a new game.`, WELCOME);
  return started(withGuess(newHunt("plain", range, undefined, context.seed), context.player, value), { say });
}

function step(state: GuessState | undefined, command: GuessCommand, context: Context): Outcome<GuessState> {
  if (command.kind === "start") return start(command, context);
  if (state === undefined || isOver(state)) {
    if (command.kind === "guess") return openWith(state, command.value, context);
    return command.kind === "show" && state !== undefined ? shown() : noGame(state);
  }
  const who = context.player;
  switch (command.kind) {
    case "guess":
      if (state.mode !== "reverse") return tryAt(state, command.value, who);
      return stepReverse(state, { kind: "answer", answer: "correct", about: command.value }, who);
    case "answer":
      if (state.mode === "reverse") return stepReverse(state, command, who);
      return refused(
        text`That is for the reverse game, where I do the guessing. Pick a number, or start one with ${slash("start reverse")}.`,
      );
    case "undo":
      if (state.mode === "reverse") return stepReverse(state, command, who);
      return refused(text`A guess cannot be taken back. Pick another number!`);
    case "show":
      return shown();
    case "quit":
      return context.mayControl ? moved({ ...state, quit: true }) : notYours("quit");
  }
}

export const guessGame: Game<GuessState, GuessCommand> = {
  name: "guess",
  title: text`${TITLE}`,
  labels: { liar: text`Liar`, tries: text`fewest tries` },
  schema: stateSchema,
  step,
  view: (state) => (state.mode === "reverse" ? reverseView(state) : huntView(state)),
  standing: (state) => ({ over: isOver(state), seats: "anyone" }),
  results: (state) => (state.mode === "reverse" ? [] : huntResults(state)),
};

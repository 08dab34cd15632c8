import type { GuessMove, GuessOptions } from "../../games/guess/game.js";
import { endingOf, lastGuesser } from "../../games/guess/hunt.js";
import { MOST_SUSPECTS } from "../../games/guess/liar.js";
import { ownRangeButton, slash, startLine } from "../../games/guess/looks.js";
import { holds, type Range, sizeOf } from "../../games/guess/range.js";
import { askedIn, isGuessed } from "../../games/guess/reverse.js";
import { type GuessState, type Mode, USUAL_RANGE } from "../../games/guess/state.js";
import { type Asking, refused } from "../../kit/outcome.js";
import { gameOver } from "../../kit/prompts.js";
import { lines, type PlayerId, player, type Text, text } from "../../kit/text.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/guess.js";
import type { QueryContext, Response } from "../../modes/rules.js";

export type GuessQuery =
  | ({ readonly kind: "start" } & GuessOptions)
  | { readonly kind: "ask for range"; readonly mode: Mode }
  | { readonly kind: "guess"; readonly value: number };

type Answer = Response<GuessMove, GuessOptions, never, GuessQuery>;

const startButton = (line: string, range: Range): Button => ({
  label: say.startRangeButton(range),
  line,
  style: "success",
});

function start({ mode, range = USUAL_RANGE[mode], tries }: GuessOptions): Answer {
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
  return { kind: "start", options: { mode, range, tries }, say: say.welcome() };
}

const askForRange = (mode: Mode): Asking => ({
  kind: "asking",
  title: say.ownRangeTitle(),
  label: mode === "reverse" ? say.ownRangeLabel() : say.ownRangeAndTriesLabel(),
  line: startLine(mode),
  unstamped: true,
});

/** Whether this guess repeats the one with which the same player ended the last game, as after a double tap. */
function repeatsLastGuess(last: GuessState, value: number, who: PlayerId): boolean {
  if (last.mode === "reverse") return isGuessed(last) && who === last.thinker && value === askedIn(last);
  return !last.quit && who === lastGuesser(last) && value === last.guesses.at(-1);
}

const whyNew = (last: GuessState): Text =>
  last.mode !== "reverse" && endingOf(last) === "found"
    ? say.newAfterWin({ winner: player(lastGuesser(last)) })
    : say.newAfterEnd();

/**
 * Starts a game with `value` as its first guess, for a player who guesses while no game is running. If there was an
 * earlier game, the reply says that it has ended, because the guess may have been meant for that game.
 */
function openWith(last: GuessState | undefined, value: number, who: PlayerId): Answer {
  if (last !== undefined && repeatsLastGuess(last, value, who)) return gameOver("guess", "start");
  const range = USUAL_RANGE.plain;
  if (holds(range, value))
    return { kind: "start", move: { kind: "guess", value }, say: lines(last && whyNew(last), say.welcome()) };
  const why = say.firstGuessOutOfRange({
    guess: value,
    ...range,
    start: slash("start 1 to 1000000"),
  });
  return refused(text`${last === undefined ? say.noGame() : say.gameOver()} ${why}`, [
    ownRangeButton("plain"),
  ]);
}

export function respond(query: GuessQuery, { current, player: who }: QueryContext<GuessState>): Answer {
  if (query.kind === "start") return start(query);
  return query.kind === "ask for range"
    ? askForRange(query.mode)
    : openWith(current?.state, query.value, who);
}

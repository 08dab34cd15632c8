import { type Bounds, middleOf, narrowed, remaining, sizeOf } from "./range.js";
import type { Answer, Reverse } from "./state.js";

/** What the answers so far come to. The bot always guesses the middle of what they leave. */
export function boundsOf({ range, answers }: Reverse): Bounds {
  return answers
    .filter((answer) => answer !== "correct")
    .reduce<Bounds>(
      (bounds, answer) =>
        narrowed(bounds, middleOf(remaining(range, bounds)), answer === "higher" ? "tooLow" : "tooHigh"),
      {},
    );
}

/** The bot's latest guess. */
export const askedIn = (game: Reverse): number => middleOf(remaining(game.range, boundsOf(game)));

export const isGuessed = ({ answers }: Reverse): boolean => answers.at(-1) === "correct";

export const isContradicted = (game: Reverse): boolean => sizeOf(remaining(game.range, boundsOf(game))) <= 0;

/** A contradiction is not the end, since it is usually a slip that can be taken back. */
export const isReverseOver = (game: Reverse): boolean => game.quit || isGuessed(game);

/** One of the answers, counted from 1, with the guess that it answered. */
export interface Claim {
  readonly turn: number;
  readonly answer: Answer;
  readonly guess: number;
}

/** The two answers that leave no number between them, or the one that runs off the end of the range. */
export function clashIn(game: Reverse): Claim[] {
  if (!isContradicted(game)) return [];
  const { tooLow, tooHigh } = boundsOf(game);
  const claim = (answer: Answer, guess: number | undefined): Claim[] =>
    guess === undefined ? [] : [{ turn: game.answers.lastIndexOf(answer) + 1, answer, guess }];
  return [...claim("higher", tooLow), ...claim("lower", tooHigh)].sort((a, b) => a.turn - b.turn);
}

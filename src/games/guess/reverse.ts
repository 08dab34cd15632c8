import { type Bounds, middleOf, narrowed, remaining, sizeOf } from "./range.js";
import type { Answer, Reverse } from "./state.js";

/**
 * The limits on the player's number that follow from their answers. The bot's guesses are recomputed and not saved,
 * because it always guesses the middle of the remaining range.
 */
export function boundsOf({ range, answers }: Reverse): Bounds {
  return answers
    .filter((answer) => answer !== "correct")
    .reduce<Bounds>(
      (bounds, answer) =>
        narrowed(bounds, middleOf(remaining(range, bounds)), answer === "higher" ? "tooLow" : "tooHigh"),
      {},
    );
}

export const askedIn = (game: Reverse): number => middleOf(remaining(game.range, boundsOf(game)));

export const isGuessed = ({ answers }: Reverse): boolean => answers.at(-1) === "correct";

export const isContradicted = (game: Reverse): boolean => sizeOf(remaining(game.range, boundsOf(game))) <= 0;

/**
 * Whether the game was quit or the bot found the number. Contradictory answers do not end the game, because they are
 * usually a mistake that the player can undo.
 */
export const isReverseOver = (game: Reverse): boolean => game.quit || isGuessed(game);

/** One of the player's answers, with the bot's guess that it answered. `turn` counts from 1. */
export interface Claim {
  readonly turn: number;
  readonly answer: Answer;
  readonly guess: number;
}

/**
 * The answers that contradict each other: two that leave no number between them, or one that points outside the range.
 */
export function clashIn(game: Reverse): Claim[] {
  if (!isContradicted(game)) return [];
  const { tooLow, tooHigh } = boundsOf(game);
  const claim = (answer: Answer, guess: number | undefined): Claim[] =>
    guess === undefined ? [] : [{ turn: game.answers.lastIndexOf(answer) + 1, answer, guess }];
  return [...claim("higher", tooLow), ...claim("lower", tooHigh)].sort((a, b) => a.turn - b.turn);
}

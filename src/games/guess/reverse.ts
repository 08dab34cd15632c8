import { type Bounds, middleOf, narrowed, remaining, sizeOf } from "./range.js";
import type { Reverse } from "./state.js";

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

export const isGuessed = ({ answers }: Reverse): boolean => answers.at(-1) === "correct";

export const isContradicted = (game: Reverse): boolean => sizeOf(remaining(game.range, boundsOf(game))) <= 0;

export const isReverseOver = (game: Reverse): boolean => game.quit || isGuessed(game) || isContradicted(game);

import { seedOf } from "../../kit/random.js";
import { art, picture, type Text, text } from "../../kit/text.js";
import { weekdayOf } from "../../kit/time.js";
import { say } from "../../locales/en/connect4.js";
import { say as words } from "../../locales/en/connect4-words.js";
import { toMove } from "./position.js";
import type { Depth, Job, Puzzle } from "./state.js";

/** How many more discs the player may drop to win the puzzle. */
export const discsLeft = ({ depth, moves, given }: Puzzle): number =>
  depth - Math.ceil((moves.length - given) / 2);

export const isSolved = ({ ending, side }: Puzzle): boolean =>
  ending?.how === "four" && ending.winner === side;

/** How many of the player's moves in a finished puzzle are known to be correct. */
export function rightDiscs(puzzle: Puzzle): number {
  const isLastRight =
    isSolved(puzzle) || (puzzle.ending?.how === "resigned" && toMove(puzzle) === puzzle.side);
  return Math.max(0, puzzle.depth - discsLeft(puzzle) - (isLastRight ? 0 : 1));
}

/** How many discs the next puzzle of a run takes to win, after that many solves. */
export function depthInRun(solved: number): Depth {
  if (solved < 3) return 2;
  return solved < 7 ? 3 : 4;
}

/** How many discs the daily takes to win, from Monday to Sunday. */
const WEEK: readonly Depth[] = [2, 2, 3, 3, 3, 4, 4];

export function dailyJob(day: number): Job & { readonly kind: "pose" } {
  return { kind: "pose", seed: seedOf("connect4", day), depth: WEEK[weekdayOf(day)] ?? 3, day };
}

export function shareText(puzzle: Puzzle): Text {
  const solved = isSolved(puzzle);
  const { depth } = puzzle;
  const right = rightDiscs(puzzle);
  const marks = (good: string, bad: string): string => good.repeat(right) + (solved ? "" : bad);
  const drawn = picture(art(marks("🟩", "🟥"), marks("+", "x")), words.rightDiscs({ right, depth }));
  const shared = puzzle.hinted ? say.sharedPuzzleWithHint : say.sharedPuzzle;
  return text`${drawn} ${shared({ result: solved ? "solved" : "missed" })} · ${say.winIn({ depth })}`;
}

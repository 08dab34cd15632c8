import { started } from "../../kit/outcome.js";
import { seeded, seedOf } from "../../kit/random.js";
import { art, date, lines, picture, type Text, text } from "../../kit/text.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/connect4.js";
import { say as words } from "../../locales/en/connect4-words.js";
import { titleWith } from "./picture.js";
import { standard, toMove } from "./position.js";
import { type Context, DEPTHS, type Job, type Of, type Puzzle, type Step } from "./state.js";

/** How many more discs the player may use. */
export const discsLeft = ({ depth, moves, given }: Puzzle): number =>
  depth - Math.ceil((moves.length - given) / 2);

export const isSolved = ({ ending, side }: Puzzle): boolean =>
  ending?.how === "four" && ending.winner === side;

/** How many of a finished puzzle's discs are known to have kept the win. */
export function rightDiscs(puzzle: Puzzle): number {
  const isLastRight =
    isSolved(puzzle) || (puzzle.ending?.how === "resigned" && toMove(puzzle) === puzzle.side);
  return Math.max(0, puzzle.depth - discsLeft(puzzle) - (isLastRight ? 0 : 1));
}

export function dailyJob(day: number): Job & { readonly kind: "pose" } {
  return {
    kind: "pose",
    seed: seedOf("connect4", day),
    depth: seeded("connect4 depth", day).pick(DEPTHS),
    day,
  };
}

export function askForPuzzle({ depth = 3 }: Of<"puzzle">, { today, seed }: Context): Step {
  return {
    kind: "thinking",
    purpose: "play",
    job: depth === "daily" ? dailyJob(today) : { kind: "pose", seed, depth },
  };
}

export function startPuzzle({ moves, depth, day }: Of<"posed">, context: Context): Step {
  const position = standard(moves);
  const seats = { player: context.player, computer: context.room.self, side: toMove(position) };
  return started({ kind: "puzzle", ...seats, ...position, given: moves.length, depth, day });
}

export function retryPuzzle(puzzle: Puzzle): Step {
  return started({ ...puzzle, moves: puzzle.moves.slice(0, puzzle.given), ending: undefined, retried: true });
}

export function boastOf(puzzle: Puzzle): Text {
  const solved = isSolved(puzzle);
  const { depth, day } = puzzle;
  const right = rightDiscs(puzzle);
  const marks = (good: string, bad: string): string => good.repeat(right) + (solved ? "" : bad);
  const drawn = picture(art(marks("🟩", "🟥"), marks("+", "x")), words.rightDiscs({ right, depth }));
  const shared = puzzle.hinted ? say.sharedPuzzleWithHint : say.sharedPuzzle;
  return lines(
    titleWith([day !== undefined && common.daily({ date: date(day) }), say.winIn({ depth })]),
    text`${drawn} ${shared({ result: solved ? "solved" : "missed" })}`,
  );
}

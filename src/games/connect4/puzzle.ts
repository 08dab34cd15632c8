import { started } from "../../kit/outcome.js";
import { seeded, seedOf } from "../../kit/random.js";
import { art, joined, lines, type Text, text } from "../../kit/text.js";
import { dateOf, dayOf } from "../../kit/time.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/connect4.js";
import { TITLE } from "./picture.js";
import { standard, toMove } from "./position.js";
import { type Context, DEPTHS, type Job, type Of, type Puzzle, type Step } from "./state.js";

/** How many more discs the player may use. */
export const discsLeft = ({ depth, moves, given }: Puzzle): number =>
  depth - Math.ceil((moves.length - given) / 2);

export const isSolved = ({ ending, side }: Puzzle): boolean =>
  ending?.how === "four" && ending.winner === side;

function dailyJob(day: number): Job {
  return {
    kind: "pose",
    seed: seedOf("connect4", day),
    depth: seeded("connect4 depth", day).pick(DEPTHS),
    day,
  };
}

export function askForPuzzle({ depth = 3 }: Of<"puzzle">, { now, seed }: Context): Step {
  return {
    kind: "thinking",
    purpose: "play",
    job: depth === "daily" ? dailyJob(dayOf(now)) : { kind: "pose", seed, depth },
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
  const right = solved
    ? puzzle.depth
    : puzzle.depth - discsLeft(puzzle) - (puzzle.ending?.how === "missed" ? 1 : 0);
  const marks = (good: string, bad: string): string => good.repeat(Math.max(0, right)) + (solved ? "" : bad);
  const daily = puzzle.day !== undefined && common.daily({ date: dateOf(puzzle.day) });
  const shared = puzzle.hinted ? say.sharedPuzzleWithHint : say.sharedPuzzle;
  return lines(
    joined(" · ", [TITLE, daily, say.winIn({ depth: puzzle.depth })]),
    text`${art(marks("🟩", "🟥"), marks("+", "x"))} ${shared({ result: solved ? "solved" : "missed" })}`,
  );
}

import { started } from "../../kit/outcome.js";
import { seeded, seedOf } from "../../kit/random.js";
import { art, type Text, text } from "../../kit/text.js";
import { dateOf, dayOf } from "../../kit/time.js";
import { common } from "../../locales/en/common.js";
import { TITLE } from "./picture.js";
import { standard, toMove } from "./position.js";
import { DEPTHS, type Here, type Job, type Of, type Puzzle, type Step } from "./state.js";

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

export function askForPuzzle({ depth = 3 }: Of<"puzzle">, { now, seed }: Here): Step {
  return {
    kind: "thinking",
    purpose: "play",
    job: depth === "daily" ? dailyJob(dayOf(now)) : { kind: "pose", seed, depth },
  };
}

export function startPuzzle({ moves, depth, day }: Of<"posed">, here: Here): Step {
  const position = standard(moves);
  const seats = { player: here.player, computer: here.room.self, side: toMove(position) };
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
  const date = puzzle.day !== undefined && text` · ${common.daily({ date: dateOf(puzzle.day) })}`;
  return text`${TITLE}${date} · win in ${puzzle.depth}\n${art(marks("🟩", "🟥"), marks("+", "x"))} ${solved ? "Solved" : "Missed"}${puzzle.hinted ? ", with a hint" : ""}`;
}

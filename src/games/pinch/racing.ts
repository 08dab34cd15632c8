import type { Progress, Puzzle } from "../../contests/race-state.js";
import { SOMEONE } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";
import { isFlat } from "./board.js";
import { generated, type Level } from "./levels.js";
import { parOf } from "./solution.js";
import { fresh, type PinchState, stateSchema } from "./state.js";

export type RaceLevel = Exclude<Level, "daily">;

/** Discord lets a private board be edited for 15 minutes, and the deadline must still reach it. */
const MINUTES: Readonly<Record<RaceLevel, number>> = { easy: 3, medium: 5, hard: 10 };

function statusOf({ cells, quit, race }: PinchState): Progress["status"] {
  if (isFlat(cells)) return "solved";
  if (quit) return "gave up";
  return race?.outOfTime ? "out of time" : "playing";
}

export const pinchPuzzle: Puzzle<RaceLevel, PinchState> = {
  name: "pinch race",
  title: say.raceTitle(),
  levels: ["easy", "medium", "hard"],
  usualLevel: "medium",
  boardSchema: stateSchema,
  levelName: (level) => say.level({ level }),
  minutes: (level) => MINUTES[level],
  deal: (level, seed, ends) => ({ ...fresh(SOMEONE, generated(level, seed)), level, race: { ends } }),
  copyFor: (board, player) => ({ ...board, player }),
  progress: (board) => ({ status: statusOf(board), moves: board.moves }),
  par: ({ start }) => parOf(start),
};

import { LRUCache } from "lru-cache";
import type { Thought } from "../../kit/game.js";
import { prospectsOf, type Review, reviewGame } from "./engine/analysis.js";
import { chooseMove, perfectMove } from "./engine/opponent.js";
import { answerPuzzle, makePuzzle, playOut } from "./engine/puzzles.js";
import type { Solver } from "./engine/solver.js";
import { dailyJob } from "./puzzle.js";
import type { AdviceJob, Hint, Job, JobResult, ReviewedGame, Solution } from "./state.js";

/**
 * A cache of recent reviews by their moves. Each press of Previous or Next in a review asks for the whole review again.
 */
const reviews = new LRUCache<string, Review, Solver>({
  max: 200,
  memoMethod: (moves, _, { context: solver }) => reviewGame(solver, moves),
});

/**
 * A cache of the daily puzzles' starting positions by date. Every hint and review is compared with the same few
 * dailies, so that it does not give one away.
 */
const dailyPositions = new LRUCache<number, string, Solver>({
  max: 8,
  memoMethod: (day, _, { context: solver }) => {
    const { seed, depth } = dailyJob(day);
    return makePuzzle(solver, seed, depth);
  },
});

function advise(job: AdviceJob, solver: Solver): Hint | Solution | ReviewedGame {
  const { moves } = job;
  switch (job.kind) {
    case "solve":
      return { kind: "solved", moves: playOut(solver, moves), given: job.given, at: 1 };
    case "judge":
      return { kind: "judged", prospects: prospectsOf(solver, moves) };
    case "point":
      return { kind: "pointed", column: perfectMove(solver, moves).column };
    case "review":
      return { kind: "reviewed", moves, at: job.at, review: reviews.memo(moves, { context: solver }) };
  }
}

export function think(job: Job, solver: Solver): Thought<JobResult> {
  switch (job.kind) {
    case "move": {
      const { column, proved } = chooseMove(solver, job, job.level, job.seed);
      const warning = proved
        ? undefined
        : `Could not solve ${job.moves} in time, so played the best proved move.`;
      return { command: { kind: "reply", column }, warning };
    }
    case "defend": {
      const { column, onTrack } = answerPuzzle(solver, job.moves, job.discsLeft);
      return { command: { kind: "reply", column, missed: !onTrack } };
    }
    case "pose":
      return {
        command: {
          kind: "posed",
          moves: makePuzzle(solver, job.seed, job.depth),
          depth: job.depth,
          day: job.day,
          inRun: job.inRun,
        },
      };
    default: {
      const dailies = job.days.map((day) => dailyPositions.memo(day, { context: solver }));
      return { command: { ...advise(job, solver), dailies } };
    }
  }
}

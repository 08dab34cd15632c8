import { LRUCache } from "lru-cache";
import type { Thought } from "../../kit/game.js";
import { prospectsOf, type Review, reviewGame } from "./engine/analysis.js";
import { chooseMove } from "./engine/opponent.js";
import { answerPuzzle, makePuzzle, playOut } from "./engine/puzzles.js";
import type { Solver } from "./engine/solver.js";
import type { Command, Job } from "./state.js";

/** Each page of a review asks for the whole of it again. */
const reviews = new LRUCache<string, Review, Solver>({
  max: 200,
  memoMethod: (moves, _, { context: solver }) => reviewGame(solver, moves),
});

export function think(job: Job, solver: Solver): Thought<Command> {
  switch (job.kind) {
    case "move": {
      const { column, proved } = chooseMove(solver, job.moves, job.level, job.seed);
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
        },
      };
    case "solve":
      return { command: { kind: "solved", moves: playOut(solver, job.moves), given: job.given, at: 1 } };
    case "judge":
      return { command: { kind: "judged", prospects: prospectsOf(solver, job.moves) } };
    case "point":
      return { command: { kind: "pointed", column: chooseMove(solver, job.moves, "perfect", 0).column } };
    case "review":
      return {
        command: {
          kind: "reviewed",
          moves: job.moves,
          at: job.at,
          review: reviews.memo(job.moves, { context: solver }),
        },
      };
  }
}

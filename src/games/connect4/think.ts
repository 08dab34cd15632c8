import type { Thought } from "../../kit/game.js";
import { judgeColumns, type Review, reviewGame } from "./engine/analysis.js";
import { chooseMove } from "./engine/opponent.js";
import { answerPuzzle, makePuzzle } from "./engine/puzzles.js";
import type { Solver } from "./engine/solver.js";
import type { Command, Job } from "./state.js";

const REVIEWS_KEPT = 200;
const reviews = new Map<string, Review>();

/** Each page of a review asks for the whole of it again. */
function rememberedReview(solver: Solver, moves: string): Review {
  const review = reviews.get(moves) ?? reviewGame(solver, moves);
  reviews.set(moves, review);
  const [oldest] = reviews.keys();
  if (reviews.size > REVIEWS_KEPT && oldest !== undefined) reviews.delete(oldest);
  return review;
}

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
    case "judge":
      return { command: { kind: "judged", verdicts: judgeColumns(solver, job.moves) } };
    case "point":
      return { command: { kind: "pointed", column: chooseMove(solver, job.moves, "perfect", 0).column } };
    case "review":
      return {
        command: {
          kind: "reviewed",
          moves: job.moves,
          at: job.at,
          review: rememberedReview(solver, job.moves),
        },
      };
  }
}

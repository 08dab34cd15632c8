import { gameNamed } from "../commands/index.js";
import type { Solver } from "../games/connect4/engine/solver.js";
import type { Thought } from "../games/game.js";
import { createSolver } from "../solver/index.js";

export interface Task {
  readonly game: string;
  readonly job: unknown;
}

let solver: Solver | undefined;

/** What a worker thread runs. The solver and its table are made only if a job asks for them. */
export default function think({ game, job }: Task): Thought<unknown> {
  const thought = gameNamed(game)?.game.think?.(job, () => {
    solver ??= createSolver();
    return solver;
  });
  if (thought === undefined) throw new Error(`There is no slow work in "${game}".`);
  return thought;
}

import type { Solver } from "../../src/games/connect4/engine/solver.js";
import { createSolver } from "../../src/games/connect4/solver/index.js";

/** A solver whose every budget runs out at once, which leaves it only what the books say of scores. */
export function starvedSolver(): Solver {
  const solver = createSolver();
  return {
    bookMove: () => undefined,
    bound(moves, window, budget) {
      budget.nodes = 0;
      return solver.bound(moves, window, budget);
    },
  };
}

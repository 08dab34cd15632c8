import type { Thought } from "../../kit/game.js";
import { createSolver } from "./solver/index.js";
import type { Job, JobResult } from "./state.js";
import { think } from "./think.js";

const solver = createSolver();

export default (job: Job): Thought<JobResult> => think(job, solver);

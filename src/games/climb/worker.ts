import type { Thought } from "../../kit/game.js";
import { generate } from "./errands/generator.js";
import { advise } from "./errands/solver.js";
import type { ClimbCommand, ClimbJob } from "./game.js";

export default function think(job: ClimbJob): Thought<ClimbCommand> {
  if (job.kind === "advise") return { command: { kind: "advised", advice: advise(job.world, job.moves) } };
  const { planting } = job;
  const { size, origin } = planting;
  const grown = generate(size, origin.kind === "daily" ? `day ${origin.day}` : origin.seed);
  return { command: { kind: "grown", planting, grown } };
}

import type { Thought } from "../../kit/game.js";
import * as errands from "./errands/edition.js";
import type { ClimbCommand, ClimbJob } from "./game.js";
import { hintFor } from "./telling/edition.js";
import { grow } from "./telling/planting.js";

export default function think(job: ClimbJob): Thought<ClimbCommand> {
  if (job.kind === "grow")
    return { command: { kind: "grown", planting: job.planting, grown: grow(job.planting) } };
  const { state } = job;
  return {
    command: { kind: "advised", hint: state.mode === "shaping" ? hintFor(state) : errands.hintFor(state) },
  };
}

import type { Thought } from "../../kit/game.js";
import type { ClimbCommand, ClimbJob } from "./game.js";
import { hintFor } from "./play/hint.js";
import { generateTree } from "./start.js";

export default function think(job: ClimbJob): Thought<ClimbCommand> {
  return job.kind === "grow"
    ? { command: { kind: "grown", request: job.request, grown: generateTree(job.request) } }
    : { command: { kind: "advised", hint: hintFor(job.state) } };
}

import type { Thought } from "../../kit/game.js";
import { growTree } from "./choice.js";
import type { ClimbJob, ClimbMove, Grown } from "./game.js";
import { hintFor } from "./play/hint.js";

export default function think(job: ClimbJob): Thought<Grown | ClimbMove> {
  return job.kind === "grow"
    ? { command: { kind: "grown", tree: growTree(job.choice), opening: job.opening } }
    : { command: { kind: job.kind === "advise" ? "advised" : "judged", hint: hintFor(job.state) } };
}

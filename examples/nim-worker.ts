import type { Thought } from "parlour-bot";
import type { Move } from "./nim.js";

/** Runs in a thread of its own, where it may take as long as it needs. It leaves a multiple of four if it can. */
export default function reply(stones: number): Thought<Move> {
  return { command: { kind: "reply", taken: stones % 4 || 1 } };
}

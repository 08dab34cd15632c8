import type { Deadline } from "./deadline.js";

/**
 * Converts a deadline to the server's own time, so that the server can refuse a commit that arrives late.
 * This is what stops a write that timed out from overwriting a later one.
 */
export class ServerClock {
  #offset = 0;

  /**
   * Takes the database server's time from a reply. The reply took a while to arrive, so deadlines err on the early
   * side.
   */
  set(serverMs: number): void {
    this.#offset = serverMs - performance.now();
  }

  timeOf(deadline: Deadline): number {
    return deadline.at + this.#offset;
  }
}

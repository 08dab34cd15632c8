import type { Deadline } from "./deadline.js";

/**
 * Puts a deadline in a server's own time, so that the server can refuse a commit that reaches it late.
 * That is what keeps a write that timed out from landing on top of a later one.
 */
export class ServerClock {
  #offset = 0;

  /** Takes the time from an answer. That is a little old by now, so deadlines err on the early side. */
  set(serverMs: number): void {
    this.#offset = serverMs - performance.now();
  }

  timeOf(deadline: Deadline): number {
    return deadline.at + this.#offset;
  }
}

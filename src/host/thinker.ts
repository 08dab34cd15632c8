import { type Refused, refused } from "../kit/outcome.js";
import { type PlayerId, text } from "../kit/text.js";
import type { Log } from "../log.js";
import type { Task } from "./worker.js";
import type { Lane, Workers } from "./workers.js";

const MOST_WAITING: Record<Lane, number> = { play: 100, advice: 12 };
/** A thread that dies takes its job with it, and another thread can usually do that job. */
const ATTEMPTS = 3;

/** The queue in front of the workers. */
export class Thinker {
  private readonly waiting: Record<Lane, number> = { play: 0, advice: 0 };
  private readonly advising = new Set<PlayerId>();

  constructor(
    private readonly workers: Workers,
    private readonly log: Log,
  ) {}

  /** Why a player cannot have new work done now, if they cannot. A move that the computer owes is never refused. */
  objection(lane: Lane, player: PlayerId): Refused | undefined {
    if (lane === "advice" && this.advising.has(player)) {
      return refused(
        text`I'm still working on your last hint or review, and do one at a time. Ask again when it arrives.`,
      );
    }
    if (this.waiting[lane] < MOST_WAITING[lane]) return undefined;
    return refused(
      text`Sorry, I have ${MOST_WAITING[lane]} things to think about already, which is my limit. Please ask again in a few seconds.`,
    );
  }

  /** Resolves to the command that the job comes to. */
  async think(lane: Lane, task: Task, player?: PlayerId): Promise<unknown> {
    const advised = lane === "advice" ? player : undefined;
    this.waiting[lane]++;
    if (advised !== undefined) this.advising.add(advised);
    try {
      return await this.attempt(lane, task, ATTEMPTS);
    } finally {
      this.waiting[lane]--;
      if (advised !== undefined) this.advising.delete(advised);
    }
  }

  private async attempt(lane: Lane, task: Task, attempts: number): Promise<unknown> {
    try {
      const { command, warning } = await this.workers.run(lane, task);
      if (warning !== undefined) this.log.warn({ game: task.game }, warning);
      return command;
    } catch (err) {
      if (attempts === 1) throw err;
      this.log.warn({ err, game: task.game }, "A worker failed, so its job is being done again");
      return this.attempt(lane, task, attempts - 1);
    }
  }
}

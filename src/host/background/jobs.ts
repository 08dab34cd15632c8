import type { SomeGameCommand } from "../../commands/command.js";
import type { Work } from "../../kit/activity.js";
import { type Refused, refused } from "../../kit/outcome.js";
import type { PlayerId } from "../../kit/text.js";
import { say } from "../../locales/en/host.js";
import type { Log } from "../../log.js";
import type { Purpose, Task, Workers } from "./workers.js";

const MOST_WAITING: Record<Purpose, number> = { play: 100, advice: 12 };
/** A job fails if its worker thread crashes, and a retry on another thread usually succeeds. */
const ATTEMPTS = 3;

export function taskFor({ game }: SomeGameCommand, job: unknown): Task {
  if (game.worker === undefined) throw new Error(`${game.name} has a job to do, and names no worker.`);
  return { game: game.name, worker: game.worker.href, job };
}

/** Limits and retries the jobs for worker threads. Jobs are pure, so identical requests share one run. */
export class Jobs {
  private readonly waiting: Record<Purpose, Map<string, Promise<unknown>>> = {
    play: new Map(),
    advice: new Map(),
  };
  private readonly advising = new Set<PlayerId>();

  constructor(
    private readonly workers: Workers,
    private readonly log: Log,
  ) {}

  /** Refuses a job if the queue is full, or if it is a hint or review and the player is already waiting for one. */
  objection(purpose: Purpose, task: Task, player: PlayerId): Refused | undefined {
    if (purpose === "advice" && this.advising.has(player)) return refused(say.oneAtATime());
    const [waiting, limit] = [this.waiting[purpose], MOST_WAITING[purpose]];
    if (waiting.size < limit || waiting.has(JSON.stringify(task))) return undefined;
    return refused(say.tooMuchToThinkAbout({ limit }));
  }

  /** Runs the job, or joins an identical one that is running, and resolves to the game command for its answer. */
  async run(purpose: Purpose, rules: SomeGameCommand, work: Work, player?: PlayerId): Promise<unknown> {
    const task = taskFor(rules, work.job);
    const [waiting, key] = [this.waiting[purpose], JSON.stringify(task)];
    const answer =
      waiting.get(key) ?? this.attempt(purpose, task, ATTEMPTS).finally(() => waiting.delete(key));
    waiting.set(key, answer);
    const command = answer.then(work.commandFor);
    if (purpose !== "advice" || player === undefined) return command;
    this.advising.add(player);
    return command.finally(() => this.advising.delete(player));
  }

  private async attempt(purpose: Purpose, task: Task, attempts: number): Promise<unknown> {
    try {
      const { command, warning } = await this.workers.run(purpose, task);
      if (warning !== undefined) this.log.warn({ game: task.game }, warning);
      return command;
    } catch (err) {
      if (attempts === 1) throw err;
      this.log.warn({ err, game: task.game }, "A worker failed, so its job is being done again");
      return this.attempt(purpose, task, attempts - 1);
    }
  }
}

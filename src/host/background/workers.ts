import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Thought } from "../../kit/game.js";
import type { Thinking } from "../../kit/outcome.js";
import { MINUTE } from "../../kit/time.js";

/**
 * Selects the thread pool. Hints and reviews have their own, so that a long review never delays the computer's move.
 */
export type Purpose = Thinking<unknown>["purpose"];

/** A game's job, and the URL of the worker module that runs it. */
export interface Task {
  readonly game: string;
  readonly worker: string;
  readonly job: unknown;
}

export interface Workers {
  run(purpose: Purpose, task: Task): Promise<Thought<unknown>>;
  close(): Promise<void>;
}

type Pool = Piscina<unknown, Thought<unknown>>;

const THREADS_A_POOL = Math.min(4, Math.max(1, Math.floor(availableParallelism() / 2)));

/** Creates the thread pools on first use. A thread exits after ten idle minutes, which frees its memory. */
export function workerThreads(onError: (error: unknown) => void): Workers {
  const pools = new Map<Purpose, Promise<Pool>>();

  async function open(): Promise<Pool> {
    const { Piscina } = await import("piscina");
    const pool: Pool = new Piscina({ minThreads: 0, maxThreads: THREADS_A_POOL, idleTimeout: 10 * MINUTE });
    return pool.on("error", onError);
  }

  return {
    async run(purpose: Purpose, { worker, job }: Task): Promise<Thought<unknown>> {
      const pool = pools.get(purpose) ?? open();
      pools.set(purpose, pool);
      return (await pool).run(job, { filename: worker });
    },
    async close(): Promise<void> {
      await Promise.all([...pools.values()].map(async (pool) => (await pool).destroy()));
    },
  };
}

/** Runs jobs in the calling thread, for tests and the preview. No thread is started, and a debugger can step into a job. */
export const sameThread: Workers = {
  run: async (_, { worker, job }) => (await import(worker)).default(structuredClone(job)),
  close: async () => {},
};

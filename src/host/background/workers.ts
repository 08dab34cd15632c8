import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Thought } from "../../kit/game.js";
import type { Thinking } from "../../kit/outcome.js";
import { MINUTE, SECOND } from "../../kit/time.js";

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
  /** Turns an SVG into a PNG. Drawing has a thread pool of its own too. */
  draw(svg: string): Promise<Uint8Array>;
  close(): Promise<void>;
}

const RASTERISER = new URL("rasterise.js", import.meta.url).href;
/** A drawing that takes longer has its thread ended, because every later picture would wait behind it. */
const LONGEST_DRAWING = 20 * SECOND;

const THREADS_A_POOL = Math.min(4, Math.max(1, Math.floor(availableParallelism() / 2)));

/** Creates the thread pools on first use. A thread exits after ten idle minutes, which frees its memory. */
export function workerThreads(onError: (error: unknown) => void): Workers {
  const pools = new Map<Purpose | "drawing", Promise<Piscina>>();

  async function open(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const pool = new Piscina({ minThreads: 0, maxThreads: THREADS_A_POOL, idleTimeout: 10 * MINUTE });
    return pool.on("error", onError);
  }

  function poolFor(purpose: Purpose | "drawing"): Promise<Piscina> {
    const pool = pools.get(purpose) ?? open();
    pools.set(purpose, pool);
    return pool;
  }

  return {
    run: async (purpose, { worker, job }) => (await poolFor(purpose)).run(job, { filename: worker }),
    draw: async (svg) =>
      (await poolFor("drawing")).run(svg, {
        filename: RASTERISER,
        signal: AbortSignal.timeout(LONGEST_DRAWING),
      }),
    async close(): Promise<void> {
      await Promise.all([...pools.values()].map(async (pool) => (await pool).destroy()));
    },
  };
}

/** Runs jobs in the calling thread, for tests and the preview. No thread is started, and a debugger can step into a job. */
export const sameThread: Workers = {
  run: async (_, { worker, job }) => (await import(worker)).default(structuredClone(job)),
  draw: async (svg) => (await import("./rasterise.js")).default(svg),
  close: async () => {},
};

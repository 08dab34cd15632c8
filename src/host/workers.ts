import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Thought } from "../kit/game.js";
import type { Thinking } from "../kit/outcome.js";
import { MINUTE } from "../kit/time.js";
import type { Task } from "./worker.js";

/** Advice has threads of its own, so that a long review never holds up the computer's move. */
export type Lane = Thinking<unknown>["purpose"];

export interface Workers {
  run(lane: Lane, task: Task): Promise<Thought<unknown>>;
  close(): Promise<void>;
}

type Pool = Piscina<Task, Thought<unknown>>;

// Threads cannot load TypeScript, so this names the built file from src/ as well as from dist/.
const BUILT_WORKER = new URL("../../dist/host/worker.js", import.meta.url).href;
const THREADS_A_LANE = Math.min(4, Math.max(1, Math.floor(availableParallelism() / 2)));

/** Threads start on first use, and give their memory back when idle. */
export function workerThreads(onError: (error: unknown) => void, filename = BUILT_WORKER): Workers {
  const pools = new Map<Lane, Promise<Pool>>();

  async function open(): Promise<Pool> {
    const { Piscina } = await import("piscina");
    const pool: Pool = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: THREADS_A_LANE,
      idleTimeout: 10 * MINUTE,
    });
    return pool.on("error", onError);
  }

  return {
    async run(lane: Lane, task: Task): Promise<Thought<unknown>> {
      const pool = pools.get(lane) ?? open();
      pools.set(lane, pool);
      return (await pool).run(task);
    },
    async close(): Promise<void> {
      await Promise.all([...pools.values()].map(async (pool) => (await pool).destroy()));
    },
  };
}

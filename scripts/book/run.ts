import { type ChildProcess, fork } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import type { Job } from "./jobs.js";

const BATCH = 20;

/** Answers by move string. */
export type Answers = ReadonlyMap<string, readonly number[]>;

export interface Runner {
  /** Answers `job` for each position, from the journal where an earlier run got that far. */
  run(job: Job, positions: readonly string[]): Promise<Answers>;
  stop(): void;
}

/** The whole lines of a journal. One that an interruption cut short is removed. */
function readJournal(path: string): Map<string, number[]> {
  if (!existsSync(path)) return new Map();
  const text = readFileSync(path, "latin1");
  truncateSync(path, text.lastIndexOf("\n") + 1);
  const rows = text
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split(" "));
  return new Map(rows.map(([moves = "", ...answer]) => [moves, answer.map(Number)]));
}

function ask(worker: ChildProcess, job: Job, batch: readonly string[]): Promise<string[]> {
  return new Promise((resolve, reject) => {
    const died = (): void => reject(new Error("A worker stopped. Run the builder again to carry on."));
    worker.once("exit", died).once("message", (lines: string[]) => {
      worker.off("exit", died);
      resolve(lines);
    });
    worker.send({ job, batch });
  });
}

export function startRunner(folder: string, workerCount: number): Runner {
  mkdirSync(folder, { recursive: true });
  const workers = Array.from({ length: workerCount }, () =>
    fork(new URL("worker.ts", import.meta.url), { execArgv: ["--import", "tsx"] }),
  );
  return {
    async run(job: Job, positions: readonly string[]): Promise<Answers> {
      const journal = `${folder}/${job}.txt`;
      const done = readJournal(journal);
      const waiting = positions.filter((moves) => !done.has(moves));
      console.error(
        `${job}: ${positions.length} positions of ${positions[0]?.length} discs, ${waiting.length} to do`,
      );
      // Neighbours share much of their search, so each worker takes a long run of them at a time.
      const work = async (worker: ChildProcess): Promise<void> => {
        while (waiting.length > 0) {
          const run = waiting.splice(0, Math.ceil(waiting.length / (4 * workerCount)));
          while (run.length > 0) {
            const lines = await ask(worker, job, run.splice(0, BATCH));
            appendFileSync(journal, `${lines.join("\n")}\n`);
          }
        }
      };
      await Promise.all(workers.map(work));
      const answers = readJournal(journal);
      return new Map(positions.map((moves) => [moves, answers.get(moves) ?? []]));
    },
    stop(): void {
      for (const worker of workers) worker.kill();
    },
  };
}

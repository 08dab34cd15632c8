import { readFileSync } from "node:fs";
import { readPosition } from "../../src/games/connect4/solver/notation.js";

export interface Timing {
  readonly wallMs: number;
  readonly cpuMs: number;
}

export function timed<T>(work: () => T): Timing & { readonly result: T } {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpu);
  return { result, wallMs: performance.now() - wall, cpuMs: (user + system) / 1000 };
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function printSpread(title: string, timings: readonly Timing[]): void {
  const spread = (clock: keyof Timing): string => {
    const times = timings.map((timing) => timing[clock]);
    return [50, 90, 99, 100].map((percent) => percentile(times, percent).toFixed(1)).join(" / ");
  };
  console.log(
    `${title} (${timings.length}), median / 90% / 99% / worst ms: wall ${spread("wallMs")}; CPU ${spread("cpuMs")}`,
  );
}

/** Prints a condition, and fails the run if it does not hold. */
export function check(holds: boolean, condition: string): void {
  console.log(`${holds ? "ok" : "FAILED"}: ${condition}`);
  if (!holds) process.exitCode = 1;
}

export function quit(message: string): never {
  console.error(message);
  process.exit(2);
}

/** The `moves value` lines of a test set. */
export function readTestSet(path: string): { moves: string; score: number }[] {
  const rows = readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      const reading = readPosition(line);
      if (reading === undefined) return [];
      if ("problem" in reading) return quit(`${path}, line ${index + 1}: ${reading.problem}.`);
      return {
        moves: reading.moves,
        score: reading.score ?? quit(`${path}, line ${index + 1}: the value is missing.`),
      };
    });
  return rows.length > 0 ? rows : quit(`${path} holds no positions.`);
}

// Solves a test set without the books, checks every score, and times any peers on the same positions.
// FILE has `moves score` lines. A peer reads move strings and prints such lines. The peer in docs/figures.md is
// ChristopheSteininger/c4 at 80baa53, built with `g++ -O3 -march=native -flto`, with one thread, a 64 MB table
// and no book.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { ANY_SCORE } from "../../src/games/connect4/engine/scores.js";
import { NO_BOOKS } from "../../src/games/connect4/solver/book.js";
import { solverOf, TABLE_MEBIBYTES } from "../../src/games/connect4/solver/index.js";
import { loadKernel } from "../../src/games/connect4/solver/kernel.js";
import { check, percentile, quit, readTestSet, type Timing, timed } from "./measure.js";

const USAGE = `Usage: npm run bench:solver -- [--rounds N] FILE ["PEER COMMAND"...]
FILE has "moves score" lines. A peer reads move strings on standard input and prints "moves score" lines.`;

type Run = Timing & { readonly result: readonly number[] };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "1" } },
});
const [path = quit(USAGE), ...peers] = positionals;
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) quit(USAGE);
const positions = readTestSet(path);

function runOurs(): Run {
  const solver = solverOf(loadKernel(TABLE_MEBIBYTES), NO_BOOKS);
  const budget = { nodes: Number.MAX_SAFE_INTEGER };
  const run = timed(() => positions.map(({ moves }) => solver.bound(moves, ANY_SCORE, budget).lower));
  console.log(
    `parlour: ${Math.round((Number.MAX_SAFE_INTEGER - budget.nodes) / positions.length)} nodes a position`,
  );
  return run;
}

/** The shell's `times` ends the output with the user and system time of its children. */
function runShell(command: string, input: string): Run {
  const { result, wallMs } = timed(() =>
    spawnSync("sh", ["-c", `(${command}) && times`], { input, encoding: "utf8", maxBuffer: 2 ** 30 }),
  );
  if (result.status !== 0) quit(`${command} failed: ${result.stderr}`);
  const lines = result.stdout.trimEnd().split("\n");
  const clocks = [...(lines.at(-1) ?? "").matchAll(/(\d+)m([\d.]+)s/g)];
  const cpuMs = clocks.reduce(
    (sum, [, minutes, seconds]) => sum + 60_000 * Number(minutes) + 1000 * Number(seconds),
    0,
  );
  return { wallMs, cpuMs, result: lines.slice(0, -2).map((line) => Number(line.split(/\s+/)[1])) };
}

/** Our start-up is not timed, so neither is the peer's. */
function runPeer(command: string): Run {
  const startUp = runShell(command, "");
  const run = runShell(command, positions.map(({ moves }) => `${moves}\n`).join(""));
  return { result: run.result, wallMs: run.wallMs - startUp.wallMs, cpuMs: run.cpuMs - startUp.cpuMs };
}

function medianMs(runs: readonly Run[], clock: keyof Timing): number {
  return percentile(
    runs.map((run) => run[clock] / positions.length),
    50,
  );
}

// The solvers take turns, so that a change in the machine's load falls on all of them.
const ours: Run[] = [];
const theirs = new Map<string, Run[]>(peers.map((command) => [command, []]));
for (let round = 0; round < rounds; round++) {
  ours.push(runOurs());
  for (const [command, runs] of theirs) runs.push(runPeer(command));
}

for (const [name, runs] of new Map([["parlour", ours], ...theirs])) {
  const right = positions.filter(({ score }, index) => runs.every(({ result }) => result[index] === score));
  check(right.length === positions.length, `${name} has ${right.length} of ${positions.length} scores right`);
  for (const [label, clock] of [
    ["wall", "wallMs"],
    ["CPU", "cpuMs"],
  ] as const) {
    const ratio =
      runs === ours
        ? ""
        : `; parlour is ${(medianMs(runs, clock) / medianMs(ours, clock)).toFixed(2)}× as fast`;
    console.log(`  ${label}: ${medianMs(runs, clock).toFixed(3)} ms a position${ratio}`);
  }
}

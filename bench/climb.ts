import { climb } from "../src/commands/climb.js";
import { SIZES } from "../src/games/climb/run.js";
import { markdown } from "../test/support/english.js";
import { type Answer, Harness } from "./climb/harness.js";
import { followHints } from "./climb/players.js";

const SEEDS = Array.from({ length: Number(process.argv[2] ?? 1000) }, (_, seed) => seed);

function check(holds: boolean, claim: string): void {
  console.log(`${holds ? "ok  " : "MISS"} ${claim}`);
  if (!holds) process.exitCode = 1;
}

/** The clock's time or the process's, whichever is less, so that a busy machine does not count against it. */
function timed(work: () => void): number {
  const [start, used] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(used);
  return Math.min(performance.now() - start, (user + system) / 1000);
}

const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? Number.NaN;

let longestReply = 0;
let largestState = 0;

class WatchedHarness extends Harness {
  override type(line: string): Answer {
    const answer = super.type(line);
    longestReply = Math.max(longestReply, markdown(answer.text).length);
    largestState = Math.max(largestState, JSON.stringify(this.state).length);
    return answer;
  }
}

for (const size of SIZES) {
  const atPar = SEEDS.filter((seed) => {
    const harness = new WatchedHarness();
    harness.type(`start ${size} seed ${seed}`);
    return /Won in (\d+) moves \(par \1\)/.test(followHints(harness) ?? "");
  }).length;
  check(atPar === SEEDS.length, `${size}: the hints win ${atPar} of ${SEEDS.length} in exactly par`);
}
check(
  longestReply <= 1700,
  `the longest reply has ${longestReply} characters, and the largest state ${largestState} bytes`,
);

// The host stops at 200 characters, but longer lines show the trend.
for (const unit of ["take the shears then ", "please can i ", "lfet, ", "wibble the owl ", "left "]) {
  const cost = (repeats: number): number => {
    const runs = Array.from({ length: 15 }, () => timed(() => climb.read(unit.repeat(repeats), undefined)));
    return percentile(runs, 0.5);
  };
  const [short, long] = [cost(10), cost(160)];
  check(
    long < 16 * 2.5 * short,
    `"${unit}" x 10 is read in ${short.toFixed(2)} ms, and x 160 in ${long.toFixed(2)} ms`,
  );
}

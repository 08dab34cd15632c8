import { climb } from "../src/commands/climb.js";
import { generate } from "../src/games/climb/errands/generator.js";
import { SIZES } from "../src/games/climb/errands/world.js";
import { seeded } from "../src/kit/random.js";
import { markdown } from "../test/support/english.js";
import { type Answer, Harness } from "./climb/harness.js";
import { followHints, winsByChance } from "./climb/players.js";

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
  const grown = SEEDS.map((seed) => generate(size, seed));
  const times = SEEDS.map((seed) => timed(() => generate(size, seed)));
  const [median, slow, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
  check(
    Number(slow) < 100,
    `${size}: a world takes ${median} ms, ${slow} at the 99th percentile, ${worst} at worst`,
  );

  const [least = 0, usual, most = 0] = [0, 0.5, 1].map((share) =>
    percentile(
      grown.map(({ par }) => par),
      share,
    ),
  );
  check(
    size !== "medium" || (least >= 20 && most <= 45),
    `${size}: par is ${least} to ${most}, median ${usual}`,
  );

  const lucky = grown.filter(({ world }, seed) => winsByChance(world, 500, seeded("monkey", seed))).length;
  check(
    size !== "medium" || lucky < 0.05 * SEEDS.length,
    `${size}: 500 random moves win ${lucky} of ${SEEDS.length}`,
  );

  const atPar = grown.filter(({ par }, seed) => {
    const harness = new WatchedHarness();
    harness.type(`start ${size} seed ${seed}`);
    return followHints(harness)?.includes(`Won in ${par} moves`);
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

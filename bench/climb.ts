// npm run bench:climb
// Plays the adventure's seeds by their hints, checks each par against a naive search, and times starts and hints. It
// also counts how often players with no plan make par. The bank was sifted against all of those players except the
// one that looks two deeds ahead, so only that one is an independent test.
import { execFileSync } from "node:child_process";
import { draft } from "../scripts/trees/drafts.js";
import { LIMITS, MOST_NEARBY, stepsBack } from "../scripts/trees/faults.js";
import { anyDeed, GREEDY } from "../scripts/trees/greedy.js";
import { plotOf } from "../scripts/trees/plot.js";
import { climb } from "../src/commands/climb.js";
import { sketchesOf } from "../src/games/climb/puzzle/bank.js";
import { openingPosition } from "../src/games/climb/puzzle/position.js";
import { mirror, readSketch, worldOf, writeSketch } from "../src/games/climb/puzzle/sketch.js";
import { advise, deedsTo, explore, isProvablyLost, shortestWins } from "../src/games/climb/puzzle/solver.js";
import { IDEAS, SIZES, type Size, type World } from "../src/games/climb/puzzle/world.js";
import { seeded } from "../src/kit/random.js";
import { type Answer, Harness } from "../test/support/climb/harness.js";
import { naivePar } from "../test/support/climb/naive.js";
import { deedsToWin, followHints, twoDeedsAhead } from "../test/support/climb/players.js";
import { markdown } from "../test/support/english.js";

interface Puzzle {
  readonly world: World;
  readonly par: number;
}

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

const count = <T>(items: readonly T[], test: (item: T) => boolean): number => items.filter(test).length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const ms = (time: number): string => `${time.toFixed(1)} ms`;
const bankOf = (size: Size): string[] => IDEAS.flatMap((lead) => sketchesOf(size, lead));

/** Plays each seed by its hints, through the parser, and gives the worlds that were dealt. */
function playByHints(size: Size): Puzzle[] {
  const starts: number[] = [];
  const worlds = SEEDS.flatMap((seed) => {
    const harness = new WatchedHarness();
    starts.push(timed(() => harness.type(`start ${size} seed ${seed}`)));
    const { state } = harness;
    const atPar = /Won in (\d+) moves \(par \1\)/.test(followHints(harness) ?? "");
    return atPar && state?.mode === "shaping" ? { world: state.world, par: state.par } : [];
  });
  check(worlds.length === SEEDS.length, `the hints win ${worlds.length} of ${SEEDS.length} in exactly par`);
  const slow = percentile(starts, 0.99);
  check(slow < 300, `a start takes ${ms(percentile(starts, 0.5))}, and ${ms(slow)} at the 99th percentile`);
  return worlds;
}

function describeWorlds(size: Size, worlds: readonly Puzzle[]): void {
  const sketches = bankOf(size).map(readSketch);
  const mirrored = new Set([...sketches, ...sketches.map(mirror)].map(writeSketch));
  const dealt = new Set(worlds.map(({ world }) => JSON.stringify({ ...world, scenery: [] })));
  console.log(
    `     ${sketches.length} sketches, with ${new Set(sketches.map(plotOf)).size} plots, make ${mirrored.size} worlds; the seeds dealt ${dealt.size}`,
  );
  const pars = worlds.map(({ par }) => par);
  const backward = count(worlds, ({ world, par }) =>
    shortestWins(world, par).every((win) => stepsBack(openingPosition(world), win)),
  );
  console.log(
    `     par is ${Math.min(...pars)} to ${Math.max(...pars)} (median ${percentile(pars, 0.5)}), and needs a step back in ${backward}`,
  );
  const agreed = count(worlds, ({ world, par }) => naivePar(world, par) === par);
  check(agreed === worlds.length, `the naive search finds the same par in ${agreed}`);
}

/** Winnable drafts with a par to suit the size: what the players do where nothing was sifted. */
function unsifted(size: Size): Puzzle[] {
  const random = seeded("unsifted", size);
  const [least, most] = LIMITS[size].par;
  const worlds: Puzzle[] = [];
  while (worlds.length < SEEDS.length / 5) {
    const world = worldOf(draft(size, random.pick(IDEAS.slice(1)), random));
    const par = shortestWins(world, most, MOST_NEARBY)[0]?.length ?? 0;
    if (par >= least) worlds.push({ world, par });
  }
  return worlds;
}

const GREEDY_PAR = { medium: 0.1, large: 0.02 };
const TRIES = 5;

function playGreedily(size: Size, worlds: readonly Puzzle[]): void {
  const drafts = unsifted(size);
  for (const [name, taste] of Object.entries({
    ...GREEDY,
    "any deed": anyDeed,
    "two deeds ahead": twoDeedsAhead,
  })) {
    const random = seeded(name, size);
    const overPar = ({ world, par }: Puzzle): number[] =>
      Array.from({ length: TRIES }, () => deedsToWin(world, taste, random) - par);
    const [banked, drafted] = [worlds.flatMap(overPar), drafts.flatMap(overPar)];
    const atPar = (tries: number[]): number => count(tries, (over) => over === 0) / tries.length;
    const claim = `"${name}" makes par in ${percent(atPar(banked))} of tries (unsifted, ${percent(atPar(drafted))}), and wins ${percent(count(banked, Number.isFinite) / banked.length)}`;
    if (name in GREEDY && size !== "small") check(atPar(banked) < GREEDY_PAR[size], claim);
    else console.log(`     ${claim}`);
  }
}

/** For every sketch: a hint at the start and at the farthest position, and the search that follows a graft or a cut. */
function timeSearches(size: Size): void {
  let [positions, hint, stuck] = [0, 0, 0];
  for (const line of bankOf(size)) {
    const world = worldOf(readSketch(line));
    const visits = [...explore(openingPosition(world))].filter(({ won }) => !won);
    positions = Math.max(positions, visits.length);
    for (const deeds of [[], ...visits.slice(-1).map(deedsTo)]) {
      hint = Math.max(
        hint,
        timed(() => advise(world, deeds)),
      );
    }
    const searched = visits.filter(({ ways }) =>
      ways.some(({ deed }) => ["graft", "cut"].includes(deed.verb)),
    );
    for (const { position } of seeded(line).shuffle(searched).slice(0, 10)) {
      stuck = Math.max(
        stuck,
        timed(() => isProvablyLost(position)),
      );
    }
  }
  check(hint < 300, `the slowest hint takes ${ms(hint)}, and no world has more than ${positions} positions`);
  check(stuck < 50, `the slowest search after a deed takes ${ms(stuck)}`);
}

/** Times a new process of the build from its first import to its first world. */
function coldStart(seed: number): number {
  const worker = new URL("../dist/games/climb/worker.js", import.meta.url);
  const job = { kind: "grow", choice: { size: "large", origin: { kind: "chosen", seed } } };
  const script = `const [start, used] = [performance.now(), process.cpuUsage()];
    (await import(${JSON.stringify(worker)})).default(${JSON.stringify(job)});
    const { user, system } = process.cpuUsage(used);
    console.log(Math.min(performance.now() - start, (user + system) / 1000));`;
  return Number(
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" }),
  );
}

for (const size of SIZES) {
  console.log(size);
  const worlds = playByHints(size);
  describeWorlds(size, worlds);
  playGreedily(size, worlds);
  timeSearches(size);
}

console.log("all sizes");
const colds = SEEDS.slice(0, 20).map(coldStart);
check(
  Math.max(...colds) < 300,
  `loading the worker and the bank, and dealing a world, takes ${ms(percentile(colds, 0.5))}, and at most ${ms(Math.max(...colds))}`,
);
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

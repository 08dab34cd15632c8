// Measures moves a second. Pairs play Connect Four at random through the stand-in, with 50 presses in flight, and
// only a press that drops a disc counts. The floor is a bare discord.js bot that answers with a fixed board. Each
// figure is the median of five 5-second rounds, taken in turn with the floor's. Every store syncs its disk at each
// commit.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { openColumns } from "../test/support/load/crowd.js";
import { startStoreServer } from "../test/support/servers.js";
import { type Contender, type Round, type Shape, startFloor, startParlour } from "./load/contenders.js";
import { FULL } from "./load/full-channel.js";
import { runScript, storeKind, whole } from "./load/options.js";

const USAGE = `Drives the built bot and a bare discord.js bot through the stand-in, in turns. It needs Linux's /proc.

  npm run bench -- [options]

  --store sqlite     or redis, postgres, on a private server
  --games 3000       live games; 3000,30000 runs one bot for each
  --per-channel 1    games in a channel, up to 50
  --in-flight 50     presses in flight
  --rounds 5         rounds for each bot, after one to warm up
  --seconds 5        the length of a round
  --http N           also run that many "parlour http" processes, which take requests in turn
  --minutes N        in place of rounds, one long run of Parlour that shows memory over time
  --full-channel     in place of the floor, compare moves and keystrokes in full channels and in empty ones
  --profile FOLDER   write Parlour's CPU profile there`;

const OPTIONS = {
  store: { type: "string", default: "sqlite" },
  games: { type: "string", default: "3000" },
  "per-channel": { type: "string", default: "1" },
  "in-flight": { type: "string", default: "50" },
  rounds: { type: "string", default: "5" },
  seconds: { type: "string", default: "5" },
  http: { type: "string" },
  minutes: { type: "string" },
  "full-channel": { type: "boolean" },
  profile: { type: "string" },
  help: { type: "boolean" },
} as const;

const SAMPLES_A_LONG_RUN = 20;
/** Enough that the presses in flight are not all the pairs that there are. */
const FULL_CHANNELS = 4;

interface Schedule {
  readonly rounds: number;
  readonly seconds: number;
}

type Unit = "move" | "key";

const headings = (unit: Unit): string[] => [`${unit}s/s`, `CPU µs/${unit}`, "RSS MiB", "p99 ms", "wasted"];

function print(name: string, cells: readonly string[]): void {
  console.log(name.padEnd(24) + cells.map((cell) => cell.padStart(13)).join(""));
}

function printRound(name: string, { rate, cpu, memory, wait, wasted }: Round): void {
  print(
    name,
    [rate, cpu, memory, wait, wasted].map((figure) => figure.toFixed(0)),
  );
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function summary(rounds: readonly Round[]): Round {
  const of = (figure: keyof Round): number => median(rounds.map((round) => round[figure]));
  const wasted = rounds.reduce((sum, round) => sum + round.wasted, 0);
  return { rate: of("rate"), cpu: of("cpu"), memory: of("memory"), wait: of("wait"), wasted };
}

/** Runs the contenders' rounds in turn and prints them. It resolves to a way to look up each one's medians. */
async function takeTurns(
  contenders: readonly Contender[],
  unit: Unit,
  { rounds: count, seconds }: Schedule,
): Promise<(contender: Contender) => Round> {
  const rounds = new Map(contenders.map((contender): [Contender, Round[]] => [contender, []]));
  for (const contender of contenders) await contender.round(seconds);
  print("Rounds", headings(unit));
  for (let done = 0; done < count; done++) {
    for (const [contender, results] of rounds) {
      const round = await contender.round(seconds);
      results.push(round);
      printRound(contender.name, round);
    }
  }
  const medians = (contender: Contender): Round => summary(rounds.get(contender) ?? []);
  console.log();
  print("Medians", headings(unit));
  for (const contender of contenders) printRound(contender.name, medians(contender));
  console.log();
  return medians;
}

async function compareChannels(empty: Contender, full: Contender, schedule: Schedule): Promise<void> {
  async function ratios(unit: Unit, base: Contender, own: Contender): Promise<string> {
    const medians = await takeTurns([base, own], unit, schedule);
    const ratio = (figure: keyof Round): string => (medians(own)[figure] / medians(base)[figure]).toFixed(2);
    return `${ratio("cpu")} times the CPU of one in an empty channel, at ${ratio("rate")} of the rate.`;
  }
  const moves = await ratios("move", empty, full);
  const keystrokes = await ratios("key", empty.typing(), full.typing());
  console.log(`A move in a full channel: ${moves}\nA keystroke in a full channel: ${keystrokes}`);
}

async function compareWithFloor(floor: Contender, bots: Contender[], schedule: Schedule): Promise<void> {
  const medians = await takeTurns([floor, ...bots], "move", schedule);
  for (const bot of bots) {
    const [base, own] = [medians(floor), medians(bot)];
    console.log(
      `${bot.name}: ${(own.rate / base.rate).toFixed(2)} of the floor's rate, ` +
        `${(own.cpu / base.cpu).toFixed(2)} times its CPU a move, ${(own.memory - base.memory).toFixed(0)} MiB more.`,
    );
  }
  const [first = floor, ...larger] = bots;
  for (const bot of larger) {
    console.log(
      `${bot.name}: ${(medians(bot).rate / medians(first).rate).toFixed(2)} of the rate of ${first.name}.`,
    );
  }
}

async function endure(bot: Contender, minutes: number): Promise<void> {
  const seconds = (minutes * 60) / SAMPLES_A_LONG_RUN;
  print(bot.name, headings("move"));
  for (let sample = 1; sample <= SAMPLES_A_LONG_RUN; sample++) {
    printRound(`after ${sample * seconds} s`, await bot.round(seconds));
  }
}

await runScript(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const inFlight = whole("in-flight", values["in-flight"]);
  // The largest is set up first, so that no game's clock runs out while another bot is being set up.
  const sizes = values.games.split(",").map((games) => whole("games", games));
  const shapes = sizes
    .toSorted((a, b) => b - a)
    .map((games) => ({
      games,
      gamesAChannel: whole("per-channel", values["per-channel"]),
      inFlight,
    }));
  const schedule = { rounds: whole("rounds", values.rounds), seconds: whole("seconds", values.seconds) };
  const minutes = values.minutes === undefined ? undefined : whole("minutes", values.minutes);
  const flags = values.profile ? ["--cpu-prof", `--cpu-prof-dir=${resolve(values.profile)}`] : [];
  const server = await startStoreServer(storeKind(values.store));
  const running: Contender[] = [];
  async function start(name: string, shape: Shape): Promise<Contender> {
    console.log(`Starting ${shape.games} games on ${values.store}, ${shape.gamesAChannel} to a channel…`);
    const bot = await startParlour(name, shape, await server.freshUrl(), flags);
    running.push(bot);
    return bot;
  }
  try {
    if (values["full-channel"]) {
      const games = FULL_CHANNELS * FULL.matches;
      const full = await start("Full channels", { games, inFlight, gamesAChannel: FULL.matches, full: true });
      const empty = await start("Empty channels", { games, inFlight, gamesAChannel: 1 });
      await compareChannels(empty, full, schedule);
      return 0;
    }
    for (const shape of shapes) {
      const bot = await start(`Parlour, ${shape.games} games`, shape);
      if (minutes) await endure(bot, minutes);
    }
    const [bots, smallest] = [running.toReversed(), shapes.at(-1)];
    if (values.http && smallest) {
      const http = whole("http", values.http);
      bots.push(await start(`Parlour, ${http} by HTTP`, { ...smallest, http }));
    }
    const sample = bots[0]?.crowd.pairs.find(({ board }) => board && openColumns(board).length > 0)?.board;
    if (!minutes && smallest && sample) {
      const floor = await startFloor(smallest, sample);
      running.push(floor);
      await compareWithFloor(floor, bots, schedule);
    }
    return 0;
  } finally {
    await Promise.all(running.map((contender) => contender.stop())).finally(() => server.stop());
  }
});

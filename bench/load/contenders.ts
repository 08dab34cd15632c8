import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Discord } from "../../test/support/discord/discord.js";
import { BotProcess, PARLOUR_DISCORD, startHttp } from "../../test/support/discord/process.js";
import type { Posted } from "../../test/support/discord/screen.js";
import { anyOf, Crowd, openColumns, type Pair } from "../../test/support/load/crowd.js";
import { fillChannel } from "./full-channel.js";

const FLOOR = fileURLToPath(new URL("floor.js", import.meta.url));
/** About the length of a game played at random. */
const OLDEST_GAME = 20;
const MICROSECONDS_A_TICK = 10_000;

export interface Shape {
  readonly games: number;
  readonly gamesAChannel: number;
  readonly inFlight: number;
  /** Whether each channel also holds all the solo and finished games that it can. */
  readonly full?: boolean;
  /** How many `parlour http` processes take the gateway bot's place. */
  readonly http?: number;
}

export interface Round {
  readonly rate: number;
  /** Microseconds a move in the bot's process, which a busy machine changes little. */
  readonly cpu: number;
  /** Resident MiB at the end. */
  readonly memory: number;
  /** The 99th percentile of an answer's time, in milliseconds. */
  readonly wait: number;
  /** Presses that made no move, or keystrokes that got no suggestion. */
  readonly wasted: number;
}

type Usage = Pick<Round, "cpu" | "memory">;

function usageOf({ child }: BotProcess): Usage {
  const read = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  const [user = 0, system = 0] = read("stat").replace(/.*\) /, "").split(" ").slice(11, 13).map(Number);
  const kibibytes = Number(/VmRSS:\s*(\d+)/.exec(read("status"))?.[1]);
  return { cpu: (user + system) * MICROSECONDS_A_TICK, memory: kibibytes / 1024 };
}

const usage = (bots: readonly BotProcess[]): Usage =>
  bots.map(usageOf).reduce((a, b) => ({ cpu: a.cpu + b.cpu, memory: a.memory + b.memory }));

/** A bot's processes, with a stand-in and a crowd of its own. */
export class Contender {
  constructor(
    readonly name: string,
    readonly crowd: Crowd,
    private readonly discord: Discord,
    private readonly bots: readonly BotProcess[],
    private readonly act: (pair: Pair) => Promise<boolean>,
  ) {}

  async round(seconds: number): Promise<Round> {
    const { crowd, bots } = this;
    const [startedAt, before] = [performance.now(), usage(bots)];
    let [moves, wasted] = [0, 0];
    crowd.waits.length = 0;
    await crowd.rotate(seconds * 1000, async (pair) => ((await this.act(pair)) ? moves++ : wasted++));
    const [elapsed, { cpu, memory }] = [(performance.now() - startedAt) / 1000, usage(bots)];
    const wait = crowd.waits.sort((a, b) => a - b)[Math.floor(crowd.waits.length * 0.99)] ?? 0;
    return { rate: moves / elapsed, cpu: (cpu - before.cpu) / moves, memory, wait, wasted };
  }

  /** The same bot and crowd, with keystrokes in place of moves. */
  typing(): Contender {
    return new Contender(this.name, this.crowd, this.discord, this.bots, (pair) =>
      this.crowd.keystroke(pair),
    );
  }

  async stop(): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.end("SIGTERM")));
    await this.discord.close();
  }
}

/** The real bot, with games of every age under way, so that they finish and are replaced at a steady rate. */
export async function startParlour(
  name: string,
  shape: Shape,
  storeUrl: string,
  nodeFlags: string[],
): Promise<Contender> {
  const discord = await Discord.start();
  const crowd = new Crowd(discord, shape.games, shape.gamesAChannel, shape.inFlight);
  const launch = { env: { STORE_URL: storeUrl }, args: [...nodeFlags, ...PARLOUR_DISCORD] };
  const bots = shape.http ? [] : [await new BotProcess(discord, launch).ready()];
  while (bots.length < (shape.http ?? 0)) bots.push(await startHttp(discord, launch.env));
  const channels = new Set(shape.full ? crowd.pairs.map(({ first }) => first.channel) : []);
  await Promise.all([...channels].map((channel) => fillChannel(discord, crowd, channel)));
  const move = (pair: Pair): Promise<boolean> => crowd.move(pair);
  for (let pass = 0; pass < OLDEST_GAME; pass++) {
    const begun = crowd.pairs.filter((_, index) => index % OLDEST_GAME <= pass);
    await crowd.each(begun, move);
  }
  return new Contender(name, crowd, discord, bots, move);
}

/** The floor shows one of Parlour's own boards, so that both move the same bytes. */
export async function startFloor(shape: Shape, sample: Posted): Promise<Contender> {
  const discord = await Discord.start();
  const crowd = new Crowd(discord, shape.games, shape.gamesAChannel, shape.inFlight);
  const body = {
    content: sample.content,
    components: sample.rows.map((components) => ({ type: 1 as const, components })),
  };
  const launch = { env: { BOARD: JSON.stringify(body) }, args: [FLOOR] };
  const bot = await new BotProcess(discord, launch).ready("ready");
  return new Contender("Floor", crowd, discord, [bot], async (pair) => {
    const board = pair.board ?? pair.first.channel.add(body, "webhook");
    pair.board = board;
    return (await crowd.answer(pair.first.tap(board, anyOf(openColumns(board))))) === board;
  });
}

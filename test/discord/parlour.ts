import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { type Bot, startBot, type Transport } from "../../src/app/bot/bot.js";
import type { Config } from "../../src/app/config.js";
import { openStore } from "../../src/storage/open.js";
import type { Store } from "../../src/storage/store.js";
import { Unfinished } from "../../src/unfinished.js";
import { StillClock } from "../support/discord/clock.js";
import { Discord } from "../support/discord/discord.js";
import { Gate } from "../support/discord/faults.js";
import type { Player } from "../support/discord/player.js";
import type { Posted } from "../support/discord/screen.js";
import { inlineWorkers } from "../support/parlour.js";
import { rowsIn, savedGames } from "../support/rows.js";

type Settings = Partial<Config> & { store?: Store; transport?: Transport; workers?: typeof inlineWorkers };

/** The stand-in, with three players in one channel, until the running test ends. */
export async function openDiscord() {
  const clock = new StillClock();
  const discord = await Discord.start(clock);
  onTestFinished(() => discord.close());
  const channel = discord.channel();
  const [ann, ben, cat] = ["ann", "ben", "cat"].map((name) => discord.player(name, channel));
  return { clock, discord, channel, ann, ben, cat };
}

/** The stand-in and a store, on which to start the real bot in this process. */
export async function prepareParlour() {
  const { clock, discord, ...people } = await openDiscord();
  const memory = await openStore("sqlite://:memory:");
  const logged: string[] = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  const bots: Bot[] = [];
  const tracked = vi.spyOn(Unfinished.prototype, "track");
  let gate = new Gate(0);
  const store: Store = {
    transact: async (body) => Promise.resolve(gate.pass()).then(() => memory.transact(body)),
    read: async (key) => Promise.resolve(gate.pass()).then(() => memory.read(key)),
    due: (queue, until, limit) => memory.due(queue, until, limit),
    scrub: () => memory.scrub(),
    scan: () => memory.scan(),
    healthy: async () => gate.held === 0 && memory.healthy(),
    close: () => memory.close(),
  };

  async function start(settings: Settings = {}) {
    const config = { storeUrl: "", logLevel: "info", ...settings, apiUrl: discord.apiUrl } as const;
    const token = settings.token ?? discord.token;
    const bot = await startBot({
      config,
      token,
      transport: settings.transport,
      store: settings.store ?? store,
      log,
      clock,
      workers: settings.workers ?? inlineWorkers,
    });
    bots.push(bot);
    return bot;
  }
  const stop = () => Promise.all(bots.splice(0).map((bot) => bot.stop()));
  onTestFinished(async () => {
    gate.release();
    discord.faults.clear();
    await stop();
    await store.close();
    tracked.mockRestore();
  });

  return {
    clock,
    discord,
    ...people,
    store,
    logged,
    /** Waits until some row matches. */
    saved: (pattern: RegExp) => discord.until(async () => (await rowsIn(memory, pattern)).length > 0),
    /** Resolves once the bots have finished all that they have begun. */
    async quiet() {
      while (tracked.mock.results.length > 0) {
        const work = tracked.mock.results.map(({ value }) => value);
        tracked.mockClear();
        await Promise.allSettled(work);
        await nextTurn();
      }
    },
    /** Lets each pause of up to `longest` end as it begins, until the work is done. */
    async pausing<T>(longest: number, work: Promise<T>) {
      let done = false;
      void Promise.allSettled([work]).then(() => (done = true));
      for (; !done; await sleep(1)) while (clock.dueWithin(longest)) clock.advance(10);
      return work;
    },
    /** The rows that hold every given text or pattern. */
    rows: (...wanted: (string | RegExp)[]) => rowsIn(memory, ...wanted),
    games: () => savedGames(memory),
    start,
    /** Also the way to be sure that the bot has no more to say. */
    stop,
    restart: () => stop().then(() => start()),
    /** Holds every call to the store until the gate is released. */
    freezeStore() {
      gate = new Gate(Number.POSITIVE_INFINITY);
      return gate;
    },
  };
}

export async function openParlour(settings?: Settings) {
  const parlour = await prepareParlour();
  return { ...parlour, bot: await parlour.start(settings) };
}

/** A Connect Four game in which `first` is to move. */
export async function startMatch(first: Player, second: Player, terms = "") {
  return second.press(await first.type(`/connect4 challenge ${second}${terms}`), "Accept");
}

export const movesOn = (board: Posted) => /Moves: (\d*)/.exec(board.text)?.[1];

/** Presses the columns in turn, beginning with `first`. */
export async function play(board: Posted, columns: string, first: Player, second: Player) {
  for (const [index, column] of [...columns].entries())
    await (index % 2 ? second : first).press(board, column);
}

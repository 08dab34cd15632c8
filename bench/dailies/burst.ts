import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { hintFor, parOf } from "../../src/games/pinch/solution.js";
import { SECOND } from "../../src/kit/time.js";
import { Discord } from "../../test/support/discord/discord.js";
import type { Player } from "../../test/support/discord/player.js";
import { BotProcess } from "../../test/support/discord/process.js";
import type { Posted } from "../../test/support/discord/screen.js";
import { printRow, quantile } from "./results.js";

const DISCORDS_LIMIT = 3 * SECOND;
const GIVE_UP_AFTER = 60 * SECOND;
const PREPARED_AT_ONCE = 10;

export interface Burst {
  readonly finishers: number;
  readonly seconds: number;
  readonly processes: number;
  /** The milliseconds added to each round trip to the store. */
  readonly delay: number;
  readonly servers: number;
  /** In how many of those servers each finisher has played. */
  readonly memberships: number;
  /** The built bot to measure, which may be another version's. */
  readonly main: string;
}

/** A player whose daily is one press from solved. */
interface Finisher {
  readonly player: Player;
  readonly board: Posted;
}

/** Stands on loopback between the bots and their store, and holds back all that they send by `delay` milliseconds. */
async function slowLink(storeUrl: string): Promise<{ url: string; delay: number; close(): void }> {
  const url = new URL(storeUrl);
  const port = Number(url.port);
  const proxy = createServer({ noDelay: true }, (bot) => {
    const store = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const socket of [bot, store]) socket.on("error", () => {});
    bot.on("close", () => store.destroy());
    bot.on("data", (chunk) =>
      link.delay > 0 ? setTimeout(() => store.write(chunk), link.delay) : store.write(chunk),
    );
    store.pipe(bot);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  url.port = String((proxy.address() as AddressInfo).port);
  const link = { url: url.href, delay: 0, close: (): void => void proxy.close() };
  return link;
}

const cellsOn = ({ content }: Posted): number[] => JSON.parse(content.match(/\[[-\d, ]+\]/g)?.at(-1) ?? "[]");

function bestButton(board: Posted): string {
  const move = hintFor(cellsOn(board));
  return `${move?.direction === "up" ? "▲" : "▼"}${move?.position}`;
}

/** Starts a game in each of the other places, so that the daily counts there, and plays all but its last move. */
async function prepare(player: Player, elsewhere: readonly Player[]): Promise<Finisher> {
  for (const each of elsewhere) await each.type("/pinch start 2");
  const board = await player.type("/pinch start daily");
  while ((parOf(cellsOn(board)) ?? 0) > 1) await player.press(board, bestButton(board));
  return { player, board };
}

/** Resolves to how long the solved board took to appear, which is for ever if the bot gave any other answer. */
function finish({ player, board }: Finisher, otherAnswers: Set<string>): Promise<number> {
  const began = performance.now();
  const { exchange } = player.tap(board, bestButton(board));
  return new Promise((resolve) => {
    setTimeout(resolve, GIVE_UP_AFTER, Number.POSITIVE_INFINITY).unref();
    exchange.onProgress = () => {
      const [shown] = exchange.shown;
      if (shown && !shown.content.includes("Solved")) otherAnswers.add(shown.text);
      if (shown)
        resolve(shown.content.includes("Solved") ? performance.now() - began : Number.POSITIVE_INFINITY);
    };
  });
}

/** How many results the servers' tables hold between them, as a player in each is told. */
async function resultsShown(readers: readonly Player[]): Promise<number> {
  const pages = await Promise.all(readers.map((reader) => reader.type("/parlour today")));
  const sizeOf = ({ text }: Posted): number =>
    Number(/(\d+) players/.exec(text)?.[1] ?? text.split("on par").length - 1);
  return pages.reduce((sum, page) => sum + sizeOf(page), 0);
}

/** Prints how a crowd that finishes the daily at once is answered, and resolves to whether all went well. */
export async function watchBurst(storeUrl: string, burst: Burst): Promise<boolean> {
  const { seconds, processes, servers, memberships, main } = burst;
  const [discord, link] = [await Discord.start(), await slowLink(storeUrl)];
  const channels = Array.from({ length: servers }, (_, index) =>
    discord.channel({ server: discord.server(index % processes) }),
  );
  discord.gateway.shards = processes;
  const bots = Array.from({ length: processes }, (_, shard) => {
    const env = { STORE_URL: link.url, SHARD_COUNT: `${processes}`, SHARDS: `${shard}` };
    return new BotProcess(discord, { env, args: [main, "discord"] });
  });
  await bots[0]?.ready();
  await discord.until(() => discord.gateway.connections === processes);

  console.log(
    `Bringing ${burst.finishers} players, each in ${memberships} of ${servers} servers, to the last move…`,
  );
  const finishers: Finisher[] = [];
  const numbers = Array.from({ length: burst.finishers }).keys();
  async function prepareEach(): Promise<void> {
    for (const number of numbers) {
      const theirs = channels.filter((_, index) => (index + number) % servers < memberships);
      const user = discord.player("finisher", discord.channel({ kind: "dm" }));
      // A channel of their own in each server keeps Discord's limits on a channel out of the measurement.
      const places = theirs.map(({ server }) => user.in(discord.channel({ server })));
      const [home = user] = places.splice(number % memberships, 1);
      finishers.push(await prepare(home, places));
    }
  }
  await Promise.all(Array.from({ length: PREPARED_AT_ONCE }, prepareEach));

  const otherAnswers = new Set<string>();
  link.delay = burst.delay;
  const [began, [load = 0]] = [performance.now(), loadavg()];
  const waits = await Promise.all(
    finishers.map((finisher, index) =>
      sleep((index * seconds * SECOND) / finishers.length).then(() => finish(finisher, otherAnswers)),
    ),
  );
  const failed = waits.filter((wait) => !Number.isFinite(wait)).length;
  const late = waits.filter((wait) => wait > DISCORDS_LIMIT).length;
  printRow("Answers", ["Count", "Late", "Never solved", "Median ms", "p99 ms"]);
  printRow("", [
    waits.length,
    late,
    failed,
    ...[0.5, 0.99].map((share) => quantile(waits, share).toFixed(0)),
  ]);
  for (const answer of otherAnswers) console.log(`Some were told: ${answer}`);

  // A late answer breaks the stand-in's rules, and it has been counted above.
  discord.violations.length = 0;
  const readers = channels.map((channel) => discord.player("reader", channel));
  const expected = (waits.length - failed) * memberships;
  let shown = await resultsShown(readers);
  while (shown < expected && performance.now() < began + GIVE_UP_AFTER)
    shown = await sleep(SECOND / 4).then(() => resultsShown(readers));
  console.log(
    `The tables held ${shown} of ${expected} results ${((performance.now() - began) / SECOND).toFixed(1)} s ` +
      `after the first press. The load average before it was ${load.toFixed(1)}.`,
  );
  await Promise.all(bots.map((bot) => bot.end("SIGTERM")));
  await discord.close();
  link.close();
  return late === 0 && shown === expected;
}

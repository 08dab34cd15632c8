import { setTimeout as sleep } from "node:timers/promises";
import { setDigest } from "../../src/community/digest.js";
import { saveSettings } from "../../src/community/settings.js";
import { DAY, dayOf, HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { openStore } from "../../src/storage/open.js";
import { Discord } from "../../test/support/discord/discord.js";
import { BotProcess } from "../../test/support/discord/process.js";
import type { Channel } from "../../test/support/discord/screen.js";
import { Crowd } from "../../test/support/load/crowd.js";
import { printRow, quantile, recordResult, writeEach } from "./results.js";

const DISCORDS_LIMIT = 50;
const GAMES = 500;
const RESULTS_A_SERVER = 3;
/** The least time for the bots to start and warm up, and then for moves to be timed before the first post. */
const WARM_UP = 30 * SECOND;
const BEFORE = 20 * SECOND;
/** Longer than a claim lasts, or a failed post waits. */
const STALLED_AFTER = 90 * SECOND;

export interface Morning {
  readonly servers: number;
  readonly processes: number;
  readonly movesASecond: number;
  /** How long to watch the posts for, if not until the last. */
  readonly seconds: number | undefined;
}

/** The zone in which that moment is 9 in the morning of that date. */
function zoneWithMorningAt(time: number, day: number): string {
  const offset = day * DAY + 9 * HOUR - time;
  return `UTC${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;
}

/** Gives each channel's server yesterday's results and a digest, and resolves to when they all fall due. */
async function prepare(url: string, channels: readonly Channel[]): Promise<number> {
  const [store, today] = [await openStore(url), dayOf(Date.now())];
  await writeEach(store, channels, async (rows, { server = "" }, index) => {
    for (let each = 0; each < RESULTS_A_SERVER; each++)
      await recordResult(rows, server, today - 1, index * RESULTS_A_SERVER + each);
  });
  const due = Math.ceil((Date.now() + WARM_UP + BEFORE) / MINUTE) * MINUTE;
  await writeEach(store, channels, async (rows, { id, server = "" }) => {
    saveSettings(rows, server, { timezone: zoneWithMorningAt(due, today), seasons: {} });
    await setDigest(rows, server, id);
  });
  await store.close();
  return due;
}

/** Each has its share of the shards. */
async function startBots(discord: Discord, url: string, processes: number): Promise<BotProcess[]> {
  const shards = Array.from({ length: Math.max(discord.gateway.shards, processes) }, (_, shard) => shard);
  const bots = Array.from({ length: processes }, (_, index) => {
    const own = shards.filter((shard) => shard % processes === index);
    return new BotProcess(discord, {
      env: { STORE_URL: url, SHARD_COUNT: `${shards.length}`, SHARDS: own.join(",") },
    });
  });
  await bots[0]?.ready();
  await discord.until(() => discord.gateway.connections === shards.length);
  return bots;
}

/** Presses by the clock, however slow the answers are, and resolves to how long each took. */
async function moveSteadily(crowd: Crowd, rate: number, goesOn: () => boolean): Promise<number[]> {
  const [began, moves] = [performance.now(), new Map<number, Promise<unknown>>()];
  crowd.waits.length = 0;
  for (let made = 0; goesOn(); made++) {
    await sleep(Math.max(0, began + (made * SECOND) / rate - performance.now()));
    const index = made % crowd.pairs.length;
    const pair = crowd.pairs[index];
    if (pair)
      moves.set(
        index,
        Promise.resolve(moves.get(index)).then(() => crowd.move(pair)),
      );
  }
  await Promise.all(moves.values());
  return [...crowd.waits];
}

/** In any second, wherever it begins. The times are in order. */
function mostInASecond(times: readonly number[]): number {
  let [first, most] = [0, 0];
  for (const [last, time] of times.entries()) {
    while (time - (times[first] ?? time) >= SECOND) first++;
    most = Math.max(most, last - first + 1);
  }
  return most;
}

/** Prints how a morning's posts went, and resolves to whether they kept within the limit and came once each. */
export async function watchMorning(url: string, morning: Morning): Promise<boolean> {
  const { servers, processes, movesASecond, seconds } = morning;
  const discord = await Discord.start();
  const channels = Array.from({ length: servers }, (_, index) =>
    discord.channel({ server: discord.server(index % 1024) }),
  );
  const crowd = new Crowd(discord, GAMES, 1, 10);
  console.log(`Preparing ${servers} servers…`);
  const due = await prepare(url, channels);
  const requests: number[] = [];
  let lastPost = due;
  discord.onBotRequest = (route) => {
    requests.push(performance.now());
    if (route === "post") lastPost = Date.now();
  };
  const bots = await startBots(discord, url, processes);
  await crowd.each(crowd.pairs, (pair) => crowd.move(pair));
  if (Date.now() > due - BEFORE) throw new Error("The bots were not ready in time. Is the machine busy?");
  console.log(`Their posts fall due in ${Math.round((due - Date.now()) / SECOND)} s…`);

  const posted = (least: number): number => channels.filter(({ messages }) => messages.size >= least).length;
  const isPosting = (): boolean =>
    Date.now() < Math.min(due + (seconds ?? Number.POSITIVE_INFINITY) * SECOND, lastPost + STALLED_AFTER) &&
    (discord.requests.post < servers || posted(1) < servers);
  await moveSteadily(crowd, movesASecond, () => Date.now() < due - BEFORE);
  const before = await moveSteadily(crowd, movesASecond, () => Date.now() < due);
  const during = await moveSteadily(crowd, movesASecond, isPosting);
  await Promise.all(bots.map((bot) => bot.end("SIGTERM")));
  await discord.close();

  const [made, doubled, busiest] = [posted(1), posted(2), mostInASecond(requests)];
  printRow("Answers to the crowd", ["Count", "Median ms", "p99 ms", "Longest ms"]);
  for (const [name, waits] of Object.entries({ "Before the posts": before, "During them": during }))
    printRow(name, [waits.length, ...[0.5, 0.99, 1].map((share) => quantile(waits, share).toFixed(1))]);
  console.log(
    `${made} of ${servers} servers had their post in ${((lastPost - due) / SECOND).toFixed(0)} s, ` +
      `from ${discord.requests.post} requests, and ${doubled} had it twice.\n` +
      `The busiest second had ${busiest} requests with the bot's token. Discord allows ${DISCORDS_LIMIT}.`,
  );
  return busiest <= DISCORDS_LIMIT && doubled === 0 && (seconds === undefined ? made === servers : made > 0);
}

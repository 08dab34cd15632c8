// npm run bench:backlog -- [--store postgres]
// Starts the bot on 200,000 rows in format 1, of which 28,000 are overdue for clean-up. It times the login, with and
// without the upgrade, and then the end of a meditation that fell due after all of those rows.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { games } from "../src/commands/index.js";
import { createHost } from "../src/host/host.js";
import { DAY, HOUR, MINUTE, SECOND } from "../src/kit/time.js";
import { createLog } from "../src/log.js";
import { openStore } from "../src/storage/open.js";
import { Discord } from "../test/support/discord/discord.js";
import { BotProcess } from "../test/support/discord/process.js";
import type { Channel } from "../test/support/discord/screen.js";
import { startStoreServer } from "../test/support/servers.js";
import { runScript, storeKind, whole } from "./load/options.js";

const USAGE = `Starts the built bot on a large store, and times an overdue meditation from login to its end on screen.

  npm run bench:backlog -- [options]

  --store sqlite    or redis, postgres, on a private server
  --rows 200000     in format 1: a channel, a player, a member and a leaderboard for each server
  --overdue 28000   channels whose game is overdue for clean-up`;

const OPTIONS = {
  store: { type: "string", default: "sqlite" },
  rows: { type: "string", default: "200000" },
  overdue: { type: "string", default: "28000" },
  help: { type: "boolean" },
} as const;

const ROWS_A_SERVER = 4;
const SERVERS_A_COMMIT = 250;
/** How long format 1 keeps a game that nobody touches. */
const KEPT_IDLE = 30 * DAY;
const GIVE_UP_AFTER = 20 * MINUTE;

const FIXTURE = JSON.parse(readFileSync(new URL("../test/fixtures/v1/rows.json", import.meta.url), "utf8"));
const FIXTURE_PLAYER = "100000000000000001";
const FIXTURE_SERVER = "300000000000000001";
const PINCH = FIXTURE["channel:200000000000000002"].sessions[2];
const MEDITATION = FIXTURE["channel:200000000000000004"].sessions[1];

interface Backlog {
  readonly servers: number;
  readonly overdue: number;
}

const idOf = (kind: number, index: number): string => `${kind}${String(index).padStart(17, "0")}`;

/** One server's rows. The meditation is in the last to be written, and fell due after all the clean-up. */
function rowsOf(index: number, { servers, overdue }: Backlog, meditating: Channel): [string, string][] {
  const meditates = index === servers - 1;
  const player = idOf(1, index);
  const [channel, server] = meditates ? [meditating.id, meditating.server] : [idOf(2, index), idOf(3, index)];
  const touched = Date.now() - (index < overdue ? KEPT_IDLE + DAY : HOUR);
  const until = touched + 9 * SECOND;
  const [session, due] = meditates
    ? [{ ...MEDITATION, state: { ...MEDITATION.state, until } }, until]
    : [PINCH, touched + KEPT_IDLE];
  const sessions = [{ ...session, id: (36 ** 7 + index).toString(36), touched }];
  return Object.entries({
    [`channel:${channel}`]: { ...FIXTURE["channel:200000000000000004"], server, due, sessions },
    [`player:${player}`]: { ...FIXTURE[`player:${FIXTURE_PLAYER}`], channels: [channel], servers: [server] },
    [`member:${server}:${player}`]: FIXTURE[`member:${FIXTURE_SERVER}:${FIXTURE_PLAYER}`],
    [`top:${server}:pinch`]: FIXTURE[`top:${FIXTURE_SERVER}:pinch`],
  }).map(([key, row]) => [key, JSON.stringify(row).replaceAll(FIXTURE_PLAYER, player)]);
}

async function fill(url: string, backlog: Backlog, meditating: Channel): Promise<void> {
  const store = await openStore(url);
  for (let first = 0; first < backlog.servers; first += SERVERS_A_COMMIT) {
    await store.transact(async (transaction) => {
      for (let index = first; index < Math.min(first + SERVERS_A_COMMIT, backlog.servers); index++) {
        for (const [key, row] of rowsOf(index, backlog, meditating)) transaction.set(key, row);
      }
    });
  }
  await store.close();
}

/** By a host that is never started, so that everything due stays due. */
async function upgrade(url: string): Promise<void> {
  const store = await openStore(url);
  const host = createHost({
    games,
    store,
    log: createLog("warn", process.stderr),
    frontEnd: { kind: "discord", serves: () => false, reachableSince: () => 0, announce: async () => false },
  });
  await host.upgrade();
  await host.stop();
  await store.close();
}

async function secondsUntil(bot: BotProcess, happened: () => boolean): Promise<string> {
  const startedAt = performance.now();
  while (!happened()) {
    const ended = bot.child.exitCode !== null || bot.child.signalCode !== null;
    if (ended || performance.now() - startedAt > GIVE_UP_AFTER) {
      throw new Error(`This never came: ${happened}\n${bot.output}`);
    }
    await sleep(5);
  }
  return ((performance.now() - startedAt) / SECOND).toFixed(2);
}

async function measure(url: string, backlog: Backlog, upgraded: boolean): Promise<string> {
  const discord = await Discord.start();
  const channel = discord.channel();
  await fill(url, backlog, channel);
  if (upgraded) await upgrade(url);
  const bot = new BotProcess(discord, { env: { STORE_URL: url } });
  try {
    const toLogin = await secondsUntil(bot, () => discord.gateway.identifies.length > 0);
    const toEnd = await secondsUntil(bot, () =>
      channel.screen().some(({ text }) => text.includes("You open your eyes")),
    );
    return `${toLogin} s from launch to login, then ${toEnd} s to the meditation's end.`;
  } finally {
    await bot.end("SIGKILL");
    await discord.close();
  }
}

await runScript(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const servers = Math.ceil(whole("rows", values.rows) / ROWS_A_SERVER);
  const backlog = { servers, overdue: whole("overdue", values.overdue) };
  if (backlog.overdue >= servers) throw new Error("--overdue must be less than a quarter of --rows.");
  const server = await startStoreServer(storeKind(values.store));
  try {
    console.log(
      `${servers * ROWS_A_SERVER} rows on ${values.store}, ${backlog.overdue} overdue for clean-up…`,
    );
    console.log(`First start, with the upgrade: ${await measure(await server.freshUrl(), backlog, false)}`);
    console.log(`Already upgraded: ${await measure(await server.freshUrl(), backlog, true)}`);
    return 0;
  } finally {
    await server.stop();
  }
});

// npm run bench:night -- [--players 64] [--seconds 30] [--think 1000]
// A blitz arena on the built bot, with SQLite, against the stand-in with Discord's rate limits. Each player has the board
// that Join opened, and moves between half and one and a half times `think` milliseconds after seeing their turn.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { systemClock } from "../src/host/time/clock.js";
import { seeded } from "../src/kit/random.js";
import { SECOND } from "../src/kit/time.js";
import { Discord } from "../test/support/discord/discord.js";
import type { Player } from "../test/support/discord/player.js";
import { BotProcess } from "../test/support/discord/process.js";
import { RateLimits } from "../test/support/discord/rate-limits.js";
import type { Posted } from "../test/support/discord/screen.js";
import { startStoreServer } from "../test/support/servers.js";
import { printRow, quantile } from "./dailies/results.js";
import { runScript, whole } from "./load/options.js";

const LOOK_EVERY = 20;

const OPTIONS = {
  players: { type: "string", default: "64" },
  seconds: { type: "string", default: "30" },
  think: { type: "string", default: "1000" },
} as const;

interface Evening {
  readonly began: number;
  readonly ends: number;
  readonly think: number;
  /** The waits in milliseconds. One that is unfinished at the end counts for as long as it has lasted. */
  readonly firstWaits: number[];
  readonly laterWaits: number[];
}

/** The id of the game that can be played on a board, which is the second part of its buttons' ids. */
const gameOn = ({ rows }: Posted): string | undefined =>
  rows
    .flat()
    .find(({ label }) => label === "Resign")
    ?.custom_id.split(":")[1];

/** Plays random columns until the evening ends, and notes how long the player's board had no game to play. */
async function play(player: Player, board: Posted, evening: Evening): Promise<void> {
  const random = seeded(player.user.username);
  let [waits, lastSawGame] = [evening.firstWaits, evening.began];
  let [game, answered]: (string | undefined)[] = [];
  let moveAt: number | undefined;
  for (; performance.now() < evening.ends; await sleep(LOOK_EVERY)) {
    const [now, shown] = [performance.now(), gameOn(board)];
    if (shown === undefined) continue;
    if (shown !== game) waits.push(now - lastSawGame);
    [waits, lastSawGame, game] = [evening.laterWaits, now, shown];
    const columns = board.rows.flat().filter(({ label, disabled }) => /^\d$/.test(label) && !disabled);
    const turn = columns[0]?.custom_id;
    if (turn === answered || !board.text.includes(`${player} to move`)) continue;
    moveAt ??= now + evening.think * (0.5 + random.fraction());
    if (now < moveAt) continue;
    player.tap(board, random.pick(columns).label);
    [answered, moveAt] = [turn, undefined];
  }
  if (gameOn(board) === undefined) waits.push(performance.now() - lastSawGame);
}

function printWaits(name: string, waits: number[]): void {
  const figures = [quantile(waits, 0.5), quantile(waits, 0.95), Math.max(...waits)];
  printRow(name, [
    waits.length,
    ...figures.map((wait) => (waits.length > 0 ? (wait / SECOND).toFixed(2) : "-")),
  ]);
}

async function holdArena(discord: Discord, count: number, seconds: number, think: number): Promise<void> {
  const channel = discord.channel();
  const organiser = discord.player("p0", channel);
  const others = Array.from({ length: count - 1 }, (_, number) => discord.player(`p${number + 1}`, channel));
  const lobby = await organiser.type("/connect4 tournament arena");
  for (const player of others) await player.press(lobby, "Join");
  const seats = await Promise.all(
    [organiser, ...others].map(async (player) => ({
      player,
      board: await discord.until(() => player.screen.find((message) => message.private)),
    })),
  );

  const [began, [load = 0]] = [performance.now(), loadavg()];
  const evening = { began, ends: began + seconds * SECOND, think, firstWaits: [], laterWaits: [] };
  organiser.tap(lobby, "Start");
  await Promise.all(seats.map(({ player, board }) => play(player, board, evening)));
  printRow("Wait", ["Count", "Median s", "p95 s", "Longest s"]);
  printWaits("First board", evening.firstWaits);
  printWaits("Between games", evening.laterWaits);
  console.log(
    `Public messages: ${channel.screen().length}. Players pinged: ${channel.pinged.length}. ` +
      `Rate-limited requests: ${discord.rateLimits?.refused}. Load average at the start: ${load.toFixed(1)}.`,
  );
}

await runScript(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  const [players, seconds] = [whole("players", values.players), whole("seconds", values.seconds)];
  const think = whole("think", values.think);
  if (players < 2 || players > 64) throw new Error("--players must be from 2 to 64.");
  const [store, discord] = [await startStoreServer("sqlite"), await Discord.start(systemClock)];
  discord.rateLimits = new RateLimits(systemClock);
  const bot = new BotProcess(discord, { env: { STORE_URL: await store.freshUrl() } });
  try {
    await bot.ready();
    await holdArena(discord, players, seconds, think);
    return 0;
  } finally {
    await bot.end("SIGTERM");
    await store.stop();
    await discord.close();
  }
});

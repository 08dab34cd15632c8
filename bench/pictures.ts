// npm run bench:pictures -- [--pictures 500] [--kind tree]
// A bot in its own process shows real pictures to one player, who presses for the next as soon as each arrives. Another
// player presses Pinch buttons meanwhile. The same presses are first made in a channel that takes no files, so the
// difference between the two runs is what drawing and uploading cost. Writing the SVG, which a bot does on its main
// thread, and drawing the PNG, which it does in a worker, are also timed alone in this process.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import rasterise from "../src/host/background/rasterise.js";
import { Discord } from "../test/support/discord/discord.js";
import type { Player } from "../test/support/discord/player.js";
import { BotProcess } from "../test/support/discord/process.js";
import type { Posted } from "../test/support/discord/screen.js";
import { printRow, quantile } from "./dailies/results.js";
import { runScript, whole } from "./load/options.js";
import { SAMPLES } from "./pictures/samples.js";

const BOT = fileURLToPath(new URL("pictures/bot.js", import.meta.url));
const DIFFERENT_PICTURES = 50;
/** In milliseconds. */
const BETWEEN_PINCHES = 5;

const OPTIONS = {
  pictures: { type: "string", default: "500" },
  kind: { type: "string", default: "tree" },
} as const;

type Times = Record<"pictures" | "pinches", number[]>;

const printTimes = (name: string, times: readonly number[]): void =>
  printRow(name, [times.length, ...[0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1))]);

const residentMiB = ({ child }: BotProcess): string =>
  (Number(execFileSync("ps", ["-o", "rss=", "-p", `${child.pid}`], { encoding: "utf8" })) / 1024).toFixed(0);

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Resolves to the milliseconds from a press until the board has changed. */
function timePress(player: Player, board: Posted, label: string): Promise<number> {
  const began = performance.now();
  const { exchange } = player.tap(board, label);
  return new Promise((resolve, reject) => {
    exchange.onProgress = () => {
      const [shown] = exchange.shown;
      if (shown === board) resolve(performance.now() - began);
      else if (shown) reject(new Error(`A press was refused: ${shown.text}`));
    };
  });
}

/** Times `count` presses on the gallery's board, and the Pinch presses that another player makes meanwhile. */
async function run(viewer: Player, board: Posted, pincher: Player, count: number): Promise<Times> {
  const pinch = await pincher.type("/pinch start 20 30 20");
  const times: Times = { pictures: [], pinches: [] };
  async function view(): Promise<void> {
    while (times.pictures.length < count) {
      times.pictures.push(await timePress(viewer, board, "+"));
      if (viewer.channel.takesFiles && board.attachments.length === 0)
        throw new Error("A picture came as text.");
    }
  }
  async function play(): Promise<void> {
    for (; times.pictures.length < count; await sleep(BETWEEN_PINCHES))
      times.pinches.push(await timePress(pincher, pinch, times.pinches.length % 2 ? "▼1" : "▲1"));
  }
  await Promise.all([view(), play()]);
  return times;
}

await runScript(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  const count = whole("pictures", values.pictures);
  const sample = SAMPLES.get(values.kind);
  if (!sample) throw new Error(`--kind must be ${[...SAMPLES.keys()].join(" or ")}.`);
  const [load = 0] = loadavg();

  const writers = Array.from({ length: DIFFERENT_PICTURES }, (_, seed) => sample(seed));
  const svgs = writers.map((write) => write());
  printRow("Milliseconds", ["Count", "Median", "p99", "Worst"]);
  printTimes("Writing the SVG", writers.map(timed));
  printTimes(
    "Drawing the PNG",
    svgs.map((svg) => timed(() => rasterise(svg))),
  );

  const folder = mkdtempSync(join(tmpdir(), "parlour-pictures-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const file = join(folder, "svgs.json");
  writeFileSync(file, JSON.stringify(svgs));

  const discord = await Discord.start();
  const bot = await new BotProcess(discord, { args: [BOT, file] }).ready("ready");
  const newPlayer = (): Player => discord.player("player", discord.channel());
  const viewer = newPlayer();
  viewer.channel.takesFiles = false;
  const board = await viewer.type("/gallery start");
  // The first run only warms the bot up.
  await run(viewer, board, newPlayer(), count);
  const asText = await run(viewer, board, newPlayer(), count);
  const memory = [residentMiB(bot)];
  viewer.channel.takesFiles = true;
  const first = await run(viewer, board, newPlayer(), 1);
  memory.push(residentMiB(bot));
  const asImages = await run(viewer, board, newPlayer(), count);
  memory.push(residentMiB(bot));

  printTimes("A press, as text", asText.pictures);
  printTimes("A press, with an image", asImages.pictures);
  printTimes("The first image", first.pictures);
  printTimes("Pinch, beside text", asText.pinches);
  printTimes("Pinch, beside images", asImages.pinches);
  printTimes("Pinch, beside the first", first.pinches);
  printRow("Resident MiB", ["Before", "After 1", `After ${count}`]);
  printRow("", memory);
  console.log(`The load average before the run was ${load.toFixed(1)}.`);
  await bot.end("SIGTERM");
  await discord.close();
  return 0;
});

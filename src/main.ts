#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { type Config, loadConfig } from "./config.js";
import { createLog } from "./log.js";
import { openStore } from "./storage/open.js";

const USAGE = `Parlour: four games for Discord and the terminal.

  parlour                the bot if DISCORD_TOKEN is set, and otherwise the terminal
  parlour discord        run the bot
  parlour play           play in the terminal
  parlour solve [file]   score Connect Four positions, one string of moves a line

Settings come from the environment, or from .env in this folder.`;

const SET_A_TOKEN = "put DISCORD_TOKEN=<your bot's token> in a file named .env in this folder";

/** Every move is saved before it is shown, so it is safe to stop waiting for the rest. */
const GRACE_MS = 8000;

// Each front end is imported only if it runs: discord.js alone takes most of a second to load.
async function runBot(config: Config): Promise<number> {
  const { token } = config;
  if (token === undefined) throw new Error(`There is no bot token: ${SET_A_TOKEN}.`);
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => resolve(undefined));
  });
  const { startBot } = await import("./discord/bot.js");
  const log = createLog(config.logLevel, "stdout");
  const store = await openStore(config.storeUrl);
  const bot = await Promise.race([startBot({ config, token, store, log }), signalled]);
  const failure = bot && (await Promise.race([bot.failed, signalled]));
  await Promise.race([Promise.resolve(bot?.stop()).then(() => store.close()), sleep(GRACE_MS)]);
  if (failure !== undefined) throw new Error(failure);
  return 0;
}

async function runTerminal(config: Config): Promise<number> {
  const { playInTerminal } = await import("./terminal/play.js");
  const { stdin: input, stdout: output } = process;
  // Whoever was reading has gone, as after `parlour play | head`.
  output.on("error", () => process.exit(0));
  const store = await openStore(config.storeUrl);
  await playInTerminal(
    { store, log: createLog(config.logLevel, "stderr") },
    { input, output, interactive: input.isTTY === true && output.isTTY === true },
  );
  await store.close();
  return 0;
}

function version(): string {
  const manifest = readFileSync(new URL("../package.json", import.meta.url), "utf8");
  return z.object({ version: z.string() }).parse(JSON.parse(manifest)).version;
}

async function run([command, ...rest]: readonly string[]): Promise<number> {
  if (command === "solve") return (await import("./solver/cli.js")).solveCommand(rest);
  if (command === "--version" || command === "-v") {
    console.log(version());
    return 0;
  }
  if ([command, ...rest].some((word) => word === "help" || word === "--help" || word === "-h")) {
    console.log(USAGE);
    return 0;
  }
  const stray = command === undefined || command === "discord" || command === "play" ? rest[0] : command;
  if (stray !== undefined) {
    console.error(`I don't understand ${JSON.stringify(stray)}.\n\n${USAGE}`);
    return 2;
  }

  const config = loadConfig();
  if (command === "play") return runTerminal(config);
  if (command === "discord" || config.token !== undefined) return runBot(config);
  console.log(`Playing in the terminal. To play on Discord, ${SET_A_TOKEN}.\n`);
  return runTerminal(config);
}

const code = await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return 1;
});
// Exiting at once would cut off output that is still on its way down a pipe.
process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));

import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Config } from "../config.js";
import type { Transport } from "../discord/bot.js";
import { readArguments } from "./arguments.js";
import { loadConfig } from "./settings.js";

const USAGE = `Parlour: four games for Discord and the terminal.

  parlour                the bot if DISCORD_TOKEN is set, and otherwise the terminal
  parlour discord        run the bot
  parlour http           run the bot as an HTTP interactions endpoint, on PORT
  parlour play           play in the terminal
  parlour solve [file]   score Connect Four positions, one string of moves a line

Settings come from the environment, or from .env in this folder.`;

const SET_A_TOKEN = "put DISCORD_TOKEN=<your bot's token> in a file named .env in this folder";

// Each command's code is imported only if it runs: discord.js alone takes most of a second to load.
async function bot(config: Config, transport: Transport): Promise<void> {
  if (config.token === undefined) throw new Error(`There is no bot token: ${SET_A_TOKEN}.`);
  if (transport === "http" && config.port === undefined)
    throw new Error("`parlour http` needs a port to listen on: set PORT to a number such as 8080.");
  await (await import("./bot.js")).runBot(config, config.token, transport);
}

async function play(config = loadConfig()): Promise<void> {
  await (await import("./terminal.js")).runTerminal(config);
}

function discordOrPlay(): Promise<void> {
  const config = loadConfig();
  if (config.token !== undefined) return bot(config, "gateway");
  console.log(`Playing in the terminal. To play on Discord, ${SET_A_TOKEN}.\n`);
  return play(config);
}

const COMMANDS = new Map<string | undefined, () => Promise<void>>([
  [undefined, discordOrPlay],
  ["discord", () => bot(loadConfig(), "gateway")],
  ["http", () => bot(loadConfig(), "http")],
  ["play", play],
]);

function version(): string {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  return z.object({ version: z.string() }).parse(JSON.parse(manifest)).version;
}

function print(answer: string): number {
  console.log(answer);
  return 0;
}

function refuse(word: string | undefined): number {
  console.error(`I don't understand ${JSON.stringify(word)}.\n\n${USAGE}`);
  return 2;
}

/** `parlour`. Resolves to the exit code, or rejects with a sentence for whoever ran it. */
export async function runCommand(args: string[]): Promise<number> {
  const [first, ...rest] = args;
  if (first === "solve") return (await import("./solve.js")).solveCommand(rest);
  if (first === "--version" || first === "-v") return print(version());

  const { help, positionals, unknownOption } = readArguments(args);
  if (help || positionals.includes("help")) return print(USAGE);
  const [name, extra] = positionals;
  const command = COMMANDS.get(name);
  const stray = command ? (unknownOption ?? extra) : name;
  if (command === undefined || stray !== undefined) return refuse(stray);
  await command();
  return 0;
}

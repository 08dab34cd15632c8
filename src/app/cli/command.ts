import { once } from "node:events";
import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Transport } from "../bot/bot.js";
import { socksRefusal } from "../bot/proxy-choice.js";
import type { Config } from "../config.js";
import { readArguments } from "./arguments.js";
import { loadConfig, tokenAdvice } from "./settings.js";

const USAGE = `Parlour: four games for Discord and the terminal.

  parlour                the bot if DISCORD_TOKEN is set, and otherwise the terminal
  parlour discord        run the bot
  parlour http           run the bot as an HTTP interactions endpoint, on PORT
  parlour doctor         check the set-up, and say what to put right
  parlour play           play in the terminal
  parlour copy FROM TO   copy everything from one store to another
  parlour solve [file]   score Connect Four positions, one string of moves a line

Settings come from the environment, or from .env in this folder.`;

// Each subcommand imports its code only when it runs, because discord.js alone takes most of a second to load.
async function bot(config: Config, transport: Transport): Promise<void> {
  if (config.token === undefined) throw new Error(`There is no bot token: ${tokenAdvice()}.`);
  if (transport === "http" && config.port === undefined)
    throw new Error("`parlour http` needs a port to listen on: set PORT to a number such as 8080.");
  const refusal = socksRefusal(config);
  if (refusal) throw new Error(refusal);
  await (await import("./bot.js")).runBot(config, config.token, transport);
}

async function play(config = loadConfig()): Promise<void> {
  await (await import("./terminal.js")).runTerminal(config);
}

/**
 * Waits for piped input, and throws if none arrives. A bot that a supervisor starts without a token falls back to
 * terminal play, and would otherwise wait for ever while looking healthy.
 */
async function expectPipedInput(): Promise<void> {
  // Wait 30 seconds for input, or 0.1 seconds under the process manager pm2, which reports a failed start only if the
  // process exits within a second.
  const signal = AbortSignal.timeout(process.env.pm_id === undefined ? 30_000 : 100);
  await once(process.stdin, "readable", { signal }).catch(() => {});
  if (process.stdin.readableLength === 0)
    throw new Error(
      `There is no bot token, and no input to play from: ${tokenAdvice()}, or run \`parlour play\` to wait for input.`,
    );
}

async function discordOrPlay(): Promise<void> {
  const config = loadConfig();
  if (config.token !== undefined) return bot(config, "gateway");
  console.log(`Playing in the terminal. To play on Discord, ${tokenAdvice()}.\n`);
  if (!process.stdin.isTTY) await expectPipedInput();
  return play(config);
}

const doctor = async (): Promise<number> => (await import("./doctor.js")).runDoctor(manifest().engines.node);

/** The subcommands, by name. One that resolves to a number sets the exit code. */
const COMMANDS = new Map<string | undefined, () => Promise<unknown>>([
  [undefined, discordOrPlay],
  ["discord", () => bot(loadConfig(), "gateway")],
  ["http", () => bot(loadConfig(), "http")],
  ["doctor", doctor],
  ["play", play],
]);

const manifestSchema = z.object({ version: z.string(), engines: z.object({ node: z.string() }) });
const manifest = (): z.infer<typeof manifestSchema> =>
  manifestSchema.parse(JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8")));

function print(answer: string): number {
  console.log(answer);
  return 0;
}

function refuse(word: string | undefined): number {
  console.error(`I don't understand ${JSON.stringify(word)}.\n\n${USAGE}`);
  return 2;
}

/** Runs the `parlour` command. Resolves to the exit code, or rejects with a message for the user. */
export async function runCommand(args: string[]): Promise<number> {
  const [first, ...rest] = args;
  if (first === "copy") return (await import("./copy.js")).copyCommand(rest);
  if (first === "solve") return (await import("./solve.js")).solveCommand(rest);
  if (first === "--version" || first === "-v") return print(manifest().version);

  const { help, positionals, unknownOption } = readArguments(args);
  if (help || positionals.includes("help")) return print(USAGE);
  const [name, extra] = positionals;
  const command = COMMANDS.get(name);
  const stray = command ? (unknownOption ?? extra) : name;
  if (command === undefined || stray !== undefined) return refuse(stray);
  const code = await command();
  return typeof code === "number" ? code : 0;
}

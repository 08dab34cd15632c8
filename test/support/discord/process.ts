import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { freePort } from "../servers.js";
import type { Discord } from "./discord.js";

const MAIN = fileURLToPath(new URL("../../../dist/main.js", import.meta.url));
export const PARLOUR_DISCORD: readonly string[] = [MAIN, "discord"];
const OUTPUT_KEPT = 100_000;

interface Launch {
  /** Settings. It inherits none, and its token and API address are the stand-in's. */
  readonly env?: Readonly<Record<string, string>>;
  /** Node's arguments. By default, the built `parlour discord`. */
  readonly args?: readonly string[];
}

/** A bot in a process of its own, which can only reach the stand-in. */
export class BotProcess {
  readonly child: ChildProcess;
  /** Resolves to the exit code, or to the signal that ended it. */
  readonly exited: Promise<number | string>;
  /** The latest of what it wrote to either stream. */
  output = "";
  private running = true;

  constructor(
    private readonly discord: Discord,
    { env, args = PARLOUR_DISCORD }: Launch = {},
  ) {
    this.child = spawn(process.execPath, args, {
      // There is no .env here.
      cwd: fileURLToPath(new URL(".", import.meta.url)),
      env: {
        DISCORD_TOKEN: discord.token,
        STORE_URL: "sqlite://:memory:",
        ...env,
        DISCORD_API_URL: discord.apiUrl,
      },
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on("data", (chunk) => {
        this.output = (this.output + chunk).slice(-OUTPUT_KEPT);
      });
    }
    const abandon = (): boolean => this.child.kill("SIGKILL");
    process.once("exit", abandon);
    this.exited = once(this.child, "close").then(([code, signal]) => {
      this.running = false;
      process.off("exit", abandon);
      return code ?? signal;
    });
  }

  /** Waits for the invite link, which is logged once the commands are in place. */
  async ready(sign = "oauth2/authorize"): Promise<this> {
    await this.discord.until(() => this.output.includes(sign) || !this.running);
    if (!this.running) throw new Error(`The bot ended before it was ready:\n${this.output}`);
    return this;
  }

  end(signal: "SIGTERM" | "SIGKILL"): Promise<number | string> {
    this.child.kill(signal);
    return this.exited;
  }
}

/** Starts `parlour http`, and puts it behind the stand-in's load balancer. */
export async function startHttp(discord: Discord, env: Launch["env"]): Promise<BotProcess> {
  const port = await freePort();
  const bot = await new BotProcess(discord, {
    env: { ...env, PORT: `${port}` },
    args: [MAIN, "http"],
  }).ready();
  discord.endpoint.clock = Date;
  discord.endpoint.ports.push(port);
  return bot;
}

import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { createLog } from "../../log.js";
import { parseAddress } from "../../storage/address.js";
import { cannotOpen, openStore } from "../../storage/open.js";
import { StoreError } from "../../storage/store.js";
import type { Transport } from "../bot/bot.js";
import type { Config } from "../config.js";

/**
 * How long a shutdown may take before the process exits anyway. No move is lost, since moves are saved before they are
 * shown.
 */
const GRACE_MS = 8000;
/** How long the exit waits for the log to be flushed. Without a limit, a stalled log reader would block the exit. */
const LAST_LINES_MS = 1000;

/**
 * A V8 flag that collects garbage when the heap has doubled. By default the heap may grow fourfold under load, so this
 * saves about a quarter of the bot's memory.
 */
const LEAN_HEAP = "--heap-growing-percent=100";

/** Runs the bot until SIGTERM or SIGINT, or until Discord permanently refuses it. */
export async function runBot(config: Config, token: string, transport: Transport): Promise<void> {
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => resolve(undefined));
  });
  // Loading the bot takes about a second. The signal handlers are installed first, so that a SIGTERM in that second
  // still gives a clean exit.
  const { startBot } = await import("../bot/bot.js");
  const log = createLog(config.logLevel, process.stdout);
  setFlagsFromString(LEAN_HEAP);
  for (const warning of config.warnings ?? []) log.warn(warning);
  const store = await openStore(config.storeUrl);
  const address = parseAddress(config.storeUrl);
  log.info(`Games are saved in ${address?.name}`);
  const starting = startBot({ config, token, transport, store, log }).catch((error: unknown) => {
    // The store's first transaction runs during start-up, so its failure is reported as "Cannot open" the store.
    throw address && error instanceof StoreError ? cannotOpen(address, error) : error;
  });
  const bot = await Promise.race([starting, signalled]);
  const failure = bot && (await Promise.race([bot.failed, signalled]));
  await Promise.race([Promise.resolve(bot?.stop()).then(() => store.close()), sleep(GRACE_MS)]);
  setTimeout(() => process.exit(), LAST_LINES_MS);
  if (failure !== undefined) throw new Error(failure);
}

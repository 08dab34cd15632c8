import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { createLog } from "../../log.js";
import { parseAddress } from "../../storage/address.js";
import { cannotOpen, openStore } from "../../storage/open.js";
import { StoreError } from "../../storage/store.js";
import type { Transport } from "../bot/bot.js";
import type { Config } from "../config.js";

/** How long a shutdown may take. Exiting after that loses no move, because each move is saved before it is shown. */
const GRACE_MS = 8000;
/** How long to wait for the last log lines to be written. The process that reads the log may have stopped reading. */
const LAST_LINES_MS = 1000;

/** Under load, V8 lets the heap grow to four times what is live. Collecting at twice saves a quarter of the bot's memory. */
const LEAN_HEAP = "--heap-growing-percent=100";

/** Runs the bot until SIGTERM or SIGINT, or until Discord permanently refuses it. */
export async function runBot(config: Config, token: string, transport: Transport): Promise<void> {
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => resolve(undefined));
  });
  // This import takes about a second, so it comes after the signal handlers are installed.
  const { startBot } = await import("../bot/bot.js");
  const log = createLog(config.logLevel, process.stdout);
  setFlagsFromString(LEAN_HEAP);
  for (const warning of config.warnings ?? []) log.warn(warning);
  const store = await openStore(config.storeUrl);
  const address = parseAddress(config.storeUrl);
  log.info(`Games are saved in ${address?.name}`);
  const starting = startBot({ config, token, transport, store, log }).catch((error: unknown) => {
    // Start-up runs the store's first transaction, so report a store error here as a failure to open the store.
    throw address && error instanceof StoreError ? cannotOpen(address, error) : error;
  });
  const bot = await Promise.race([starting, signalled]);
  const failure = bot && (await Promise.race([bot.failed, signalled]));
  await Promise.race([Promise.resolve(bot?.stop()).then(() => store.close()), sleep(GRACE_MS)]);
  setTimeout(() => process.exit(), LAST_LINES_MS);
  if (failure !== undefined) throw new Error(failure);
}

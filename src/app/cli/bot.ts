import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { createLog } from "../../log.js";
import { parseAddress } from "../../storage/address.js";
import { cannotOpen, openStore } from "../../storage/open.js";
import { StoreError } from "../../storage/store.js";
import type { Transport } from "../bot/bot.js";
import type { Config } from "../config.js";

/** Every move is saved before it is shown, so it is safe to stop waiting for the rest. */
const GRACE_MS = 8000;
/** How long an exit waits for the log's reader, who may have stopped reading. */
const LAST_LINES_MS = 1000;

/** Under load, V8 lets the heap grow to four times what is live. Collecting at twice saves a quarter of the bot's memory. */
const LEAN_HEAP = "--heap-growing-percent=100";

/** Runs until a signal, or until Discord turns the bot away for good. */
export async function runBot(config: Config, token: string, transport: Transport): Promise<void> {
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => resolve(undefined));
  });
  // Imported only now, so that a signal during the second it takes is heard.
  const { startBot } = await import("../bot/bot.js");
  const log = createLog(config.logLevel, process.stdout);
  setFlagsFromString(LEAN_HEAP);
  for (const warning of config.warnings ?? []) log.warn(warning);
  const store = await openStore(config.storeUrl);
  const address = parseAddress(config.storeUrl);
  log.info(`Games are saved in ${address?.name}`);
  const starting = startBot({ config, token, transport, store, log }).catch((error: unknown) => {
    // The upgrade is the store's first real work.
    throw address && error instanceof StoreError ? cannotOpen(address, error) : error;
  });
  const bot = await Promise.race([starting, signalled]);
  const failure = bot && (await Promise.race([bot.failed, signalled]));
  await Promise.race([Promise.resolve(bot?.stop()).then(() => store.close()), sleep(GRACE_MS)]);
  setTimeout(() => process.exit(), LAST_LINES_MS);
  if (failure !== undefined) throw new Error(failure);
}

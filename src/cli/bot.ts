import { setTimeout as sleep } from "node:timers/promises";
import { games } from "../commands/index.js";
import type { Config } from "../config.js";
import { createLog } from "../log.js";
import { openStore } from "../storage/open.js";

/** Every move is saved before it is shown, so it is safe to stop waiting for the rest. */
const GRACE_MS = 8000;
/** How long an exit waits for the log's reader, who may have stopped reading. */
const LAST_LINES_MS = 1000;

/** Runs until a signal, or until Discord turns the bot away for good. */
export async function runBot(config: Config, token: string): Promise<void> {
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => resolve(undefined));
  });
  // Imported only now, so that a signal during the second it takes is heard.
  const { startBot } = await import("../discord/bot.js");
  const log = createLog(config.logLevel, process.stdout);
  const store = await openStore(config.storeUrl);
  const bot = await Promise.race([startBot({ config, token, games, store, log }), signalled]);
  const failure = bot && (await Promise.race([bot.failed, signalled]));
  await Promise.race([Promise.resolve(bot?.stop()).then(() => store.close()), sleep(GRACE_MS)]);
  setTimeout(() => process.exit(), LAST_LINES_MS);
  if (failure !== undefined) throw new Error(failure);
}

import { games } from "../../commands/index.js";
import { createLog } from "../../log.js";
import { openStore } from "../../storage/open.js";
import { playInTerminal, processConsole } from "../../terminal/play.js";
import type { Config } from "../config.js";

export async function runTerminal(config: Config): Promise<void> {
  // Exit quietly if the program that reads the output closes the pipe, as in `parlour play | head`.
  process.stdout.on("error", () => process.exit(0));
  const store = await openStore(config.storeUrl);
  await playInTerminal(
    { games, store, log: createLog(config.logLevel, process.stderr) },
    processConsole(),
  ).finally(() => store.close());
}

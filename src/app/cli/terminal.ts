import { games } from "../../commands/index.js";
import { createLog } from "../../log.js";
import { openStore } from "../../storage/open.js";
import { playInTerminal } from "../../terminal/play.js";
import type { Config } from "../config.js";

export async function runTerminal(config: Config): Promise<void> {
  const { stdin: input, stdout: output } = process;
  // Whoever was reading has gone, as after `parlour play | head`.
  output.on("error", () => process.exit(0));
  const store = await openStore(config.storeUrl);
  await playInTerminal(
    { games, store, log: createLog(config.logLevel, process.stderr) },
    {
      input,
      output,
      interactive: input.isTTY === true && output.isTTY === true,
      locale: new Intl.DateTimeFormat().resolvedOptions().locale,
    },
  ).finally(() => store.close());
}

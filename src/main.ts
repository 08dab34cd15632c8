#!/usr/bin/env node
import { runCommand } from "./app/cli/command.js";

process.exitCode = await runCommand(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return 1;
});
// Exiting at once would cut off output that is still on its way down a pipe.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));

#!/usr/bin/env node
import { runCommand } from "./app/cli/command.js";

process.exitCode = await runCommand(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return 1;
});
// Flush both streams before exiting, or output to a pipe could be cut off.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));

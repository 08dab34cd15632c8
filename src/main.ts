#!/usr/bin/env node
import { runCommand } from "./app/cli/command.js";
import { messageOf } from "./errors.js";

process.exitCode = await runCommand(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  return 1;
});
// Flush both streams before exiting, or output to a pipe could be cut off.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));

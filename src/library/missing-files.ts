import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const missingFiles = (problem: string, cause?: unknown): Error =>
  new Error(
    `Parlour cannot load a file that it needs: ${problem.split("\n")[0]}. If your bot is bundled, leave parlour-bot out of ` +
      "the bundle (in esbuild, --external:parlour-bot) and install it beside the bundle, and build each worker of your own " +
      "games as a separate file. Otherwise, install or build Parlour again.",
    { cause },
  );

/** A `.ts` file counts too, because a runner such as tsx loads `worker.ts` when it is asked for `worker.js`. */
const exists = (path: string): boolean => existsSync(path) || existsSync(path.replace(/js$/, "ts"));

/**
 * Throws if one of the files is missing. Worker modules and the solver's data are first read in the middle of a game,
 * so without this check a bot that lacks them would start, and its computer player would never move.
 */
export function requireFiles(files: readonly URL[]): void {
  const paths = files.filter(({ protocol }) => protocol === "file:").map((file) => fileURLToPath(file));
  const missing = paths.find((path) => !exists(path));
  if (missing !== undefined) throw missingFiles(`${missing} does not exist`);
}

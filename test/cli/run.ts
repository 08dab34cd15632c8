import { execFile } from "node:child_process";
import { PARLOUR_DISCORD } from "../support/discord/process.js";

/** Runs the built `parlour` to its end, with no inherited settings and the umask that most systems have. */
export function parlour(args: string[], { cwd, env = {}, input = "" }) {
  const command = ["-c", 'umask 022; exec "$@"', "sh", process.execPath, PARLOUR_DISCORD[0], ...args];
  return new Promise((resolve) => {
    const child = execFile("/bin/sh", command, { cwd, env, timeout: 30_000 }, (error, out, err) =>
      resolve({ code: error ? error.code : 0, output: out + err }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

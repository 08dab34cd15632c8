import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { SetUpError } from "../remedies.js";

export const READ = constants.R_OK;
const WRITE = constants.W_OK;

/** SQLite's own errors name neither the file that it was refused nor the reason. */
export function requireAccess(path: string, mode: number): void {
  try {
    accessSync(path, mode);
  } catch (cause) {
    if (cause instanceof Error && "code" in cause && cause.code === "EROFS") {
      throw new SetUpError(`${path} is on a read-only disk`, "choose a path on a writable one", { cause });
    }
    const uid = process.getuid?.();
    const problem = `this user may not ${mode === READ ? "read" : "write to"} ${path}`;
    const owner = statSync(path).uid;
    throw uid === undefined || uid === owner
      ? new SetUpError(problem, "change its permissions (chmod u+rwX) or choose another path", { cause })
      : new SetUpError(
          `${problem}, which belongs to uid ${owner}`,
          `hand it over (chown ${uid}) or choose another path`,
          { cause },
        );
  }
}

function nearestThatExists(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestThatExists(dirname(path));
}

/** The file and the two that SQLite keeps beside it must each be writable, or else the folder where it will be made. */
export function requireWritable(path: string): void {
  const file = existsSync(path) ? realpathSync(path) : resolve(path);
  for (const wanted of [file, `${file}-wal`, `${file}-shm`]) {
    const found = nearestThatExists(wanted);
    const isFolder = statSync(found).isDirectory();
    if (isFolder === (found === wanted)) {
      throw new SetUpError(
        `${found} is ${isFolder ? "a folder" : "not a folder"}`,
        "give the path of a file in a folder",
      );
    }
    requireAccess(found, WRITE | (isFolder ? constants.X_OK : READ));
  }
}

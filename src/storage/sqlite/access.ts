import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { systemCodeOf } from "../../errors.js";
import { SetUpError } from "../remedies.js";

export const READ = constants.R_OK;
const WRITE = constants.W_OK;
const GROUP_AND_OTHERS = 0o077;

/** Checks access first, because SQLite's own error does not say which file it could not open, or why. */
export function requireAccess(path: string, mode: number): void {
  try {
    accessSync(path, mode);
  } catch (cause) {
    if (systemCodeOf(cause) === "EROFS") {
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

/** The database, and the two files that SQLite keeps beside it. */
function filesOf(path: string): string[] {
  const file = existsSync(path) ? realpathSync(path) : resolve(path);
  return [file, `${file}-wal`, `${file}-shm`];
}

/** Only a file's owner, or root, can make it private. */
function requireOwned(file: string): void {
  const [uid, owner] = [process.getuid?.(), statSync(file).uid];
  if (uid === undefined || uid === 0 || uid === owner) return;
  throw new SetUpError(
    `${file} belongs to uid ${owner} and cannot be made private`,
    `hand it over (chown ${uid}) or run Parlour as that user`,
  );
}

/**
 * Throws unless each of the database's files is writable and owned by this user, or can be created in a writable
 * folder.
 */
export function requireWritable(path: string): void {
  for (const wanted of filesOf(path)) {
    const found = nearestThatExists(wanted);
    const isFolder = statSync(found).isDirectory();
    if (isFolder === (found === wanted)) {
      throw new SetUpError(
        `${found} is ${isFolder ? "a folder" : "not a folder"}`,
        "give the path of a file in a folder",
      );
    }
    requireAccess(found, WRITE | (isFolder ? constants.X_OK : READ));
    if (!isFolder) requireOwned(found);
  }
}

/**
 * Creates the database's file and folder if need be, and makes its files private, because rows hold live
 * interaction tokens. SQLite gives a new -wal or -shm file the mode of the database.
 */
export function makePrivate(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // An existing file is not opened, because closing it would release this process's SQLite locks on it.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  for (const file of filesOf(path)) {
    const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
    if (mode & GROUP_AND_OTHERS) chmodSync(file, 0o600);
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { IN_MEMORY } from "../address.js";
import { SetUpError } from "../remedies.js";

/** Booleans are left out, because binding one makes libsql abort the process. */
export type Binding = string | number | null;

export interface Statement {
  run(...values: Binding[]): { readonly changes: number | bigint };
  get(...values: Binding[]): unknown;
}

/** What node:sqlite and libsql have in common. */
export interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
  close(): unknown;
}

interface NodeSqlite {
  readonly DatabaseSync: new (path: string) => Database;
}

function isNodeSqlite(module: object | undefined): module is NodeSqlite {
  return module !== undefined && "DatabaseSync" in module;
}

/** Node 22 prints a warning that the module is experimental, and a running program has no option to turn that off. */
function loadQuietly(): object | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite");
  } finally {
    process.emitWarning = emitWarning;
  }
}

/**
 * libsql's own file layer, which exists for encryption, treats a failed read as a successful one. A checkpoint then
 * overwrites the page with whatever was in the buffer. This URL selects SQLite's plain file layer instead.
 */
function withPlainFileAccess(path: string): string {
  return `${pathToFileURL(path).href}?vfs=${process.platform === "win32" ? "win32" : "unix"}`;
}

export async function openDatabase(path: string): Promise<Database> {
  const builtIn = loadQuietly();
  if (isNodeSqlite(builtIn)) return new builtIn.DatabaseSync(path);
  const libsql = await import("libsql").catch((cause: unknown) => {
    throw new SetUpError("this Node needs the optional package libsql", "install that or Node 22.13", {
      cause,
    });
  });
  return new libsql.default(path === IN_MEMORY ? path : withPlainFileAccess(path));
}

/** node:sqlite and libsql number their errors differently, but both pass on SQLite's own message. */
function says(words: string): (error: unknown) => boolean {
  return (error) => error instanceof Error && error.message.includes(words);
}

export const BUSY = "database is locked";
const isBusy = says(BUSY);
const isFull = says("database or disk is full");
export const isDamaged = says("database disk image is malformed");

export const damagedFile = (cause: unknown): SetUpError =>
  new SetUpError(
    "the file is damaged and Parlour will not write to it",
    "stop Parlour and restore a backup",
    { cause },
  );

/** Retries while another process holds the file's lock. SQLite's own busy timeout would block the event loop. */
export async function whenFree<T>(deadlineMs: number, work: () => Promise<T>): Promise<T> {
  const end = performance.now() + deadlineMs;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isBusy(error) || performance.now() > end) throw error;
    }
    await sleep(1);
  }
}

/** SQLITE_IOERR_WRITE, which a disk quota causes. It has the same message as a failed sync, so the number is checked. */
const WRITE_FAILED = 778;

/** Whether the disk refused a commit's pages, in which case the commit was certainly not saved. */
export function isUnwritten(error: unknown): boolean {
  return (
    isFull(error) || ["rawCode", "errcode"].some((name) => Reflect.get(Object(error), name) === WRITE_FAILED)
  );
}

import { pathToFileURL } from "node:url";
import { IN_MEMORY } from "../address.js";
import { SetUpError } from "../remedies.js";

/** Never a boolean, which makes libsql abort the process. */
export type Binding = string | number | null;

export interface Statement {
  run(...values: Binding[]): unknown;
  get(...values: Binding[]): unknown;
}

/** What node:sqlite and libsql have in common. */
export interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
  close(): unknown;
}

interface NodeSqlite {
  readonly DatabaseSync: new (path: string, options: { defensive: boolean }) => Database;
}

function isNodeSqlite(module: object | undefined): module is NodeSqlite {
  return module !== undefined && "DatabaseSync" in module;
}

/** Node 22 warns that the module is experimental as it loads, and has no switch for that once it is running. */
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
 * libsql's own file layer, which is there for encryption, takes a failed read for a good one. A checkpoint then
 * writes whatever was in its buffer over the page. This asks for SQLite's plain layer instead.
 */
function withPlainFileAccess(path: string): string {
  return `${pathToFileURL(path).href}?vfs=${process.platform === "win32" ? "win32" : "unix"}`;
}

export async function openDatabase(path: string): Promise<Database> {
  const builtIn = loadQuietly();
  // The defensive mode would forbid replacing a damaged index.
  if (isNodeSqlite(builtIn)) return new builtIn.DatabaseSync(path, { defensive: false });
  const libsql = await import("libsql").catch((cause: unknown) => {
    throw new SetUpError("this Node needs the optional package libsql", "install that or Node 22.13", {
      cause,
    });
  });
  return new libsql.default(path === IN_MEMORY ? path : withPlainFileAccess(path));
}

/** The two drivers number their errors differently, but both pass on SQLite's own words. */
function says(words: string): (error: unknown) => boolean {
  return (error) => error instanceof Error && error.message.includes(words);
}

export const BUSY = "database is locked";
export const isBusy = says(BUSY);
export const isTaken = says("UNIQUE constraint failed");
const isFull = says("database or disk is full");
export const isDamaged = says("database disk image is malformed");

/** SQLITE_IOERR_WRITE, as under a quota. Its words are those of a failed sync, so only the number tells them apart. */
const WRITE_FAILED = 778;

/** Whether the disk refused a commit's pages, so that it cannot be there. */
export function isUnwritten(error: unknown): boolean {
  return (
    isFull(error) || ["rawCode", "errcode"].some((name) => Reflect.get(Object(error), name) === WRITE_FAILED)
  );
}

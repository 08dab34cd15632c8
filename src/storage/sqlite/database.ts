import { mkdirSync } from "node:fs";
import { dirname } from "node:path";

export interface Statement {
  run(...values: string[]): unknown;
  get(...values: string[]): unknown;
  all(...values: string[]): unknown[];
}

/** What node:sqlite and libsql have in common. Only strings are bound, as a boolean makes libsql abort the process. */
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

export async function openDatabase(path: string): Promise<Database> {
  mkdirSync(dirname(path), { recursive: true });
  const builtIn = loadQuietly();
  if (isNodeSqlite(builtIn)) return new builtIn.DatabaseSync(path);
  const libsql = await import("libsql").catch((cause: unknown) => {
    throw new Error("this Node needs the optional package libsql, so install that or Node 22.13", { cause });
  });
  return new libsql.default(path);
}

/** The two drivers number their errors differently, but both pass on SQLite's own words. */
function says(words: string): (error: unknown) => boolean {
  return (error) => error instanceof Error && error.message.includes(words);
}

export const isBusy = says("database is locked");
export const isFull = says("database or disk is full");

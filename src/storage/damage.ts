import { existsSync } from "node:fs";
import type { Address } from "./address.js";
import { reason } from "./failure.js";
import { partsOf } from "./keys.js";
import { connect } from "./open.js";
import { isDamaged, openDatabase } from "./sqlite/database.js";
import { passesIntegrityCheck } from "./sqlite/file.js";
import { Statements } from "./sqlite/statements.js";

const DEADLINE_MS = 30_000;

/** The keys of the rows that cannot be read. */
export interface DamagedRows {
  readonly corrupt: readonly string[];
  /** Corrupt rows that Parlour has already found and moved to another key. */
  readonly setAside: readonly string[];
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

async function hasDamagedPages(path: string): Promise<boolean> {
  if (!existsSync(path)) return false;
  const sql = new Statements(await openDatabase(path));
  try {
    sql.exec(`PRAGMA busy_timeout = ${DEADLINE_MS}`);
    return !passesIntegrityCheck(sql);
  } catch (error) {
    if (isDamaged(error)) return true;
    throw error;
  } finally {
    sql.close();
  }
}

/** Reads the whole store and changes nothing. Throws one sentence if part of it cannot be read at all. */
export async function findDamage(address: Address): Promise<DamagedRows> {
  if (address.kind === "sqlite" && (await hasDamagedPages(address.path))) {
    throw new Error(
      `${address.name} is damaged, so restore a backup, or try parlour copy to a new file, which may work if only an index is damaged.`,
    );
  }
  // Redis may list a row twice.
  const [corrupt, setAside] = [new Set<string>(), new Set<string>()];
  const driver = await connect(address, "read", DEADLINE_MS);
  try {
    for await (const [key, { value }] of driver?.scan() ?? []) {
      if (partsOf(key)[0] === "unreadable") setAside.add(key);
      else if (!isJson(value)) corrupt.add(key);
    }
  } catch (cause) {
    throw new Error(
      `Cannot read all of ${address.name} (${reason(cause)}): if that lasts, restore a backup.`,
      { cause },
    );
  } finally {
    await driver?.close();
  }
  return { corrupt: [...corrupt], setAside: [...setAside] };
}

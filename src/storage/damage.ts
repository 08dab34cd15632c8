import type { Address } from "./address.js";
import { reason } from "./failure.js";
import { partsOf } from "./keys.js";
import { backendOf } from "./open.js";
import { hasDamagedPages } from "./sqlite/backend.js";

const DEADLINE_MS = 30_000;

/** The keys of the rows that cannot be read. */
export interface DamagedRows {
  readonly corrupt: readonly string[];
  /** Corrupt rows that Parlour has already met and moved out of the way. */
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

/** Reads the whole store and changes nothing. Throws one sentence if part of it cannot be read at all. */
export async function findDamage(address: Address): Promise<DamagedRows> {
  if (address.kind === "sqlite" && (await hasDamagedPages(address.path, DEADLINE_MS))) {
    throw new Error(
      `${address.name} is damaged, so try parlour copy to a new file, which works if only an index is damaged, or restore a backup.`,
    );
  }
  // Redis may list a row twice.
  const [corrupt, setAside] = [new Set<string>(), new Set<string>()];
  try {
    for await (const page of (await backendOf(address, DEADLINE_MS)).pages()) {
      for (const [key, { value }] of page) {
        if (partsOf(key)[0] === "unreadable") setAside.add(key);
        else if (!isJson(value)) corrupt.add(key);
      }
    }
  } catch (cause) {
    throw new Error(
      `Cannot read all of ${address.name} (${reason(cause)}): if that lasts, restore a backup.`,
      { cause },
    );
  }
  return { corrupt: [...corrupt], setAside: [...setAside] };
}

import { reason } from "../failure.js";
import { SetUpError } from "../remedies.js";
import { type Connection, DURABLE } from "./connection.js";

/** A `volatile-` policy evicts only keys that expire, and none of Parlour's do. */
const KEEPS_OUR_KEYS = /^(noeviction|volatile-)/;

/** Providers often forbid CONFIG, so this uses INFO. If INFO is forbidden too, it returns no fields. */
async function readInfo(connection: Connection): Promise<string> {
  try {
    return await connection.ask((client) => client.info());
  } catch (error) {
    if (/NOPERM|unknown command/.test(reason(error))) return "";
    throw error;
  }
}

/** Throws if the server would lose games in a crash or when its memory is full, or does not say whether it would. */
export async function requireDurable(connection: Connection): Promise<void> {
  const info = await readInfo(connection);
  const appendOnly = /^aof_enabled:(\d)/m.exec(info)?.[1];
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1];
  const problems: string[] = [];
  if (appendOnly === "0") problems.push("it has no append-only file and would lose games in a crash");
  if (policy && !KEEPS_OUR_KEYS.test(policy)) problems.push(`its policy ${policy} may evict live games`);
  if (!appendOnly || !policy) problems.push("its INFO does not show whether it keeps every key");
  if (problems.length === 0) return;
  throw new SetUpError(
    problems.join(", and "),
    `give the server appendonly yes and maxmemory-policy noeviction, or end the URL with ?${DURABLE} if its host keeps every write in another way`,
  );
}

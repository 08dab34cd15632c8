import { STORE_KINDS, type StoreKind } from "../../test/support/servers.js";

export function whole(option: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${option} must be a whole number above 0.`);
  return Number(text);
}

export function storeKind(text: string): StoreKind {
  const kind = STORE_KINDS.find((each) => each === text);
  if (!kind) throw new Error(`--store must be one of ${STORE_KINDS.join(", ")}.`);
  return kind;
}

/** Runs a script to its exit code. Exiting also ends any bot or server that a failure left running. */
export async function runScript(script: () => Promise<number>): Promise<never> {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  const code = await script().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    return 1;
  });
  process.exit(code);
}

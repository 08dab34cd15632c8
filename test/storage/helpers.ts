import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { checkStore, openStore } from "../../src/storage/open.js";
import { type Due, type Store, StoreError } from "../../src/storage/store.js";
import { type StoreKind, startStoreServer } from "../support/servers.js";

export function put(store: Store, key: string, value: string, due?: Due) {
  return store.transact(async (transaction) => transaction.set(key, value, due));
}

export function increment(store: Store, key: string) {
  return store.transact(async (transaction) => {
    const count = Number((await transaction.get(key)) ?? 0) + 1;
    transaction.set(key, String(count));
    return count;
  });
}

export function range(length: number) {
  return Array.from({ length }, (_, index) => index);
}

/** Writes `count` rows named row:0, row:1 and so on. */
export function fill(store: Store, count: number) {
  return store.transact(async (transaction) => {
    for (const index of range(count)) transaction.set(`row:${index}`, `value ${index}`);
  });
}

export async function rowsOf(store: Store) {
  const rows: Record<string, string> = {};
  for await (const [key, value] of store.scan()) rows[key] = value;
  return rows;
}

/** Expects a `StoreError`, and gives it. */
export async function failureOf(work: Promise<unknown>) {
  const error = await work.then(
    () => "no failure",
    (thrown: unknown) => thrown,
  );
  expect(error).toBeInstanceOf(StoreError);
  return error as StoreError;
}

export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Expects a check and a start to fail with the same one sentence, which has a next step and no password. */
export async function refusalOf(url: string) {
  const checked = await failureOf(checkStore(url));
  const { message } = await failureOf(openStore(url));
  expect(checked.message).toBe(message);
  expect(message).toMatch(/^Cannot open (?!.*(hunter2|\. )).+: .+, so .+\.$/);
  return message;
}

export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The URL of an empty store on a server that lasts as long as the test. */
export async function ownServer(kind: StoreKind, options = {}) {
  const server = await startStoreServer(kind, { syncs: false, ...options });
  onTestFinished(() => server.stop());
  return server.freshUrl();
}

/** Runs code with the built `checkStore` and `openStore` in another process, and gives what it returns. */
export async function inChild(code: string, { env = {}, shell = "" } = {}) {
  const script = `
    import { checkStore, openStore } from "${new URL("../../dist/storage/open.js", import.meta.url)}";
    const said = (work) => work.catch(({ message }) => message);
    console.log(JSON.stringify(await (async () => { ${code} })()));
    process.exit();`;
  const args = ["-c", `${shell}\nexec "$@"`, "sh", process.execPath, "--input-type=module", "-e", script];
  const child = spawn("sh", args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  const [output] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  return JSON.parse(output.join(""));
}

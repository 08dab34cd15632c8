import { hash, randomUUID } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { type Address, IN_MEMORY } from "./address.js";
import type { Backend, Page } from "./driver.js";
import { keys } from "./keys.js";
import { describeHolder, findRunning, hasExited, type Lease, leasesIn } from "./leases.js";
import { backendOf } from "./open.js";
import { OptimisticStore } from "./optimistic.js";
import { withRemedy } from "./remedies.js";
import type { Store, Transaction } from "./store.js";

/** Nobody is waiting on a move, and a page may be large and the server far away. */
const DEADLINE_MS = 30_000;

export type Stage = "watching" | "reading" | "clearing" | "copying" | "verifying" | "rereading";
/** Hears of every page. The total is unknown while reading and clearing. */
export type Progress = (stage: Stage, rows: number, total?: number) => void;

export interface Contents {
  readonly rows: number;
  /** How many of them are in the due index. */
  readonly due: number;
  /** The sum of a hash of each row with its entry, since each store lists them in an order of its own. */
  readonly checksum: bigint;
}

/** Its message is whole, and says what to do next. */
class CopyError extends Error {}

function failing(verb: string, address: Address): (cause: unknown) => never {
  return (cause) => {
    if (cause instanceof CopyError) throw cause;
    throw new CopyError(`Cannot ${verb} ${address.name}: ${withRemedy(address, cause)}.`, { cause });
  };
}

/** One end of a copy. */
interface End {
  readonly address: Address;
  readonly backend: Backend;
}

async function* pagesOf({ address, backend }: End, report: (rows: number) => void): AsyncIterable<Page> {
  let rows = 0;
  try {
    for await (const page of backend.pages()) {
      yield page;
      rows += page.length;
      report(rows);
      // SQLite never waits, and a signal would go unheard.
      await nextTurn();
    }
  } catch (cause) {
    failing("read", address)(cause);
  }
}

/** All but the mark of a copy under way. `inspect` sees every row, and may throw. */
async function contentsOf(
  pages: AsyncIterable<Page>,
  inspect?: (key: string, value: string) => void,
): Promise<Contents> {
  const contents = { rows: 0, due: 0, checksum: 0n };
  for await (const page of pages) {
    for (const [key, { value, due }] of page) {
      inspect?.(key, value);
      if (key === keys.copying()) continue;
      contents.rows++;
      if (due) contents.due++;
      contents.checksum += BigInt(`0x${hash("sha256", JSON.stringify([key, value, due?.queue, due?.at]))}`);
    }
  }
  return contents;
}

function canonicalName(address: Address): string {
  if (address.kind !== "sqlite") return address.name;
  return existsSync(address.path) ? realpathSync(address.path) : address.path;
}

function checkAddresses(from: Address, to: Address): void {
  if (from.kind === "sqlite" && !existsSync(from.path)) {
    throw new CopyError(`Cannot find ${from.name} from ${process.cwd()}, so correct its path.`);
  }
  if (to.kind === "sqlite" && to.path === IN_MEMORY) {
    throw new CopyError("A store in memory would keep nothing, so copy to a file or a server.");
  }
  if (canonicalName(from) === canonicalName(to)) {
    throw new CopyError(`FROM and TO are both ${from.name}, so give another store as TO.`);
  }
}

/** An idle bot changes nothing but its lease, and the moves that it saved after the copy would be lost. */
async function requireUnused(source: End, progress: Progress): Promise<void> {
  const { address } = source;
  async function readLeases(): Promise<readonly Lease[]> {
    for await (const page of pagesOf(source, () => {}))
      for (const [key, { value }] of page) if (key === keys.leases()) return leasesIn(value)?.leases ?? [];
    return [];
  }
  const leases = (await readLeases()).filter((lease) => !hasExited(lease));
  if (leases.length > 0) progress("watching", 0);
  const running = await findRunning(leases, (wait) => sleep(wait).then(readLeases));
  if (running) {
    throw new CopyError(
      `Cannot copy from ${address.name}: Parlour is running on it (${describeHolder(running)}), so stop that first.`,
    );
  }
}

/** Reads all of the source, so that what would stop the copy is found before anything is written. */
async function readSource(source: End, to: Address, progress: Progress): Promise<Contents> {
  const refuse = (why: string): never => {
    throw new CopyError(`Cannot copy from ${source.address.name}: ${why}.`);
  };
  const pages = pagesOf(source, (rows) => progress("reading", rows));
  const contents = await contentsOf(pages, (key, value) => {
    if (key === keys.copying()) refuse("it is itself an unfinished copy, so copy from the original");
    if (to.kind === "postgres" && value.includes("\0")) {
      refuse(
        `its row ${key} is damaged by a zero byte, which PostgreSQL cannot hold, so mend or delete that row`,
      );
    }
  });
  return contents.rows > 0
    ? contents
    : refuse("it holds nothing of Parlour's, so check that FROM comes before TO");
}

/** Resolves to whether the target holds an unfinished copy. Otherwise it must hold nothing. */
async function checkTarget(target: End): Promise<boolean> {
  const { address, backend } = target;
  if ((await backend.check().catch(failing("write to", address))) === "unfinished copy") return true;
  for await (const page of pagesOf(target, () => {})) {
    if (page.length === 0) continue;
    throw new CopyError(
      `Cannot copy to ${address.name}: it is not empty, so give a file or database that Parlour has never run on.`,
    );
  }
  return false;
}

type Write = (body: (transaction: Transaction) => void) => Promise<void>;

/** Marks the target as unfinished, and gives a way to write that works only until another copy takes it over. */
async function claim(store: Store, { name }: Address, isMarked: boolean): Promise<Write> {
  const mark = randomUUID();
  const taken = (): CopyError =>
    new CopyError(`Another copy has written to ${name}, so leave it to that one.`);
  await store.transact(async (transaction) => {
    if (((await transaction.get(keys.copying())) !== undefined) !== isMarked) throw taken();
    transaction.set(keys.copying(), mark);
  });
  return (body) =>
    store.transact(async (transaction) => {
      if ((await transaction.get(keys.copying())) !== mark) throw taken();
      body(transaction);
    });
}

async function clear(target: End, write: Write, progress: Progress): Promise<void> {
  for await (const page of pagesOf(target, (rows) => progress("clearing", rows))) {
    await write((transaction) => {
      for (const [key] of page) if (key !== keys.copying()) transaction.delete(key);
    });
  }
}

async function copyAndVerify(
  source: End,
  target: End,
  expected: Contents,
  write: Write,
  progress: Progress,
): Promise<void> {
  const pages = (end: End, stage: Stage): AsyncIterable<Page> =>
    pagesOf(end, (rows) => progress(stage, Math.min(rows, expected.rows), expected.rows));
  for await (const page of pages(source, "copying")) {
    await write((transaction) => {
      for (const [key, { value, due }] of page) transaction.set(key, value, due);
    });
  }
  const copied = await contentsOf(pages(target, "verifying"));
  if ((await contentsOf(pages(source, "rereading"))).checksum !== expected.checksum) {
    throw new CopyError(
      `Something changed ${source.address.name} during the copy, so stop every Parlour process that uses it.`,
    );
  }
  if (copied.checksum !== expected.checksum) {
    throw new CopyError(
      `The ${copied.rows} rows in ${target.address.name} differ from the ${expected.rows} that were read, so stop whatever else uses either store.`,
    );
  }
}

/**
 * Copies every row and its entry in the due index, a page at a time, and only reads the source. It may be cut short
 * at any moment: until the copy is verified, the target holds a mark that keeps Parlour off it and lets a new copy in.
 */
export async function copyStore(from: Address, to: Address, progress: Progress): Promise<Contents> {
  checkAddresses(from, to);
  const source = { address: from, backend: await backendOf(from, DEADLINE_MS) };
  const target = { address: to, backend: await backendOf(to, DEADLINE_MS) };
  await requireUnused(source, progress);
  const expected = await readSource(source, to, progress);
  const isMarked = await checkTarget(target);
  const cannotWrite = failing("write to", to);
  const store = new OptimisticStore(await target.backend.open().catch(cannotWrite), DEADLINE_MS);
  try {
    const write = await claim(store, to, isMarked);
    if (isMarked) await clear(target, write, progress);
    progress("copying", 0, expected.rows);
    await copyAndVerify(source, target, expected, write, progress);
    await write((transaction) => transaction.delete(keys.copying()));
    return expected;
  } catch (cause) {
    return cannotWrite(cause);
  } finally {
    await store.close();
  }
}

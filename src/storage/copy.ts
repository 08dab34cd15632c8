import { hash, randomUUID } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { type Address, IN_MEMORY } from "./address.js";
import { type Driver, PAGE_ROWS, type Row } from "./driver.js";
import { keys } from "./keys.js";
import { describeHolder, findRunning, hasExited, type Lease, leasesIn } from "./leases.js";
import { connect } from "./open.js";
import { OptimisticStore } from "./optimistic.js";
import { withRemedy } from "./remedies.js";
import type { Store, Transaction } from "./store.js";

/** The time limit of each call to a store. It is long because a page of rows may be large and no player is waiting. */
const DEADLINE_MS = 30_000;

export type Stage = "watching" | "reading" | "clearing" | "copying" | "verifying" | "rereading";
/** Reports a copy's progress after each page of rows. The total is unknown in the "reading" and "clearing" stages. */
export type Progress = (stage: Stage, rows: number, total?: number) => void;

export interface Contents {
  readonly rows: number;
  /** How many of the rows are scheduled for processing at some time, such as a game with a deadline. */
  readonly due: number;
  /** The sum of the hashes of all rows with their due times. It is a sum because stores list rows in different orders. */
  readonly checksum: bigint;
}

/** An error whose message is a whole sentence that says what to do next. */
class CopyError extends Error {}

function failing(verb: string, address: Address): (cause: unknown) => never {
  return (cause) => {
    if (cause instanceof CopyError) throw cause;
    throw new CopyError(`Cannot ${verb} ${address.name}: ${withRemedy(address, cause)}.`, { cause });
  };
}

/** The source or the target of a copy. */
interface End {
  readonly address: Address;
  readonly driver: Driver;
}

type Page = (readonly [key: string, row: Row])[];

async function* pagesOf({ address, driver }: End, report: (rows: number) => void): AsyncIterable<Page> {
  const page: Page = [];
  let rows = 0;
  try {
    for await (const entry of driver.scan()) {
      page.push(entry);
      if (++rows % PAGE_ROWS > 0) continue;
      yield page.splice(0);
      report(rows);
      // SQLite never yields to the event loop, so Ctrl+C would not be noticed without this.
      await nextTurn();
    }
    if (page.length > 0) yield page;
    report(rows);
  } catch (cause) {
    failing("read", address)(cause);
  }
}

async function readRow({ address, driver }: End, key: string): Promise<string | undefined> {
  return (await driver.read([key]).catch(failing("read", address)))[0];
}

/**
 * Counts and hashes every row except the one that marks a copy as unfinished. `inspect` sees every row, and may throw.
 */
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

/** Refuses a source that a bot is running on, even an idle bot, because its later moves would not be in the copy. */
async function requireUnused(source: End, progress: Progress): Promise<void> {
  const { address } = source;
  const readLeases = async (): Promise<readonly Lease[]> =>
    leasesIn(await readRow(source, keys.leases()))?.leases ?? [];
  const leases = (await readLeases()).filter((lease) => !hasExited(lease));
  if (leases.length > 0) progress("watching", 0);
  const running = await findRunning(leases, (wait) => sleep(wait).then(readLeases));
  if (running) {
    throw new CopyError(
      `Cannot copy from ${address.name}: Parlour is running on it (${describeHolder(running)}), so stop that first.`,
    );
  }
}

/** Reads the whole source first, so that any reason to refuse it is found before anything is written. */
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
  if (contents.rows === 0) throw emptySource(source.address);
  return contents;
}

const emptySource = ({ name }: Address): CopyError =>
  new CopyError(
    `Cannot copy from ${name}: it holds nothing of Parlour's, so check that FROM comes before TO.`,
  );

/** Resolves to true if the target store holds an unfinished copy, and to false if it is empty. Otherwise it throws. */
async function checkTarget(target: End): Promise<boolean> {
  const { address, driver } = target;
  await driver.probe();
  if ((await readRow(target, keys.copying())) !== undefined) return true;
  for await (const _ of pagesOf(target, () => {})) {
    throw new CopyError(
      `Cannot copy to ${address.name}: it is not empty, so give a file or database that Parlour has never run on.`,
    );
  }
  return false;
}

type Write = (body: (transaction: Transaction) => void) => Promise<void>;

/** Marks the target as unfinished, and returns a write function that fails once another copy takes the target over. */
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

async function writeTarget(source: End, to: Address, expected: Contents, progress: Progress): Promise<void> {
  const target = { address: to, driver: await connect(to, "write", DEADLINE_MS) };
  const store = new OptimisticStore(target.driver, DEADLINE_MS);
  try {
    const isMarked = await checkTarget(target);
    const write = await claim(store, to, isMarked);
    if (isMarked) await clear(target, write, progress);
    progress("copying", 0, expected.rows);
    await copyAndVerify(source, target, expected, write, progress);
    await write((transaction) => transaction.delete(keys.copying()));
  } finally {
    await store.close();
  }
}

/**
 * Copies every row with its due time, a page at a time, and never writes to the source. It is safe to interrupt: until
 * the copy is verified, the target holds a mark that stops Parlour from starting on it and allows a new copy.
 */
export async function copyStore(from: Address, to: Address, progress: Progress): Promise<Contents> {
  checkAddresses(from, to);
  const driver = await connect(from, "read", DEADLINE_MS).catch(failing("read", from));
  if (driver === undefined) throw emptySource(from);
  const source = { address: from, driver };
  try {
    await requireUnused(source, progress);
    const expected = await readSource(source, to, progress);
    await writeTarget(source, to, expected, progress).catch(failing("write to", to));
    return expected;
  } finally {
    await driver.close();
  }
}

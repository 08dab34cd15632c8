// A second process for the storage tests: `contender.ts URL TASK`. It reports a line at a time on stdout.
import { once } from "node:events";
import { writeSync } from "node:fs";
import { openStore } from "../../src/storage/open.js";
import { type Store, StoreError, type Transaction } from "../../src/storage/store.js";

const [url = "", task = ""] = process.argv.slice(2);
const say = (line: unknown) => writeSync(1, `${line}\n`);
const told = () => once(process.stdin, "data");

/** Like a game's end: two rows set, one made and one deleted, all of which must agree. */
async function record(transaction: Transaction, channel: string) {
  const games = Number((await transaction.get(channel)) ?? 0) + 1;
  const total = Number((await transaction.get("server")) ?? 0) + 1;
  transaction.set(channel, String(games));
  transaction.delete(`latest:${total - 1}`);
  transaction.set(`latest:${total}`, "");
  transaction.set("server", String(total));
  return total;
}

async function play(store: Store, rounds: number) {
  say("ready");
  await told();
  const channels = ["channel:0", "channel:1", "channel:2"].map(async (channel) => {
    for (let round = 0; round < rounds; round++) {
      say(await store.transact((transaction) => record(transaction, channel)));
    }
  });
  await Promise.all(channels);
}

async function hold(store: Store) {
  const saving = store.transact(async (transaction) => {
    const found = await transaction.get("a");
    transaction.set("a", `${found} and holder`);
    if (found !== undefined) return;
    say("holding");
    await told();
  });
  say(
    await saving.then(
      () => "saved",
      (error) => (error instanceof StoreError ? error.outcome : error),
    ),
  );
}

const store = await openStore(url, { deadlineMs: 30_000 });
await (task === "hold" ? hold(store) : play(store, Number(task)));
await store.close();
process.stdin.destroy();

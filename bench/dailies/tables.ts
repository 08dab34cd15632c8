import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { games } from "../../src/commands/index.js";
import { withdrawScores } from "../../src/community/tables/keep.js";
import { createHost } from "../../src/host/host.js";
import { systemClock } from "../../src/host/time/clock.js";
import { dayOf } from "../../src/kit/time.js";
import { openStore } from "../../src/storage/open.js";
import type { Store } from "../../src/storage/store.js";
import { markdown } from "../../test/support/english.js";
import { playDaily } from "../../test/support/playing.js";
import { playerId, printRow, quantile, recordResult, writeEach } from "./results.js";

const PLACE = { server: "1100000000000000000", channel: "1200000000000000000" };
const WARM_UP = 20;
const STEPS = ["Record a daily", "Show today", "Show week"];
const NO_COST = { milliseconds: 0, reads: 0, bytesRead: 0, writes: 0, bytesWritten: 0 };

type Cost = typeof NO_COST;

/** A store that adds what passes through it to `cost`. A transaction fetches or writes each row once. */
function metered(store: Store, cost: Cost): Store {
  function noteRead(row: string | undefined): string | undefined {
    cost.reads++;
    cost.bytesRead += Buffer.byteLength(row ?? "");
    return row;
  }
  return {
    read: (key) => store.read(key).then(noteRead),
    transact: (body) =>
      store.transact(async (transaction) => {
        const [known, written] = [new Set<string>(), new Map<string, string>()];
        const result = await body({
          get(key) {
            const row =
              known.has(key) || written.has(key) ? transaction.get(key) : transaction.get(key).then(noteRead);
            known.add(key);
            return row;
          },
          set(key, value, due) {
            written.set(key, value);
            transaction.set(key, value, due);
          },
          delete(key) {
            written.set(key, "");
            transaction.delete(key);
          },
        });
        cost.writes += written.size;
        cost.bytesWritten += Buffer.byteLength([...written.values()].join(""));
        return result;
      }),
    due: (queue, until, limit) => store.due(queue, until, limit),
    scan: () => store.scan(),
    scrub: () => store.scrub(),
    healthy: () => store.healthy(),
    close: () => store.close(),
  };
}

interface Server {
  readonly players: number;
  /** A newcomer solves the daily and looks at both tables, and is then taken off them. It gives each step's cost. */
  sample(): Promise<Cost[]>;
  close(): Promise<void>;
}

async function openServer(url: string, players: number): Promise<Server> {
  const [store, now, cost] = [await openStore(url), Date.now(), { ...NO_COST }];
  await writeEach(store, Array.from({ length: players }), (rows, _, index) =>
    recordResult(rows, PLACE.server, dayOf(now), index),
  );
  const host = createHost({
    games,
    store: metered(store, cost),
    log: pino({ level: "warn" }),
    // The date must not turn over in mid-run.
    clock: { ...systemClock, now: () => now },
    frontEnd: { kind: "discord", serves: () => true, reachableSince: () => 0, announce: async () => true },
  });
  async function type(player: string, line: string): Promise<{ says: string; cost: Cost }> {
    const room = { kind: "channel", self: "1", bots: [] } as const;
    const rights = { manager: false, admin: false, mayPost: true };
    Object.assign(cost, NO_COST);
    const began = performance.now();
    const { text } = await host.handle({ ...PLACE, ...rights, id: randomUUID(), player, line, room });
    await host.counted();
    const milliseconds = performance.now() - began;
    return { says: markdown(text), cost: { ...cost, milliseconds } };
  }
  let newcomers = 0;
  return {
    players,
    async sample(): Promise<Cost[]> {
      const player = playerId(players + newcomers++);
      const lastMove = await playDaily({ type }, player);
      const [today, week] = [await type(player, "parlour today"), await type(player, "parlour week")];
      if (
        !week.says.includes(` of ${(players + 1).toLocaleString("en")}`) &&
        !week.says.includes(` of ${players + 1}`)
      )
        throw new Error(`The week's table does not hold everyone:\n${week.says}`);
      await writeEach(store, [player], (rows) => withdrawScores(rows, PLACE.server, player));
      return [lastMove.cost, today.cost, week.cost];
    },
    close: () => host.stop().then(() => store.close()),
  };
}

/** Prints what a daily and its tables cost in servers of those sizes, each on a store of its own. */
export async function compareServers(
  freshUrl: () => Promise<string>,
  sizes: readonly number[],
  samples: number,
): Promise<void> {
  const taken = new Map<Server, Cost[][]>();
  for (const players of sizes) {
    console.log(`Recording ${players} results…`);
    taken.set(await openServer(await freshUrl(), players), []);
  }
  for (let round = 0; round < WARM_UP + samples; round++)
    for (const [server, costs] of taken) costs.push(await server.sample());

  printRow(`Medians of ${samples}`, [
    "Players",
    "ms",
    "Rows read",
    "Bytes read",
    "Rows written",
    "Bytes written",
  ]);
  for (const [step, name] of STEPS.entries()) {
    for (const [{ players }, costs] of taken) {
      const median = (figure: keyof Cost): number =>
        quantile(
          costs.slice(WARM_UP).map((each) => each[step]?.[figure] ?? 0),
          0.5,
        );
      const counts = (["reads", "bytesRead", "writes", "bytesWritten"] as const).map(median);
      printRow(name, [players, median("milliseconds").toFixed(2), ...counts]);
    }
  }
  for (const server of taken.keys()) await server.close();
}

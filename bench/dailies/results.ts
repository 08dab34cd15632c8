import { finishDaily } from "../../src/community/finish-daily.js";
import { joinServer } from "../../src/community/membership.js";
import { countPending, removePending } from "../../src/community/pending.js";
import { Rows } from "../../src/storage/rows.js";
import type { Store } from "../../src/storage/store.js";

const GAMES = ["pinch", "connect4", "climb"];
/** Few enough that a server store answers within its deadline. */
const ITEMS_A_COMMIT = 25;

/** As long as a real id. */
export const playerId = (index: number): string => `${10n ** 18n + BigInt(index)}`;

/** Does the work for each item in turn, many to a commit. */
export async function writeEach<T>(
  store: Store,
  items: readonly T[],
  work: (rows: Rows, item: T, index: number) => Promise<void>,
): Promise<void> {
  for (let from = 0; from < items.length; from += ITEMS_A_COMMIT) {
    await store.transact(async (transaction) => {
      const rows = new Rows(transaction, store, { now: Date.now(), wall: Date.now(), outages: [] });
      for (const [offset, item] of items.slice(from, from + ITEMS_A_COMMIT).entries())
        await work(rows, item, from + offset);
    });
  }
}

/** Records one daily as its last move and then the background would. The game and the score vary with the player's number. */
export async function recordResult(rows: Rows, server: string, day: number, index: number): Promise<void> {
  const [player, game] = [playerId(index), GAMES[index % GAMES.length] ?? ""];
  const score = { solved: index % 11 !== 10, hinted: index % 5 === 4, overPar: index % 13 };
  const results = [{ player, outcome: score.solved ? "won" : "lost" } as const];
  await joinServer(rows, server, player);
  await finishDaily(rows, { name: game }, { player, game, day, server, score, results });
  await countPending(rows, server, [player]);
  await removePending(rows, player, () => true);
}

/** The value that so large a share of them do not pass. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;

export function printRow(name: string, cells: readonly (string | number)[]): void {
  console.log(name.padEnd(28) + cells.map((cell) => `${cell}`.padStart(15)).join(""));
}

import { expect } from "vitest";

// Tests find a row by what it holds, so that only this file has to change when the rows are rearranged.

/** Text that only one kind of row holds. */
export const HOLDS = {
  game: /"revision":\d+,.*"state":/,
  playersGames: /"sessions":\[/,
  records: /"tallies":/,
  leaderboard: /"won":\d+\}\],"counts":/,
  dailyScores: /"scores":\[/,
  finishedGames: /"ids":.*"until":/,
};

/** Whether a key is one that any running bot writes, even if nobody plays. */
export const isBookkeeping = (key) => key === "leases" || key === "format";

/** The rows, apart from bookkeeping, that hold every given text or pattern in their key or their value. */
export async function rowsIn(store, ...wanted) {
  const found = [];
  for await (const [key, row] of store.scan()) {
    const text = `${key} ${row}`;
    const holds = (each) => (each instanceof RegExp ? each.test(text) : text.includes(each));
    if (!isBookkeeping(key) && wanted.every(holds)) found.push({ key, row });
  }
  return found;
}

/** The only such row. The test fails if there is none, or if there are several. */
export async function rowWith(store, ...wanted) {
  const found = await rowsIn(store, ...wanted);
  expect(found, `the rows that hold ${wanted.join(" and ")}`).toHaveLength(1);
  return found[0];
}

/** Replaces the only such row with text that is not JSON. */
export async function corrupt(store, ...wanted) {
  const { key } = await rowWith(store, ...wanted);
  await store.transact(async (transaction) => transaction.set(key, "{"));
}

/** Every saved game, parsed. */
export const savedGames = async (store) =>
  (await rowsIn(store, HOLDS.game)).map(({ row }) => JSON.parse(row));

/** The values of the rows that were set aside as unreadable. */
export const setAside = async (store) => (await rowsIn(store, /^unreadable:/)).map(({ row }) => row);

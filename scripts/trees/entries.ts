import { renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Entry, writeEntry } from "../../src/games/climb/puzzle/bank.js";
import { readSketch, worldOf } from "../../src/games/climb/puzzle/sketch.js";
import { shortestWins } from "../../src/games/climb/puzzle/solver.js";
import { tricksOf } from "../../src/games/climb/puzzle/tricks.js";

const FILE = fileURLToPath(new URL("../../src/games/climb/puzzle/bank.json", import.meta.url));

/** Solves a sketch to find its par and its tricks. */
export function classify({ size, lead, sketch }: Pick<Entry, "size" | "lead" | "sketch">): Entry {
  const world = worldOf(readSketch(sketch));
  const wins = shortestWins(world);
  return { size, lead, par: wins[0]?.length ?? 0, tricks: tricksOf(world, wins), sketch };
}

export function saveBank(seeded: readonly Entry[], dailies: readonly Entry[]): void {
  const bank = { seeded: seeded.map(writeEntry), dailies: dailies.map(writeEntry) };
  writeFileSync(`${FILE}.new`, `${JSON.stringify(bank, undefined, 2)}\n`);
  renameSync(`${FILE}.new`, FILE);
}

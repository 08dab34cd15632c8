// npm run trees:dailies
// Checks and classifies the whole bank again, and chooses which puzzles are the dailies. Run it after a change to the
// rules, the faults or the tricks. It changes the daily of every date, so puzzles from the last two years may return.

import { DAILIES, type Entry, SEEDED } from "../../src/games/climb/puzzle/bank.js";
import { readSketch } from "../../src/games/climb/puzzle/sketch.js";
import { seeded } from "../../src/kit/random.js";
import { classify, saveBank } from "./entries.js";
import { isFit } from "./sift.js";

/** Enough for any two years. */
const WEEKS = 105;
/** The pars that each weekday may have, from Monday. */
const WEEK = [[4], [4, 5], [5], [5, 6], [6], [6, 7], [7, 8, 9]];
const DAYS = WEEKS * WEEK.length;
/** How many puzzles of each size, main trick and par are kept for seeds before any goes to the dailies. */
const KEPT = 8;

const random = seeded("dailies");
const entries = [...SEEDED, ...DAILIES]
  .filter((entry) => isFit(readSketch(entry.sketch), entry))
  .map(classify);

/** Seeds keep the puzzles that need the fewest other tricks, because those differ most from the rest. */
function sparePuzzles(): Set<Entry> {
  const counts = new Map<string, number>();
  const spare = new Set<Entry>();
  for (const entry of random.shuffle(entries).sort((a, b) => a.tricks.length - b.tricks.length)) {
    const { size, par, tricks } = entry;
    const shelf = [size, tricks[0], par].join();
    const count = counts.get(shelf) ?? 0;
    counts.set(shelf, count + 1);
    // A greedy player can win a small puzzle.
    if (count >= KEPT && size !== "small" && tricks.length > 0) spare.add(entry);
  }
  return spare;
}

const spare = sparePuzzles();
const dailies: Entry[] = [];

const neighboursOf = (day: number): Entry[] =>
  [day + DAYS - 1, day + 1].flatMap((other) => dailies[other % DAYS] ?? []);

const repeatsOn = (day: number, entry: Entry): number =>
  neighboursOf(day).filter(({ tricks }) => tricks[0] === entry.tricks[0]).length;

/** Prefers a main trick that the days on either side do not have, then a lead that they do not have, then a rare trick. */
function costOn(day: number, entry: Entry): number {
  return (
    DAYS * repeatsOn(day, entry) +
    WEEKS * neighboursOf(day).filter(({ lead }) => lead === entry.lead).length +
    dailies.filter(({ tricks }) => tricks[0] === entry.tricks[0]).length
  );
}

for (const [weekday, pars] of WEEK.entries()) {
  // The weeks are filled in random order, so that the rare tricks do not all fall in the first months.
  for (const day of random.shuffle(
    Array.from({ length: WEEKS }, (_, week) => week * WEEK.length + weekday),
  )) {
    const [best] = random
      .shuffle([...spare].filter(({ par }) => pars.includes(par)))
      .map((entry) => ({ entry, cost: costOn(day, entry) }))
      .sort((a, b) => a.cost - b.cost);
    if (!best)
      throw new Error(`The bank has too few puzzles of par ${pars.join(" or ")}. Run \`npm run trees\`.`);
    dailies[day] = best.entry;
    spare.delete(best.entry);
  }
}

// The last weeks to be filled had little to choose from, so a day that repeats a trick swaps with another week's.
for (const [day, entry] of dailies.entries()) {
  if (repeatsOn(day, entry) === 0) continue;
  const other = dailies.find(
    (each, when) => (when - day) % WEEK.length === 0 && repeatsOn(day, each) + repeatsOn(when, entry) === 0,
  );
  if (!other) continue;
  dailies[dailies.indexOf(other)] = entry;
  dailies[day] = other;
}

saveBank(
  entries.filter((entry) => !dailies.includes(entry)),
  dailies,
);

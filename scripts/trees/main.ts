// npm run trees [minutes]
// Adds puzzles to the bank, on one core. It is safe to stop at any time, because each puzzle is saved as it is found.
// Good puzzles are too rare to find while a player waits. This varies a sketch until faults.ts finds no fault, and then
// removes whatever the puzzle does not need. New puzzles change what seeds give, but not the dailies or a saved game.

import { DAILIES, type Entry, SEEDED } from "../../src/games/climb/puzzle/bank.js";
import { mirror, readSketch, type Sketch, writeSketch } from "../../src/games/climb/puzzle/sketch.js";
import { TRICKS, type Trick } from "../../src/games/climb/puzzle/tricks.js";
import { IDEAS, type Idea, SIZES, type Size } from "../../src/games/climb/puzzle/world.js";
import { seeded } from "../../src/kit/random.js";
import { vary } from "./changes.js";
import { draft } from "./drafts.js";
import { classify, saveBank } from "./entries.js";
import { plotOf } from "./plot.js";
import { sift } from "./sift.js";

/** How many puzzles are wanted for each main trick. Most medium ones go to the dailies. */
const WANTED = { small: 10, medium: 140, large: 110 };
/** How many sketches of one size and lead may share a plot. A win of two or three deeds has few to choose from. */
const MOST_ALIKE = { small: 6, medium: 2, large: 2 };
/** The share of tries that start from a random sketch. They seldom succeed, but they bring in new shapes. */
const DRAFTED = 0.05;

const minutes = Number(process.argv[2] ?? 30);
if (!(minutes > 0))
  throw new Error(`"${process.argv[2]}" is not a number of minutes. Try \`npm run trees 30\`.`);

const random = seeded("bank", Date.now());
const found: Entry[] = [];
const plots = new Map([...SEEDED, ...DAILIES].map(({ sketch }) => [sketch, plotOf(readSketch(sketch))]));
const entries = (): Entry[] => [...SEEDED, ...DAILIES, ...found];
const shelfOf = (size: Size, trick: Trick): Entry[] =>
  entries().filter((entry) => entry.size === size && entry.tricks[0] === trick);
const wantedIn = (size: Size): Trick[] =>
  TRICKS.filter((trick) => shelfOf(size, trick).length < WANTED[size]);

/** How many tries have started from each puzzle of the bank. */
const uses = new Map<Entry, number>();

/**
 * Good puzzles resemble one another, so most tries start from one with a wanted trick, of this size or a neighbouring
 * one. A puzzle's near relatives are soon all found, so the least used puzzles go first, and those of rare tricks before
 * the others.
 */
function beginning(size: Size, tricks: readonly Trick[]): { lead: Idea; sketch: Sketch } {
  // A puzzle with only grafts is too easy for the larger sizes.
  const leads = IDEAS.filter((lead) => size === "small" || lead !== "graft");
  const from =
    size === "small" ? size : random.pick([size, size, size, size, ...SIZES.slice(SIZES.indexOf(size) - 1)]);
  const [parent] = tricks
    .flatMap((trick) => {
      const kin = shelfOf(from, trick).filter(({ lead }) => leads.includes(lead));
      return kin.map((entry) => ({
        entry,
        cost: ((uses.get(entry) ?? 0) + random.fraction()) * Math.sqrt(kin.length),
      }));
    })
    .sort((a, b) => a.cost - b.cost)
    .map(({ entry }) => entry);
  if (!parent || random.fraction() < DRAFTED) {
    const lead = random.pick(leads);
    return { lead, sketch: draft(size, lead, random) };
  }
  uses.set(parent, (uses.get(parent) ?? 0) + 1);
  const sketch = readSketch(parent.sketch);
  return { lead: parent.lead, sketch: random.pick([sketch, vary(sketch, random)]) };
}

function keep(size: Size, lead: Idea, sketch: Sketch): void {
  const [line, plot] = [writeSketch(sketch), plotOf(sketch)];
  if (plots.has(line) || plots.has(writeSketch(mirror(sketch)))) return;
  const alike = entries().filter(
    (entry) => entry.size === size && entry.lead === lead && plots.get(entry.sketch) === plot,
  );
  if (alike.length >= MOST_ALIKE[size]) return;
  const entry = classify({ size, lead, sketch: line });
  found.push(entry);
  plots.set(line, plot);
  saveBank([...SEEDED, ...found], DAILIES);
  console.error(`${size} ${lead} ${entry.tricks[0]} ${entry.par}: ${line}`);
}

/** Milliseconds spent on each size, so that the slow search for large puzzles cannot take the whole run. */
const spent = { small: 0, medium: 0, large: 0 };
const known = (): Set<string> => new Set(plots.keys());
const tried = { small: known(), medium: known(), large: known() };
while (process.cpuUsage().user < minutes * 60e6) {
  const [size] = SIZES.filter((each) => wantedIn(each).length > 0).sort((a, b) => spent[a] - spent[b]);
  if (!size) break;
  const began = performance.now();
  const tricks = wantedIn(size);
  const { lead, sketch } = beginning(size, tricks);
  const sifted = sift(sketch, { size, lead, tricks }, random, tried[size]);
  if (sifted) keep(size, lead, sifted);
  spent[size] += performance.now() - began;
}

// Fills the bank, on one core. It is safe to stop at any time, because each sketch is saved as it is found.
// Good puzzles are too rare to find while a player waits. This varies a draft until faults.ts finds no fault, and then
// removes whatever the puzzle does not need. A new bank changes what seeds and dates deal, but not a saved game.

import { renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BANK, sketchesOf } from "../../src/games/climb/puzzle/bank.js";
import { mirror, readSketch, type Sketch, writeSketch } from "../../src/games/climb/puzzle/sketch.js";
import { IDEAS, SIZES } from "../../src/games/climb/puzzle/world.js";
import { type Random, seeded } from "../../src/kit/random.js";
import { vary } from "./changes.js";
import { draft } from "./drafts.js";
import type { Aim } from "./faults.js";
import { plotOf } from "./plot.js";
import { isFit, sift } from "./sift.js";

const FILE = fileURLToPath(new URL("../../src/games/climb/puzzle/bank.json", import.meta.url));
/** Sketches wanted for each size and idea. Half of the medium ones go to the dailies, which use 52 in a year. */
const WANTED = { small: 52, medium: 104, large: 52 };
/** How many sketches of one size and idea may share a plot. A win of two or three deeds has few to choose from. */
const MOST_ALIKE = { small: 6, medium: 2, large: 2 };
/** How many changes are made to a sketch from the bank before it is sifted again. */
const CHANGES = 8;

interface Shelf extends Aim {
  readonly lines: string[];
  /** Sketches that were dropped from the bank after a change to the rules or the faults. They are tried first. */
  readonly spoilt: string[];
  /** Milliseconds spent on this shelf in this run. */
  spent: number;
}

function shelfOf(aim: Aim): Shelf {
  const stored = sketchesOf(aim.size, aim.lead);
  const lines = stored.filter((line) => isFit(readSketch(line), aim));
  return { ...aim, lines, spoilt: stored.filter((line) => !lines.includes(line)), spent: 0 };
}

const shelves = SIZES.flatMap((size) =>
  // A puzzle with only grafts is too easy for the larger sizes.
  IDEAS.filter((lead) => size === "small" || lead !== "graft").map((lead) => shelfOf({ size, lead })),
);

const plots = new Map(shelves.flatMap(({ lines }) => lines.map((line) => [line, plotOf(readSketch(line))])));

function save(): void {
  for (const { size, lead, lines } of shelves) BANK[size][lead] = lines.join() || undefined;
  writeFileSync(`${FILE}.new`, `${JSON.stringify(BANK, undefined, 2)}\n`);
  renameSync(`${FILE}.new`, FILE);
}

/** Good puzzles resemble one another, so most tries start from one. Picking the plot first favours rare plots. */
function beginning({ size, lead, lines, spoilt }: Shelf, random: Random): Sketch {
  const old = spoilt.pop();
  if (old) return readSketch(old);
  // A small world must not inherit a second idea.
  const kin = size === "small" ? [] : shelves.filter((shelf) => shelf.lead === lead);
  const parents = random.pick([[], lines, lines, kin.flatMap((shelf) => shelf.lines)]);
  if (parents.length === 0) return draft(size, lead, random);
  const plot = random.pick([...new Set(parents.map((line) => plots.get(line)))]);
  let sketch = readSketch(random.pick(parents.filter((line) => plots.get(line) === plot)));
  for (let change = 0; change < CHANGES; change++) sketch = vary(sketch, random);
  return sketch;
}

function shelve(sketch: Sketch, { size, lead, lines }: Shelf): void {
  const [line, plot] = [writeSketch(sketch), plotOf(sketch)];
  if (plots.has(line) || plots.has(writeSketch(mirror(sketch)))) return;
  if (lines.filter((other) => plots.get(other) === plot).length >= MOST_ALIKE[size]) return;
  lines.push(line);
  plots.set(line, plot);
  save();
  console.error(`${size} ${lead} ${lines.length}: ${line}`);
}

const minutes = Number(process.argv[2] ?? 30);
if (!(minutes > 0))
  throw new Error(`"${process.argv[2]}" is not a number of minutes. Try \`npm run trees 30\`.`);

save();
const random = seeded("bank", Date.now());
/** The emptiest shelf goes first, adjusted for time spent so that one hard shelf cannot take the whole run. */
const turnOf = ({ lines, spent }: Shelf): number => spent * (lines.length + 1);
while (performance.now() < minutes * 60_000) {
  const [shelf] = shelves
    .filter(({ size, lines }) => lines.length < WANTED[size])
    .sort((a, b) => turnOf(a) - turnOf(b));
  if (!shelf) break;
  const began = performance.now();
  const found = sift(beginning(shelf, random), shelf, random);
  if (found) shelve(found, shelf);
  shelf.spent += performance.now() - began;
}

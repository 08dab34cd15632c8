import { z } from "zod";
import stored from "./bank.json" with { type: "json" };
import { TRICKS, type Trick } from "./tricks.js";
import { IDEAS, type Idea, SIZES, type Size } from "./world.js";

/** A puzzle in the bank, with the facts that are needed to choose it without solving it. */
export interface Entry {
  readonly size: Size;
  /** The creature or kind of move that the puzzle was built around. */
  readonly lead: Idea;
  readonly par: number;
  /** What every shortest win needs, with the main trick first. */
  readonly tricks: readonly Trick[];
  /** The tree, in the form that `readSketch` reads. */
  readonly sketch: string;
}

const [sizeSchema, leadSchema, trickSchema] = [z.enum(SIZES), z.enum(IDEAS), z.enum(TRICKS)];

export const writeEntry = ({ size, lead, par, sketch, tricks }: Entry): string =>
  [size, lead, par, sketch, ...tricks].join();

function readEntry(line: string): Entry {
  const [size, lead, par, sketch = "", ...tricks] = line.split(",");
  return {
    size: sizeSchema.parse(size),
    lead: leadSchema.parse(lead),
    par: Number(par),
    tricks: tricks.map((trick) => trickSchema.parse(trick)),
    sketch,
  };
}

/** The puzzles that seeds give. `npm run trees` writes the file. */
export const SEEDED: readonly Entry[] = stored.seeded.map(readEntry);

/**
 * One puzzle for each day, starting on a Monday. No seed gives any of them, so that a player cannot practise a daily
 * with hints.
 */
export const DAILIES: readonly Entry[] = stored.dailies.map(readEntry);

export const sketchesOf = (size: Size, lead: Idea): string[] =>
  [...SEEDED, ...DAILIES].flatMap((entry) =>
    entry.size === size && entry.lead === lead ? entry.sketch : [],
  );

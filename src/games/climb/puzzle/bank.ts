import type { Size } from "../run.js";
import stored from "./bank.json" with { type: "json" };
import type { Idea } from "./world.js";

/** Sketches with commas between them, by size and by the idea that they are built round. `npm run trees` makes it. */
export type Bank = Record<Size, Partial<Record<Idea, string>>>;

export const BANK: Bank = stored;

export const sketchesOf = (size: Size, lead: Idea, bank = BANK): string[] =>
  bank[size][lead]?.split(",") ?? [];

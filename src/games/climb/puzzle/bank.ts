import stored from "./bank.json" with { type: "json" };
import type { Idea, Size } from "./world.js";

/** Comma-separated sketches, by size and main idea. `npm run trees` generates the file. */
export type Bank = Record<Size, Partial<Record<Idea, string>>>;

export const BANK: Bank = stored;

export const sketchesOf = (size: Size, lead: Idea, bank = BANK): string[] =>
  bank[size][lead]?.split(",") ?? [];

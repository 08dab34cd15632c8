import type { Side } from "../zipper.js";
import { CUTTINGS, type Cutting, ITEMS, type Item } from "./world.js";

/** Whatever is dealt with in one move, by someone who has what it takes. */
export const CHORES = [
  "squirrel",
  "owl",
  "hollow",
  "bear",
  "brambles",
  "limb",
  "woodpecker",
  "fireflies",
  "pool",
] as const;

export type Chore = (typeof CHORES)[number];
export type Way = Side | "down" | "swing";

export type Move =
  | { readonly verb: "go"; readonly what: Way }
  | { readonly verb: "take" | "drop"; readonly what: Item }
  | { readonly verb: "graft"; readonly what: Cutting }
  | { readonly verb: "settle"; readonly what: Chore }
  | { readonly verb: "spend"; readonly what: "meditation" | "guess" };

export const WALKS: readonly Move[] = (["left", "right", "down", "swing"] as const).map((what) => ({
  verb: "go",
  what,
}));

export const MOVES: readonly Move[] = [
  ...WALKS,
  { verb: "spend", what: "meditation" },
  { verb: "spend", what: "guess" },
  ...CUTTINGS.map((what): Move => ({ verb: "graft", what })),
  ...CHORES.map((what): Move => ({ verb: "settle", what })),
  ...ITEMS.map((what): Move => ({ verb: "take", what })),
  ...ITEMS.map((what): Move => ({ verb: "drop", what })),
];

/** A saved game spells each move as the letter that stands in its place here. */
const LETTERS = "lrdsm?123qohbtpwfkABCDEFGHIJKLMNOPQR";

export function letterOf({ verb, what }: Move): string {
  return LETTERS.charAt(MOVES.findIndex((move) => move.verb === verb && move.what === what));
}

export const moveOf = (letter: string): Move | undefined => MOVES[LETTERS.indexOf(letter)];

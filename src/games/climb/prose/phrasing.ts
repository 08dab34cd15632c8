import { code, joined, strong, type Text } from "../../../kit/text.js";
import type { Move } from "../errands/moves.js";
import { type Position, riddleAnswer } from "../errands/rules.js";
import { isCutting, isItem, type Sight } from "../errands/world.js";
import { LORE } from "./things.js";

export const nameOf = (sight: Sight): string => LORE[sight].name;
export const the = (sight: Sight): string => `the ${nameOf(sight)}`;
export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** "a [grub]", "a pair of [shears]", "the [high canopy]". */
export function one(sight: Sight): string {
  const article = !isItem(sight) ? "the" : sight === "shears" ? "a pair of" : sight === "acorn" ? "an" : "a";
  return `${article} [${nameOf(sight)}]`;
}

/** "a, b and c". */
export const and = (parts: readonly string[]): string =>
  [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(" and ");

export const filled = (template: string, values: Readonly<Record<string, string | undefined>>): string =>
  template.replace(/\{(\w+)\}/g, (_, key: string) => values[key] ?? "nothing");

/** Sets [brackets] in bold, and <angles> as a line to type. */
export function prose(words: string): Text {
  const pieces = words.split(/(\[.*?\]|<.*?>)/).map((piece) => {
    if (piece.startsWith("[")) return strong(piece.slice(1, -1));
    return piece.startsWith("<") ? code(`/climb ${piece.slice(1, -1)}`) : piece;
  });
  return joined("", pieces);
}

const CHORE_LINES = {
  squirrel: "give acorn",
  hollow: "search hollow",
  bear: "give honeycomb",
  brambles: "cut brambles",
  limb: "cut limb",
  woodpecker: "give grub",
  fireflies: "catch fireflies",
  pool: "soak cutting",
};

/** The plainest line that makes a move. */
export function lineOf(move: Move, position: Position): string {
  switch (move.verb) {
    case "go":
      return move.what;
    case "settle":
      return move.what === "owl" ? `answer ${riddleAnswer(position)}` : CHORE_LINES[move.what];
    case "spend":
      return "meditate";
    default:
      return `${move.verb} ${isCutting(move.what) && move.verb === "graft" ? "cutting" : nameOf(move.what)}`;
  }
}

const singular = (word: string): string => word.replace(/ves$/, "f").replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, "");

/** Whether a passage uses a word, in either number. */
export const mentions = (words: string, word: string): boolean =>
  words
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((each) => singular(each) === singular(word));

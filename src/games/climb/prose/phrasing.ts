import { code, joined, strong, type Text } from "../../../kit/text.js";
import { isItem, type Sight } from "../errands/world.js";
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

const stem = (word: string): string =>
  word
    .replace(/ves$/, "f")
    .replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, "")
    .replace(/(?<=\w{4})ing$/, "");

/** Whether a passage uses a word, in either number and with or without "ing". */
export const mentions = (words: string, word: string): boolean =>
  words
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((each) => stem(each) === stem(word));

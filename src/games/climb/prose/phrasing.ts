import { code, joined, strong, type Text } from "../../../kit/text.js";

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** For example, "a, b and c". */
export const and = (parts: readonly string[]): string =>
  [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(" and ");

export const fillTemplate = (
  template: string,
  values: Readonly<Record<string, string | undefined>>,
): string => template.replace(/\{(\w+)\}/g, (_, key: string) => values[key] ?? "nothing");

/** Formats [brackets] in bold, and <angle brackets> as a command to type. */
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

/** Whether a passage uses a word, ignoring plurals and "ing". */
export const mentions = (words: string, word: string): boolean =>
  words
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((each) => stem(each) === stem(word));

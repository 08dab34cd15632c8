import { Parser } from "../../parser/parser.js";
import { type Grammar, type Word, wordsOf } from "../../parser/words.js";
import { FILLERS } from "./chatter.js";
import { spelledOut } from "./shorthand.js";

const LONGEST_WORD = 20;
const SIGNS: Readonly<Record<string, string>> = {
  "⬅": "left",
  "←": "left",
  "↖": "left",
  "👈": "left",
  "➡": "right",
  "→": "right",
  "↗": "right",
  "👉": "right",
  "⬇": "down",
  "↓": "down",
  "👇": "down",
  "🗺": "map",
  "🎒": "inventory",
  "👀": "look",
  "💡": "hint",
  "⬆": "up",
  "↑": "up",
};

/** The entries of a list. A comma with a space on each side is part of an entry. */
export const entries = (list: string): string[] =>
  list
    .split(/(?<! ),/)
    .map((entry) => entry.trim().replace(/\s+/g, " "))
    .filter(Boolean);

const fillers: ReadonlySet<string> = new Set(entries(FILLERS));
export const isFiller = (text: string): boolean => fillers.has(text);

/** "right" only adds force in "right now" and "right back", unless it is all there is to go by. */
function isEmphasis(texts: readonly string[], at: number): boolean {
  const [before = "", word, after = "", next] = [texts[at - 1], texts[at], texts[at + 1], texts[at + 2]];
  if (word !== "right") return false;
  if (after === "back" || (after === "down" && next === "to")) return true;
  if (
    ["in", "into"].includes(after) ||
    (before === "" && after === "now" && next !== undefined && next !== "please")
  )
    return before !== "go";
  return (
    ["now", "away", "here", "there"].includes(after) &&
    !/^(|go|climb|head|move|turn|the|to|up|then|and|so|try|going|[,.])$/.test(before)
  );
}

function pieces(text: string): string[] {
  if (/^[,;&+]$/.test(text)) return [text === "," || text === ";" ? "," : "and"];
  if (/^[.!?>→]$/.test(text)) return ["."];
  if (!/^[+-]?\.?[\p{L}\p{N}]/u.test(text)) return [];
  const timed = /^(\d+)-?(s|secs?|seconds?|x)$|^x(\d+)$/.exec(text);
  if (timed) return [timed[1] ?? timed[3] ?? "", timed[2] ?? "times"];
  if (/\d/.test(text)) return [text];
  return text
    .replace(/'/g, "")
    .split(/[-_+]/)
    .filter(Boolean)
    .map((part) => part.slice(0, LONGEST_WORD));
}

export const asWords = (texts: readonly string[]): Word[] => texts.map((text) => ({ text, spaced: true }));

/** A line's words in lower case, without its fillers, emoji and decoration. */
export function plainWords(line: string): Word[] {
  const bare = line.replace(
    /<a?:\w{1,32}:\d+>|(?<!\w):[a-z_]{2,32}:|(?<!\w)(?:[:;=]-?[dp3o]|xd|<3)(?!\w)/gi,
    " ",
  );
  const typed = wordsOf(spelledOut(bare)).map(({ text }) => text.toLowerCase());
  if (typed.length > 0 && typed.every((text) => text === "?")) return asWords(["?"]);
  const onlySigns = typed.every(
    (text) =>
      !/[\p{L}\p{N}]/u.test(text) || /^(go|climb|head|move|let.?s|that|this|way|then|and|please)$/.test(text),
  );
  const texts = typed.flatMap((text) => pieces((onlySigns && SIGNS[text]) || text));
  const stutters = (text: string, at: number): boolean =>
    text === texts[at - 1] && /^(snip|chop|go|no|wait|come|look|to|and)$/.test(text);
  return asWords(
    texts.filter((text, at) => !isFiller(text) && !isEmphasis(texts, at) && !stutters(text, at)),
  );
}

/** The longest of the listed phrases that the line goes on with, as the key of its list. */
export function phrases<Key extends string>(
  lists: Readonly<Partial<Record<Key, string>>>,
  forms = (first: string): string[] => [first],
): Grammar<Key> {
  const keys = new Map<string, Key>();
  let longest = 0;
  for (const key in lists) {
    for (const entry of entries(lists[key] ?? "")) {
      const [first, ...rest] = entry.split(" ").filter((word) => !isFiller(word));
      if (first === undefined) continue;
      for (const form of forms(first)) keys.set([form, ...rest].join(" "), key);
      longest = Math.max(longest, rest.length + 1);
    }
  }
  return new Parser((words, at) => {
    let found: { value: Key; next: number } | undefined;
    let phrase = "";
    for (const [index, { text }] of words.slice(at, at + longest).entries()) {
      phrase = index === 0 ? text : `${phrase} ${text}`;
      const value = keys.get(phrase);
      if (value !== undefined) found = { value, next: at + index + 1 };
    }
    return found ? { ok: true, ...found } : { ok: false, furthest: { at, expected: [] } };
  });
}

export const anyOf = (list: string): Grammar<unknown> => phrases({ list });

/** "collected" and "grabbed", and "taken", "got" or "cut". */
export const participles = (verb: string): string[] => [
  verb,
  verb === "get" ? "got" : `${verb}n`,
  ...inflections(verb)
    .slice(1)
    .map((form) => form.replace(/ing$/, "ed")),
];

/** "takes" and "taking", "snips" and "snipping". */
export function inflections(verb: string): string[] {
  if (verb.length < 2) return [];
  const stem = /^(qu|[^aeiou]*)[aeiou][^aeiouwxy]$/.test(verb)
    ? verb + verb.at(-1)
    : verb.replace(/(?<=[^e])e$/, "");
  return [/(o|ch|sh|ss)$/.test(verb) ? `${verb}es` : `${verb}s`, `${stem}ing`];
}

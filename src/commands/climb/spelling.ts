import { distance } from "fastest-levenshtein";
import * as chatter from "./chatter.js";
import { entries, inflections } from "./lexicon.js";
import { ADJECTIVES, NOUNS, PROSE } from "./nouns.js";
import { START_WORDS } from "./start.js";
import { ASIDES, DEEDS, FATES, IDIOMS, SERVICES, VERBS } from "./verbs.js";

const wordsIn = (...lists: readonly (string | object)[]): string[] =>
  lists
    .flatMap((list): string[] => (typeof list === "string" ? [list] : Object.values(list)))
    .flatMap(entries)
    .flatMap((entry) => entry.split(" "));

const firstOf = (lists: object): string[] =>
  Object.values(lists).flatMap((list: string) => entries(list).slice(0, 1));

/** The words that the game itself teaches, and a few that everyone brings. A slip is likeliest to be for one of these. */
const COMMON: ReadonlySet<string> = new Set([
  ...[VERBS, SERVICES, NOUNS].flatMap(firstOf),
  ...wordsIn(
    "climb, grab, pick, prune, catch, inspect, quit, start, around, seconds, please, the, then, and, small, medium, large, daily, classic, seed, honey, three, four, five, seven, eight, nine, feed, speak, with, into",
  ),
]);

const MEANINGFUL: ReadonlySet<string> = new Set(wordsIn(VERBS, SERVICES, IDIOMS, NOUNS, START_WORDS));
const LISTED: ReadonlySet<string> = new Set(
  wordsIn(
    VERBS,
    SERVICES,
    IDIOMS,
    ASIDES,
    DEEDS,
    FATES,
    NOUNS,
    ADJECTIVES,
    START_WORDS,
    ...Object.values(chatter),
    "one, two, three, four, five, six, seven, eight, nine, ten",
  ),
);
const CHATTER: ReadonlySet<string> = new Set(wordsIn(...Object.values(chatter)));
const INFLECTED: ReadonlySet<string> = new Set(wordsIn(VERBS).flatMap(inflections));
const CANDIDATES = [...new Set([...COMMON, ...LISTED, ...PROSE])].filter((word) => /^[a-z]{2,}$/.test(word));

export const isChatter = (word: string): boolean => CHATTER.has(word);

export const isKnown = (word: string): boolean =>
  LISTED.has(word) || PROSE.has(word) || INFLECTED.has(word) || !/^\p{L}+$/u.test(word);

function isSwap(typed: string, word: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  return typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === word;
}

const squeezed = (word: string): string => word.replace(/(.)\1+/g, "$1");

const sorted = (word: string): string => [...word].sort().join("");

const KEYS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

function areNeighbours(a: string, b: string): boolean {
  const [rowA, rowB] = [a, b].map((letter) => KEYS.findIndex((row) => row.includes(letter)));
  if (rowA === undefined || rowB === undefined) return false;
  return (
    Math.abs(rowA - rowB) <= 1 && Math.abs((KEYS[rowA]?.indexOf(a) ?? 9) - (KEYS[rowB]?.indexOf(b) ?? 0)) <= 1
  );
}

/** How far-fetched it is that `typed` was meant as `word`, from 0, or nothing if it is out of the question. */
function slip(typed: string, word: string): number | undefined {
  const edits = distance(typed, word);
  if (edits === 0 || (edits > 2 && typed[0] !== word[0])) return undefined;
  if (typed.length === word.length && isSwap(typed, word)) return 0;
  if (typed.length < 3) return undefined;
  if (typed[0] === word[0] && squeezed(typed) === squeezed(word)) return 0;
  if (typed.length > 4 && typed.length === word.length && sorted(typed) === sorted(word)) return 2;
  if (edits > 1) return edits === 2 && typed.length >= 7 && typed[0] === word[0] ? 2 : undefined;
  // "Bake" is another word, where "rake" may be a thumb's "take".
  const [first = "", meant = ""] = [typed[0], word[0]];
  return typed.length === word.length && first !== meant && !areNeighbours(first, meant) ? undefined : 0;
}

/** What a word may have been meant as, in groups from the likeliest down. Two words may have run together. */
export function respellings(typed: string): string[][] {
  const groups: string[][] = [[], [], [], []];
  const swapped = [...COMMON].filter(
    (word) => word !== typed && word.length === typed.length && isSwap(typed, word),
  );
  const real = isKnown(typed);
  for (const word of real ? [...COMMON].filter(({ length }) => length === typed.length) : CANDIDATES) {
    const cost = slip(typed, word);
    if (cost === undefined) continue;
    if (COMMON.has(word)) groups[cost === 0 ? 0 : 3]?.push(word);
    // One letter for another turns too many real words into rare ones, such as "ease" into "east".
    else if (cost === 0 && (typed.length !== word.length || typed.length > 5 || isSwap(typed, word)))
      groups[MEANINGFUL.has(word) ? 1 : 2]?.push(word);
  }
  for (let at = 2; at < typed.length - 1 && !real; at++) {
    const halves = [typed.slice(0, at), typed.slice(at)];
    if (halves.every((half) => LISTED.has(half)) && halves.some((half) => COMMON.has(half)))
      groups[1]?.push(halves.join(" "));
  }
  return [swapped, ...groups].filter(({ length }) => length > 0);
}

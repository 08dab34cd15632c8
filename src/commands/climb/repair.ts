import { type Failure, parseInput } from "../../parser/parser.js";
import type { Grammar, Word } from "../../parser/words.js";
import { HEDGES } from "./chatter.js";
import { anyOf, asWords, entries, isFiller } from "./lexicon.js";
import { ADJECTIVES, NOUNS, PROSE } from "./nouns.js";
import { noun } from "./pieces.js";
import { isKnown, respellings } from "./spelling.js";

/** With these bounds, a line costs a fixed number of parses at most. */
const MOST_FIXES = 6;
const MOST_PARSES = 60;

export interface Fix {
  readonly at: number;
  readonly typed: string;
  /** Empty if the word was passed over. */
  readonly meant: string;
}

export interface Repair<A> {
  readonly value: A;
  readonly fixes: readonly Fix[];
}

const aside = anyOf(
  "from, off, toward, towards, of, for, by, near, beside, along, through, across, over, past, under",
);

/** The words with their fixes made. Each keeps the place at which it was typed. */
export function fixed(words: readonly Word[], fixes: readonly Fix[]): (Word & { readonly from: number })[] {
  return words.flatMap(({ text }, from) => {
    const texts = (fixes.find(({ at }) => at === from)?.meant ?? text).split(" ");
    return asWords(texts.filter((each) => each !== "" && !isFiller(each))).map((word) => ({ ...word, from }));
  });
}

const isHedge = (text: string): boolean => entries(HEDGES).includes(text);

/** Whether a fix could hide a "no". A slip for "shears" or "cracked" cannot, nor can "patiently", though "holly" is no adverb. */
export function isBold({ typed, meant }: Fix): boolean {
  if (meant === "") return !/(?:[^aeiouflr]|ful|al|[sv]e|er)ly$/.test(typed);
  return meant.length < 6 || !entries(`${NOUNS.shears}, ${ADJECTIVES}`).includes(meant);
}

/** An unknown word can be done without if it only colours a noun or a verb, or says whereabouts. */
function isColour(words: readonly Word[], at: number): boolean {
  const { text = "" } = words[at] ?? {};
  if (text.length > 4 && text.endsWith("ly")) return !isHedge(text);
  const opens = at === 0 || /^([,.]|and|then|i|we|to)$/.test(words[at - 1]?.text ?? "");
  return (
    (!opens &&
      (noun.run(words, at + 1).ok || (PROSE.has(words[at + 1]?.text ?? "") && at + 2 === words.length))) ||
    (at > 2 && aside.run(words, at - 1).ok)
  );
}

/** The likeliest ways to read a line, with as few fixes as will serve, or else why it fails as it stands. */
export function readings<A>(grammar: Grammar<A>, typed: readonly Word[]): Repair<A>[] | Failure {
  let parses = 0;

  function search(fixes: readonly Fix[]): Repair<A>[] {
    if (++parses > MOST_PARSES) return [];
    const words = fixed(typed, fixes);
    const parsed = parseInput(grammar, words);
    if (parsed.ok) return [{ value: parsed.value, fixes }];
    const at = suspect(words, parsed.failure);
    const word = words[at];
    if (
      !word ||
      parsed.failure.problem ||
      fixes.length >= MOST_FIXES ||
      fixes.some((fix) => fix.at >= word.from)
    )
      return [];
    // A real word is suspected only if it is the line's one fault.
    if (isKnown(word.text) && (fixes.length > 0 || word.text.length < 4)) return [];
    const groups = [...respellings(word.text), ...(!isKnown(word.text) && isColour(words, at) ? [[""]] : [])];
    for (const group of groups) {
      const found = group.flatMap((meant) => search([...fixes, { at: word.from, typed: word.text, meant }]));
      if (found.length > 0) return found;
    }
    return [];
  }

  const plain = parseInput(grammar, typed);
  if (plain.ok) return [{ value: plain.value, fixes: [] }];
  const found = search([]);
  return found.length > 0 ? found : { ...plain.failure, at: suspect(typed, plain.failure) };
}

/** An idiom fails at its first word, wherever the slip is, so an unknown word further on is likelier to blame. */
function suspect(words: readonly Word[], { at, problem }: Failure): number {
  const unknown = words.findIndex(({ text }, index) => index >= at && !isKnown(text));
  return problem !== undefined || unknown === -1 ? at : unknown;
}

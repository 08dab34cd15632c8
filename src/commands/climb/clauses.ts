import { wordsOf } from "../../parser/words.js";
import { DETERMINERS, FILLERS, REASONS } from "./chatter.js";
import { isEnglish, isKnown, stemOf } from "./spelling.js";
import { entries, type Token } from "./template.js";

const LONGEST_WORD = 20;
const SIGNS = Object.entries({
  left: /[⬅←↖👈]/gu,
  right: /[➡→↗👉]/gu,
  down: /[⬇↓👇]/gu,
  up: /[⬆↑]/gu,
  map: /🗺/gu,
  inventory: /🎒/gu,
  look: /^👀$/gu,
  hint: /^💡$/gu,
  help: /^\?+$/g,
});
const DECORATION = /<a?:\w{1,32}:\d+>|(?<!\w)(?::[a-z_]{2,32}:|[:;=]-?[dp3o]|d:$|xd|<3|\+1$)(?!\w)/gi;

/** Shorthand is written out, and a boundary is put wherever one goes without saying. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/\b(?:wat|wut|wot)(s?)\b/g, "what$1"],
  [/\b(?:(?:i )?(?:have )?no (?:idea|clue)|i dont know|(?:im )?not sure|dunno)\b/g, "idk"],
  [/(?<=\b(?:what|where) )r\b/g, "are"],
  [/(?<=[a-z]{3} )n(?= [a-z]{2})|[&+]/g, "and"],
  [/\b(?:after that|afterwards?|followed by)\b|>/g, "then"],
  [/\b(?:as well as)\b/g, "and"],
  [/\b(all|everything|anything) (?:, )?(?:but not|but|apart from|other than)\b/g, "$1 except"],
  [/\b(?:instead of|rather than)\b|(?<=\b(?:left|right) )not\b/g, ", not"],
  [/\b(?:no (?:, )?wait|wait (?:, )?no|actually|i meant?|on second thoughts?)(?= [, ]*\w)/g, ", no ,"],
  [/\bno(?= (?:go|take|undo|lets) ?)/g, "no ,"],
  [/^right (?:[,.] |then )*(?=lets|ill|im|so)\b/, ""],
  [/\b(go|up) and(?= (?:get|grab|take|fetch|pick|to)\b)/g, "$1"],
  [
    /\b(left|right|down|[lrd])(?= (?:left|right|down|[lrd])\b(?! (?:branch|path|side|one|fork|to|now|here|there|away)))/g,
    "$1 ,",
  ],
  [/\b(left|acorn|shears|cutting|limb)(?= (?:go|climb|take) )/g, "$1 ,"],
  [
    /\b(?:that|this|those|these)(?=$| (?:[,.?]|(?:and|then|is|was|looks?|in|into|on|to|with|out|off|up|back|left|right|please|pls|lol|here|now)\b))(?! (?:left|right) \w)/g,
    "it",
  ],
  [new RegExp(`\\b(?:${REASONS})\\b`, "g"), "because"],
];

/** A line's words in lower case, without emoji or decoration. Emoji are read only where there is nothing else. */
export function plainWords(line: string): string[] {
  const bare = line.replace(DECORATION, " ").trim();
  const isWordless = !/[\p{L}\p{N}]/u.test(
    bare.replace(/\b(?:go|climb|head|move|then|and|please|that way)\b/gi, ""),
  );
  const spelt = isWordless
    ? SIGNS.reduce((text, [word, sign]) => text.replace(sign, ` ${word} `), bare)
    : bare;
  return wordsOf(spelt.toLowerCase()).flatMap(({ text }) => {
    if (/^[,;.!?&+>→]$/.test(text)) return text.replace(";", ",").replace(/[!→]/, ".");
    if (!/[\p{L}\p{N}]/u.test(text)) return [];
    const [, amount, unit = "times"] =
      /^(\d+)-?(s|secs?|seconds?|x)$/.exec(text) ?? /^x(\d+)$/.exec(text) ?? [];
    if (amount) return [amount, unit];
    const parts = /\d/.test(text) ? [text] : text.replace(/'/g, "").split(/[-_+]/);
    return parts.filter(Boolean).map((part) => part.slice(0, LONGEST_WORD));
  });
}

export interface Clause {
  /** The words and marks that join it to the clause before. */
  readonly links: readonly string[];
  /** As they were typed. */
  readonly typed: readonly string[];
  /** Without fillers. A determiner is kept only at the front, where it tells "the swing" from "swing". */
  readonly words: readonly Token[];
}

const LINKS = new Set(entries(",|.|?|and|then|but|so|after|before|because"));
const fillers = new Set(entries(FILLERS));
const determiners = new Set(entries(DETERMINERS));

const isFiller = (word: string): boolean =>
  fillers.has(word) || (/...ly$/.test(word) && !isKnown(word) && isAdverb(word));
const isAdverb = (word: string): boolean =>
  [word.slice(0, -2), word.replace(/ily$/, "y"), word.replace(/y$/, "e")].some(isEnglish);

function tokensOf(typed: readonly string[], describes: (word: string) => boolean): Token[] {
  return typed
    .filter((word) => !isFiller(word))
    .flatMap((word, at) => (determiners.has(word) ? (at === 0 ? "the" : []) : word))
    .map((word, _, all) => {
      const scenery = !isKnown(word) && word.length > 2 && describes(word);
      return { text: all.length > 1 ? (stemOf(word) ?? word) : word, spaced: true, scenery };
    });
}

export function clausesOf(words: readonly string[], describes: (word: string) => boolean): Clause[] {
  const line = REWRITES.reduce((text, [pattern, plain]) => text.replace(pattern, plain), words.join(" "));
  const clauses: { links: string[]; typed: string[] }[] = [];
  for (const word of line.split(" ").filter(Boolean)) {
    if (clauses.length === 0 || (LINKS.has(word) && clauses.at(-1)?.typed.length))
      clauses.push({ links: [], typed: [] });
    clauses.at(-1)?.[LINKS.has(word) ? "links" : "typed"].push(word);
  }
  return clauses.map((clause) => ({ ...clause, words: tokensOf(clause.typed, describes) }));
}

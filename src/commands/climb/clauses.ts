import { wordsOf } from "../../parser/words.js";
import { DETERMINERS, FILLERS, SHORTHAND } from "./chatter.js";
import { isEnglish, isKnown, stemOf } from "./spelling.js";
import { entries, type Token } from "./template.js";

const LONGEST_WORD = 20;
const SIGNS = Object.entries({
  left: /[⬅←↖]|👈(?<!👉👈)/gu,
  right: /[➡→↗]|👉(?!👈)/gu,
  down: /[⬇↓👇]/gu,
  up: /[⬆↑]/gu,
  map: /🗺/gu,
  inventory: /🎒/gu,
  undo: /[↩⏪]/gu,
  squirrel: /(?<=to )🐿/gu,
  owl: /(?<=to )🦉/gu,
  bud: /(?<=to )\*$/g,
  canopy: /(?<=to )#$/g,
  look: /^👀$/gu,
  hint: /^💡$/gu,
  help: /^\?+$/g,
});
/** An emoji counts as a command only if the line has no other words than these. */
const BESIDE_SIGNS = /\b(?:go|climb|head|move|bend|it|to|then|and|please|pls|that way)\b/gi;
const DECORATION =
  /<a?:\w{1,32}:\d+>|(?<=!)1+\b|(?<!\w)(?::[a-z_]{2,32}:|[:;=]-?[dp3o]|d:$|xd|<3|\+1$)(?!\w)/gi;

const NO_NOUNS =
  "and|then|is|was|looks?|in|into|on|to|with|out|off|up|back|left|right|please|pls|lol|here|now";
const WAY = "(?:left|right|down|[lrd])";

/** Rewrites that expand abbreviations, and insert the clause boundaries that players leave out. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  ...entries(SHORTHAND)
    .map((pair) => pair.split(" "))
    .map(([short, long = ""]) => [new RegExp(`\\b${short}\\b`, "g"), long] as const),
  [/\bno \.(?= \d)/g, "number"],
  [/\b(?:(?:i )?(?:have )?no (?:idea|clue)|i dont know|(?:im )?not sure)\b/g, "idk"],
  [/(?<=\b(?:what|where) )r\b/g, "are"],
  // By itself "l" is short for "look", and among other commands it is short for "left".
  [/^l(?=(?: please| pls| \.)*$)/, "look"],
  // Fillers of several words, and "right" where it is not a direction.
  [/\b(?:so far|this time|both(?= .+ and ))\b/g, ""],
  [/(?<=\b(?:bud|limb|cutting|hint|undo|left|have|map|score) )right now\b/g, ""],
  [/^right (?:[,.] |then )*(?=lets|ill|im|so|time)\b/, ""],
  // Other ways to join commands, including a numbered list.
  [/^1 \. (.* )2 \. /g, "$1, "],
  [/(?<=(?:[a-z]{3}|\d) )n(?= [a-z]{2})|[&+]|\bas well as\b/g, "and"],
  [/\b(?:after that|afterwards?|followed by|(?:once|when) (?:thats )?done)\b|>/g, "then"],
  [
    new RegExp(
      `(?<=(?:^|[,.] |\\b(?:go|climb|and|then) )(?:${WAY} )*${WAY}) (?=${WAY}(?: ${WAY})*(?:$| [,.]| and| then))`,
      "g",
    ),
    " , ",
  ],
  // An "and" or a comma that does not join commands: "go and get it", "bend, left".
  [/\b(go|up) and(?= (?:get|grab|take|fetch|pick|to|cut|see|find)\b)/g, "$1"],
  [/\b(bend(?: it| \d)?|meditate) [,.](?= (?:left|right|\w+ sec))/g, "$1"],
  // Exceptions, contrasts and second thoughts.
  [/\b(all|everything|anything) (?:, )?(?:but not|but|apart from|other than)\b/g, "$1 except"],
  [/\bbut first\b/g, "after"],
  [
    /\b(?:instead of|(?:rather|other) than|(?:apart|aside) from|besides|excluding)\b|(?<=\b(?:left|right|limb|cutting|\d) )not\b/g,
    ", not",
  ],
  [/\b(?:no (?:, )?wait|wait (?:, )?no|actually|i meant?|on second thoughts?)(?= [, ]*\w)/g, ", no ,"],
  [/\bno(?= (?:go|take|undo (?:it|that)|lets|bend (?:left|right)) ?)/g, "no ,"],
  // "That" with no noun after it is a pronoun.
  [/\b(?:this|that) (?:one|guy|bad boy|sucker)\b/g, "it"],
  [
    new RegExp(
      `\\b(?:that|this|those|these)(?=$| [,.?]| (?:${NO_NOUNS})\\b(?! (?:branch|side|fork|one)))`,
      "g",
    ),
    "it",
  ],
];

/** A line's words in lower case, without emoji or decoration. A number is split from any letters attached to it. */
export function plainWords(line: string): string[] {
  const bare = line
    .replace(DECORATION, " ")
    .replace(/: /g, ", ")
    .replace(/[🤔🤷❓❔]/gu, " ? ")
    .replace(/[❌🚫⛔👎]/gu, " , jk ")
    .trim();
  const isWordless = !/\p{L}/u.test(bare.replace(BESIDE_SIGNS, ""));
  const spelt = isWordless
    ? SIGNS.reduce((text, [word, sign]) => text.replace(sign, ` ${word} `), bare)
    : bare;
  return wordsOf(spelt.toLowerCase()).flatMap(({ text }) => {
    if (/^[,;.!?&+>→]$/.test(text)) return text.replace(";", ",").replace(/[!→]/, ".");
    if (!/[\p{L}\p{N}]/u.test(text)) return [];
    const stuck = /^(\d+)-?(s|secs?|seconds?|x|l|r|left|right)$|^([a-z]{2,8})(\d)$/.exec(text);
    if (stuck) return stuck.slice(1).filter(Boolean);
    if (/^x\d+$/.test(text)) return [text.slice(1), "times"];
    const parts = /\d/.test(text) ? [text] : text.replace(/'/g, "").split(/[-_+]/);
    return parts.filter(Boolean).map((part) => part.slice(0, LONGEST_WORD));
  });
}

export interface Clause {
  /** The words and punctuation that join this clause to the previous one. */
  readonly links: readonly string[];
  /** The words as they were typed. */
  readonly typed: readonly string[];
  /** The words without fillers. A determiner is kept only at the front, where it tells "the cut" from "cut". */
  readonly words: readonly Token[];
}

const LINKS = new Set(entries(",|.|?|and|then|than|but|so|after|before|because"));
const fillers = new Set(entries(FILLERS));
const determiners = new Set(entries(DETERMINERS));

function tokensOf(typed: readonly string[], describes: (word: string) => boolean): Token[] {
  return typed
    .filter((word) => !fillers.has(word))
    .flatMap((word, at) => (determiners.has(word) ? (at === 0 ? "the" : []) : word))
    .map((word, _, all) => {
      const scenery = !isKnown(word) && word.length > 2 && isEnglish(word) && describes(word);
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

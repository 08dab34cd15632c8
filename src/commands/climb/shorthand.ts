import { ITEMS } from "../../games/climb/errands/world.js";

/** Each pattern is of bounded length, so that a line is still read in linear time. */
const SHORTHAND: readonly (readonly [RegExp, string])[] = [
  // A lone letter is a way to go, except where its neighbours show it to be a word.
  [/(?<=\b(?:what|wat|where|who|how|there|we|they|u) )r\b|\br(?= (?:u|we|there)\b)/gi, "are"],
  [
    /(?<=\b(?:here|there|are|do|can|could|will|would|thank|for|if|did|have) )(?:u|ya)\b|\bu(?= (?:can|want|have|are|got)\b)/gi,
    "you",
  ],
  [/\bw\/|(?<=\w )(?<!\b(?:go|then|and|head|climb|[lrdew]) )w(?= (?!then\b|and\b)\w\w)/gi, "with "],
  [/(?<=\b(?:talk|speak|want|how|time|like) )2(?= (?!sec)[a-z]{2})/gi, "to"],
  [/\b4(?= (?:\d|five\b|you\b|u\b|the\b))/gi, "for"],
  [/\b(?:wat|wut|wht|wot)(s?)\b/gi, "what$1"],
  [/\bwanna\b/gi, "want to"],
  [/\b(?:idk|dunno)\b/gi, "i dont know"],
  [/\b(?:ur|yer|ma|mah|muh)\b/gi, "my"],
  [/\bb4\b/gi, "before"],
  [/\bthru\b/gi, "through"],
  [/\boutta\b/gi, "out of"],
  [/\bbc\b/gi, "because"],
  [/^(?:yo|oi|oy|sup|psst|ahoy|heya)\b/gi, "hey"],
  [/\b(?:like|about|around|roughly) (?=(?:\d|five|three)\b|\ds)/gi, ""],
  // These owe their meaning to a word or mark that is otherwise passed over.
  [/\b(?:my|our) (?:stuff|items|things|loot)\b/gi, "inventory"],
  [/\btake my (?=acorn|nut|honey|grub)/gi, "give "],
  [new RegExp(`^(?=(?:the )?(?:${ITEMS.join("|")}|both|everything),? pl(?:ease|s|z)\\b)`, "i"), "take "],
  [/(?<=\d|two|three|four|five|six|seven|eight|nine),? right\?/gi, ""],
  [/\b(?:little|lil|wee) (?:one|man|dude)\b/gi, "friend"],
];

const COMPARES = /\b(?:rather|sooner|prefer)\b|(?:er|more|less) than\b/i;

/** A line with its text-speak written in full. */
export function spelledOut(line: string): string {
  const full = SHORTHAND.reduce((text, [short, long]) => text.replace(short, long), line);
  return COMPARES.test(full) ? full : full.replace(/\bthan\b/gi, "then");
}

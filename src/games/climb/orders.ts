import { z } from "zod";
import { among } from "../../kit/among.js";
import { INHABITANTS, ITEMS } from "./puzzle/world.js";

export const MOST_ORDERS = 20;
export const LONGEST_MEDITATION = 9;
/** A meditation draws one deed for each second, up to this many. */
export const MOST_DREAMS = 4;

const IDLE_VERBS = [
  "jump",
  "shout",
  "sing",
  "eat",
  "hurt",
  "touch",
  "shove",
  "wait",
  "greet",
  "dance",
  "magic",
  "refrain",
  "wonder",
] as const;
export const isIdleVerb = among(IDLE_VERBS);

export const ACTIONS = ["go", "take", "drop", "give", "use", "cut", "graft", "bend", "meditate"] as const;
const QUERIES = [
  "look",
  "examine",
  "talk",
  "map",
  "inventory",
  "score",
  "options",
  "stuck",
  "help",
  "hint",
  "undo",
  "again",
  "quit",
] as const;

/** The kinds of place where the tree can be reshaped. A tree has several of each, so the map numbers them. */
export const SITES = ["fork", "notch", "limb"] as const;
/** Everything that the map can show at a node. */
export const SIGHTS = ["bud", "canopy", ...INHABITANTS, "drey", ...ITEMS, ...SITES] as const;
export type Sight = (typeof SIGHTS)[number];

export const WAYS = ["left", "right", "down", "up"] as const;
/** Each of these could refer to several things, and the scene decides which. */
const AMBIGUOUS_NOUNS = ["it", "all", "cutting", "creature", "bird", "branch"] as const;
/** "scenery" is any other word that a description uses. */
const NOUNS = [
  ...SIGHTS,
  ...WAYS,
  ...AMBIGUOUS_NOUNS,
  "root",
  "top",
  "tree",
  "sky",
  "me",
  "here",
  "scenery",
] as const;

export const nounSchema = z.enum(NOUNS);

/**
 * One command of a line, before the scene interprets it. Any noun may be left out, and the game then picks one that
 * suits the verb. A bend's noun is its side: `{ verb: "bend", noun: "left" }`. Except in a climb, an undo or a
 * meditation, `count` is a number on the map: `go to 3` is `{ verb: "go", count: 3 }`.
 */
export const orderSchema = z.object({
  verb: z.enum([...ACTIONS, ...QUERIES, ...IDLE_VERBS]),
  noun: nounSchema.optional(),
  /** The second object, as in "use X on Y". After "all", it is the exception. */
  other: nounSchema.optional(),
  /** The noun as it was typed. */
  word: z
    .string()
    .regex(/^[a-z]{1,20}$/)
    .optional(),
  count: z.number().int().optional(),
});

export type Order = z.infer<typeof orderSchema>;
export type Verb = Order["verb"];
export type Noun = z.infer<typeof nounSchema>;

/** A question about an unfinished line. The answer is one of `choices`, which is appended to `before`. */
export const questionSchema = z.object({
  before: z.string().max(600),
  choices: z.array(z.string().max(40)).max(9),
});

export type Question = z.infer<typeof questionSchema>;

/** A numbered place where the tree can be reshaped. */
export interface Site {
  readonly number: number;
  readonly noun: Noun;
  readonly isHere: boolean;
  /** The things above the site, and the side of the root that the site is on. */
  readonly landmarks: readonly Noun[];
}

/** Everything that the parser knows about a scene. */
export interface ParserScope {
  /** The things that are here or carried, each with its verbs, most likely first. A carried limb has `graft` first. */
  readonly things: Partial<Record<Noun, readonly Verb[]>>;
  /** The last thing mentioned, which `it` refers to if the verb suits it. */
  readonly it?: Noun;
  readonly sites: readonly Site[];
  /** What the map's letters stand for, in lower case. */
  readonly marks?: ReadonlyMap<string, Noun>;
  /** Whether the board's prose uses a word. Such a word is scenery, and is not corrected as a typo. */
  readonly describes: (word: string) => boolean;
  /** Lines for autocomplete, most likely first. They reveal nothing that the board has not shown. */
  readonly lines: () => readonly string[];
}

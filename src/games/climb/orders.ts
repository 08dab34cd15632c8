import { z } from "zod";
import type { Text } from "../../kit/text.js";
import { THINGS } from "./errands/world.js";

export const MOST_ORDERS = 20;
export const LONGEST_MEDITATION = 9;

export const WHIMS = [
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
export const ACTIONS = [
  "go",
  "swing",
  "take",
  "drop",
  "give",
  "use",
  "cut",
  "graft",
  "bend",
  "soak",
  "search",
  "answer",
  "meditate",
] as const;
const QUERIES = [
  "look",
  "examine",
  "talk",
  "map",
  "inventory",
  "score",
  "help",
  "hint",
  "undo",
  "again",
  "quit",
] as const;

export const WAYS = ["left", "right", "down", "up"] as const;
/** Each could be several things, and the scene decides which. */
const VAGUE = ["it", "all", "cutting", "wilted", "creature", "bird", "light", "branch"] as const;
/** "scenery" is any other word that a description uses. */
const NOUNS = [
  ...THINGS,
  "notch",
  "vine",
  "moth",
  "fork",
  "drey",
  ...WAYS,
  ...VAGUE,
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
 * One thing that a player asks for, before the scene has had its say. Any noun may be left out, for the verb to find
 * its own. A bend's noun is its side: `{ verb: "bend", noun: "left" }`. A limb is cut where it grows, and grafted or
 * dropped once it is carried: `{ verb: "graft", noun: "limb", other: "notch" }`. A count with no way is a
 * number on the map: `go to 3` is `{ verb: "go", count: 3 }`, and `bend 2 left` is `{ verb: "bend", noun: "left", count: 2 }`.
 */
export const orderSchema = z.object({
  verb: z.enum([...ACTIONS, ...QUERIES, ...WHIMS]),
  noun: nounSchema.optional(),
  /** What it is done with, or to. After "all", what is left out. */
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

/** A gap in a line, which one of `choices` would fill. */
export const questionSchema = z.object({
  before: z.string().max(600),
  choices: z.array(z.string().max(40)).max(9),
  after: z.string().max(600),
});

export type Question = z.infer<typeof questionSchema>;

/** A numbered place where the tree can be reshaped. */
export interface Site {
  readonly number: number;
  readonly noun: Noun;
  readonly isHere: boolean;
  /** What grows above it, and its side of the root. */
  readonly landmarks: readonly Noun[];
}

/** All that the parser knows of a scene. Each edition of the game supplies one. */
export interface Scope {
  /** What is here or in hand, with the deeds that suit each, the likeliest first: a carried limb has `["graft", "drop"]`, and a bud none. */
  readonly things: Partial<Record<Noun, readonly Verb[]>>;
  /** The last thing spoken of. `it` means this if the verb suits it, and otherwise the one thing that the verb does suit. */
  readonly it?: Noun;
  /** Only where places go by number, as in `go to 3`. */
  readonly sites?: readonly Site[];
  /** What the map's letters stand for, in lower case. */
  readonly marks?: ReadonlyMap<string, Noun>;
  /** Whether the board's prose uses a word, which is then scenery and no typo. */
  readonly describes: (word: string) => boolean;
  /** Whole lines for autocomplete, the likeliest first. They give away nothing that has not been shown. */
  readonly lines: () => readonly string[];
  /** A sentence on what would work here, to follow a refusal. */
  readonly advice: () => Text;
}

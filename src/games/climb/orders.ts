import { z } from "zod";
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
const ACTIONS = [
  "go",
  "swing",
  "take",
  "drop",
  "give",
  "use",
  "cut",
  "graft",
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

/** One thing that a player asks for, before the scene has had its say. */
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

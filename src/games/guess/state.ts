import { z } from "zod";
import { MOST_SUSPECTS } from "./liar.js";
import { halvings, holds, type Range, sizeOf } from "./range.js";

/** How far from zero a range may reach. */
export const LARGEST = 1_000_000_000;
export const MOST_TRIES = 100;

export type Mode = "plain" | "liar" | "reverse";

export const USUAL_RANGE: Readonly<Record<Mode, Range>> = {
  plain: { low: 0, high: 16_384 },
  liar: { low: 1, high: 100 },
  reverse: { low: 1, high: 100 },
};

const number = z.int().min(-LARGEST).max(LARGEST);
const range = z.object({ low: number, high: number }).refine(({ low, high }) => low <= high);
const move = z.object({ player: z.string(), at: z.int() });

/** The players hunt for the bot's number. */
const huntSchema = z
  .object({
    mode: z.enum(["plain", "liar"]),
    range,
    tries: z.int().min(1).max(MOST_TRIES),
    secret: number,
    lieAt: z.int().optional(),
    guesses: z.array(number).max(MOST_TRIES),
    /** Who has guessed, the latest last. */
    players: z.array(z.string()).max(MOST_TRIES),
    start: move.optional(),
    /** Who made each of the latest guesses. A game saved in format 1 has none for its earlier ones. */
    moves: z.array(move).max(MOST_TRIES).optional(),
    /** Who has asked to end the game, and not guessed since. */
    givingUp: z.array(z.string()).optional(),
    quit: z.boolean(),
  })
  .refine(
    ({ mode, range, secret, guesses, players }) =>
      players.length <= guesses.length &&
      [secret, ...guesses].every((value) => holds(range, value)) &&
      (mode === "plain" || sizeOf(range) <= MOST_SUSPECTS),
  );

/** The bot hunts for a player's number. Its guesses follow from the answers. */
const reverseSchema = z.object({
  mode: z.literal("reverse"),
  range,
  thinker: z.string(),
  answers: z.array(z.enum(["higher", "lower", "correct"])).max(halvings(2 * LARGEST + 1)),
  quit: z.boolean(),
});

export const stateSchema = z.discriminatedUnion("mode", [huntSchema, reverseSchema]);

export type Move = Readonly<z.infer<typeof move>>;
export type Hunt = Readonly<z.infer<typeof huntSchema>>;
export type Reverse = Readonly<z.infer<typeof reverseSchema>>;
export type GuessState = Hunt | Reverse;
export type Answer = Reverse["answers"][number];

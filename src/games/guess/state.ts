import { z } from "zod";
import { MOST_GRADED } from "./grades.js";
import { MOST_SUSPECTS } from "./liar.js";
import { halvings, holds, type Range, sizeOf } from "./range.js";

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

/**
 * The saved state of a "hunt", which is a game in which the bot picks the number and the players guess. In the "liar"
 * mode, the bot may give one false answer.
 */
const huntSchema = z
  .object({
    mode: z.enum(["plain", "liar"]),
    range,
    tries: z.int().min(1).max(MOST_TRIES),
    secret: number,
    lieAt: z.int().optional(),
    /** Set for a daily, in which one player guesses and each guess is graded. */
    graded: z.boolean().optional(),
    guesses: z.array(number).max(MOST_TRIES),
    /** Each player who has guessed, listed once. The player who guessed most recently is last. */
    players: z.array(z.string()).max(MOST_TRIES),
    start: move.optional(),
    /** Who made each guess, and when. Version 1.0 did not save this, so the list may lack a game's first guesses. */
    moves: z.array(move).max(MOST_TRIES).optional(),
    /** The players who have voted to end the game. A player's next guess withdraws their vote. */
    givingUp: z.array(z.string()).optional(),
    quit: z.boolean(),
  })
  .refine(
    ({ mode, graded, range, secret, guesses, players }) =>
      players.length <= guesses.length &&
      [secret, ...guesses].every((value) => holds(range, value)) &&
      (!graded || sizeOf(range) <= MOST_GRADED) &&
      (mode === "plain" || sizeOf(range) <= MOST_SUSPECTS),
  );

/**
 * In the reverse game, a player picks the number and the bot guesses. The bot's guesses are computed from the answers.
 */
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

export const isDaily = (state: GuessState | undefined): boolean =>
  state?.mode === "liar" && state.graded === true;

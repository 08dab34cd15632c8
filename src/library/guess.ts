import { randomInt } from "node:crypto";
import { usualTries } from "../games/guess/hunt.js";
import { endingAfter, guessing, type HuntConfig, MESSAGES, play } from "../games/guess/rules.js";
import { LARGEST, MOST_TRIES, USUAL_RANGE } from "../games/guess/state.js";
import { quoted, type Text } from "../kit/text.js";
import { english } from "../locales/en/index.js";
import { say } from "../locales/en/reading.js";

export interface GuessOptions {
  /** The range of the secret, including both ends. By default it is 0 to 16384. */
  readonly low?: number;
  readonly high?: number;
  /** How many guesses are allowed. By default it is one more than a binary search needs. */
  readonly tries?: number;
  /** The number to guess. By default it comes from a cryptographic random source. */
  readonly secret?: number;
  /** Sentences to use instead of the default ones. */
  readonly messages?: { readonly [Name in "tooLow" | "tooHigh" | "right" | "outOfTries"]?: string };
}

/** The state of a game. It is plain data, so it can be saved as JSON. */
export interface GuessGame extends Required<GuessOptions> {
  /** The guesses that have used up a try, in order. */
  readonly guesses: readonly number[];
  /** The highest guess that was too low, and the lowest that was too high. */
  readonly bounds: { readonly tooLow?: number; readonly tooHigh?: number };
  readonly ending?: "found" | "outOfTries";
}

export interface GuessRuling {
  /** A guess that is not allowed costs no try, and leaves the game as it was. */
  readonly allowed: boolean;
  /** What to tell the player, in plain text. */
  readonly said: string;
  readonly game: GuessGame;
}

function checkedOption(name: string, value: number, low: number, high: number): number {
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  throw new RangeError(
    `The option ${name} must be a whole number from ${low} to ${high}, not ${JSON.stringify(value)}.`,
  );
}

export function newGuessGame(options: GuessOptions = {}): GuessGame {
  const low = checkedOption("low", options.low ?? USUAL_RANGE.plain.low, -LARGEST, LARGEST);
  const high = checkedOption("high", options.high ?? USUAL_RANGE.plain.high, low, LARGEST);
  const tries = checkedOption("tries", options.tries ?? usualTries("plain", { low, high }), 1, MOST_TRIES);
  const secret = checkedOption("secret", options.secret ?? randomInt(low, high + 1), low, high);
  return { low, high, tries, secret, messages: options.messages ?? {}, guesses: [], bounds: {} };
}

function configOf({ low, high, tries, messages }: GuessGame): HuntConfig {
  const worded = (name: keyof typeof MESSAGES): Text => {
    const own = messages[name];
    return own === undefined ? MESSAGES[name] : [own];
  };
  return {
    range: { low, high },
    tries,
    messages: {
      tooLow: worded("tooLow"),
      tooHigh: worded("tooHigh"),
      right: worded("right"),
      outOfTries: worded("outOfTries"),
    },
  };
}

/** Makes a guess. It refuses anything but a whole number in the range, and a repeat of the last guess. Throws if the game is over. */
export function makeGuess(game: GuessGame, guess: number): GuessRuling {
  if (game.ending) throw new Error("That game is over. Start another with newGuessGame().");
  if (typeof guess !== "number")
    throw new TypeError(`A guess must be a number, but this is of type ${typeof guess}.`);
  if (!Number.isInteger(guess))
    return { allowed: false, said: english.plain(say.notWhole({ typed: quoted(String(guess)) })), game };
  const config = configOf(game);
  const [, before] = play(config, game.secret, game.guesses);
  const [{ allowed, said }, { guesses, bounds }] = guessing(guess).run(config, before);
  const ending = endingAfter(config, game.secret, guesses);
  return {
    allowed,
    said: english.plain(said),
    game: { ...game, guesses, bounds, ...(ending && { ending }) },
  };
}

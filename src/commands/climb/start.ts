import { LARGEST_SEED } from "../../games/climb/game.js";
import type { Size } from "../../games/climb/run.js";
import { text, untranslated } from "../../kit/text.js";
import { number } from "../../parser/numbers.js";
import { alt, many, optional, type Problem, pure } from "../../parser/parser.js";
import { type Grammar, match, oneOf, type Word } from "../../parser/words.js";
import { anyOf, phrases } from "./lexicon.js";
import { clauseEnd } from "./pieces.js";

export interface Start {
  readonly size?: Size;
  readonly seed?: number;
  readonly kind?: "daily" | "classic";
  /** Only a plain `start` throws a climb away unasked, and "let's play" is no reason to at all. */
  readonly tone?: "plain" | "same" | "fresh" | "gentle";
}

export const START_WORDS = {
  plain: "start",
  same: "restart, start over, start again, start afresh, begin again, reset",
  fresh: "play again, new game, new tree, new adventure, new world, new run",
  gentle: "play, begin",
  small: "small, short, easy, tiny, quick, smaller",
  medium: "medium, normal, regular, standard",
  large: "large, big, hard, huge, long, bigger",
  daily: "daily, todays, today",
  classic: "classic, original, binary tree world",
  padding:
    "new, fresh, game, tree, adventure, climb, world, one, with, size, sized, mode, on, in, of, run, puzzle, sleeping, from, round",
  seed: "seed",
};

const { plain, same, fresh, gentle, small, medium, large, daily, classic, padding } = START_WORDS;

const kind = phrases({ daily, classic }).map((found): Start => ({ kind: found }));
const seed = match("seed")
  .andThen(optional(match("number")))
  .andThen(
    number.check((value) =>
      value < 0 || value > LARGEST_SEED
        ? (typed) => untranslated(text`${typed} is not a seed from 0 to 999999999.`)
        : undefined,
    ),
  );

const option = alt<Word, Start>(
  kind,
  phrases({ small, medium, large }).map((size) => ({ size })),
  seed.map((value) => ({ seed: value })),
  anyOf(padding).as({}),
);

function clash(start: Start, more: Start): Problem | undefined {
  const both = { ...start, ...more };
  if (both.kind && (both.size || both.seed !== undefined))
    return (typed) =>
      untranslated(text`${typed} does not fit, since the ${both.kind} tree has its own size and seed.`);
  const twice = (["size", "seed", "kind"] as const).some(
    (key) => start[key] !== undefined && start[key] !== both[key],
  );
  return twice ? (typed) => untranslated(text`${typed} contradicts an earlier word.`) : undefined;
}

const options = (start: Start): Grammar<Start> =>
  alt(
    option.check((more) => clash(start, more)).bind((more) => options({ ...start, ...more })),
    pure(start),
  );

/** Fewer lead-ins than a move takes, since "to start, go left" must not throw a game away. */
const wish = anyOf(
  "lets, let us, let me, can i, can we, can you, could i, could we, could you, may i, shall we, i want to, id like to, i would like to, time to, hi, hey, hello",
);

/** `start`, with a size, a seed or a kind in any order. */
export const start: Grammar<Start> = many(alt<Word, unknown>(wish, match(",")))
  .andThen(
    alt<Word, Start>(
      phrases({ plain, same, fresh, gentle }).map((tone) => ({ tone })),
      oneOf(["daily", "classic"]).map((found) => ({ kind: found, tone: "fresh" })),
    ),
  )
  .bind(options)
  .skip(clauseEnd);

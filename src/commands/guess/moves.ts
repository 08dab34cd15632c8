import type { GuessMove } from "../../games/guess/game.js";
import type { Range } from "../../games/guess/range.js";
import type { Answer } from "../../games/guess/state.js";
import { say } from "../../locales/en/guess.js";
import { largeNumber } from "../../parser/numbers.js";
import { alt, empty, many, notBefore, optional, Parser, token } from "../../parser/parser.js";
import { type Grammar, match, shaped, skipping, type Word } from "../../parser/words.js";
import type { GuessQuery } from "./respond.js";

/** A parsed `/guess` line. `commandFor` later decides whether it is a move or starts a game. */
export type GuessLine = GuessMove | GuessQuery | { readonly kind: "show" };

// The grammars for a guess and for an answer to the bot's guess. Both allow the filler words that people type around
// them.

/**
 * Accepts the same input as `grammar`, but adds nothing to error messages or suggestions. `hidden` does that only for
 * the first word.
 */
export const unoffered = <A>(grammar: Grammar<A>): Grammar<A> =>
  new Parser((words, at) => {
    const reply = grammar.run(words, at);
    return reply.ok ? { ...reply, furthest: undefined } : { ok: false, furthest: { at, expected: [] } };
  });

export const MARKS = [...`,.:!?¡¿#="'*()[]`];
const filler = (words: string): Grammar<unknown> => skipping(...words.split(" "), ...MARKS);

/**
 * Filler words around a guess. Words that would change the guess's meaning, such as "not" and "under", must not be
 * added.
 */
const guessFiller = filler(
  "is it it's its i i'll i'd i'm ill will would my the your number answer guess guessing think reckon say " +
    "pick choose try go going with for how what about maybe perhaps probably could can must be let's lets " +
    "me then now next final please pls thanks ok okay so well hm hmm um uh oh hey right",
);

export const guessing = (range: Range): Grammar<GuessLine> =>
  guessFiller
    .andThen(largeNumber.label(say.expectedGuess(range)))
    .skip(guessFiller)
    .map((value) => ({ kind: "guess", value }));

const ASIDES = "it it's its is was ok okay well hm hmm um uh oh ha haha lol please pls thanks";
const OF_A_MISS = `${ASIDES} no nope nah wrong sorry close but still even a bit little lot way much far just`;
const cited = optional(unoffered(largeNumber));

const answered = (answer: Answer, about: number | undefined): GuessLine => ({
  kind: "answer",
  answer,
  about,
});

const comparative = alt(
  match("higher", "more", "bigger", "larger", "greater", "up"),
  match("lower", "less", "smaller", "down"),
);
const thanWhat = unoffered(
  alt<Word, number | undefined>(
    optional(match("than")).andThen(largeNumber),
    match("than").andThen(match("that")).as(undefined),
  ),
);

/**
 * Matches "no higher than 50". That means the opposite of "no, higher than 50", and people often omit the comma, so it
 * is refused as ambiguous.
 */
const denial = alt<Word, unknown>(shaped(/^no$/), match("not").hidden())
  .andThen(comparative.hidden())
  .andThen(thanWhat)
  .atomic();
const beforeDenial = many(notBefore(denial).andThen(token<Word>()));

/**
 * An answer about the player's number, such as "mine is higher". "Your guess is higher" means the opposite, and does
 * not match.
 */
const ofTheNumber = alt(
  notBefore(beforeDenial.andThen(denial))
    .andThen(filler(`${OF_A_MISS} my the number mine go guess try aim think`))
    .andThen(comparative)
    .bind((answer) => optional(thanWhat).map((about) => answered(answer, about))),
  beforeDenial
    .andThen(denial.check(() => (typed) => say.eitherWay({ typed })))
    .andThen(empty())
    .atomic(),
);

const tooFar = alt(
  match("too", "to")
    .hidden()
    .andThen(
      alt(match("low", "small", "little").as("higher"), match("high", "big", "large", "much").as("lower")),
    ),
  // A translation gives "too low" and "too high" as whole phrases, each of which arrives here as one word.
  alt(match("too low").as("higher"), match("too high").as("lower")).hidden(),
);

/**
 * An answer about the bot's guess, such as "that's too high". "My number is too high" and a bare "high" are ambiguous,
 * and do not match.
 */
const ofTheGuess = filler(`${OF_A_MISS} that that's thats you you're youre are your guess`)
  .andThen(cited)
  .bind((about) =>
    filler(OF_A_MISS)
      .andThen(tooFar)
      .map((answer) => answered(answer, about)),
  );

const YES = ["yes", "yep", "yeah", "yup", "right", "exactly", "bingo", "got"];
const agreeing = filler(`${ASIDES} that that's thats you you're youre are`)
  .andThen(match("correct", ...YES))
  .andThen(filler(`${ASIDES} ${YES.join(" ")} correct that that's thats you my number`))
  .andThen(cited)
  .map((about) => answered("correct", about));

const idiom = filler(ASIDES).andThen(
  unoffered(
    alt(
      match("that's", "thats").andThen(match("it")).as(answered("correct", undefined)),
      match("not").andThen(match("enough")).as(answered("higher", undefined)),
    ),
  ),
);

export const answering: Grammar<GuessLine> = alt(ofTheNumber, ofTheGuess, agreeing, idiom).skip(
  filler(ASIDES),
);

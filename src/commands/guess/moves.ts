import type { GuessMove } from "../../games/guess/game.js";
import type { Range } from "../../games/guess/range.js";
import type { Answer } from "../../games/guess/state.js";
import { say } from "../../locales/en/guess.js";
import { largeNumber } from "../../parser/numbers.js";
import { alt, empty, many, notBefore, optional, Parser, token } from "../../parser/parser.js";
import { type Grammar, match, shaped, skipping, type Word } from "../../parser/words.js";
import type { GuessQuery } from "./respond.js";

export type GuessLine = GuessMove | GuessQuery | { readonly kind: "show" } | { readonly kind: "daily" };

/**
 * Parses the same input as `grammar`, but keeps all of its words out of error messages and suggestions. `Parser.hidden`
 * keeps out only the first word.
 */
export const unoffered = <A>(grammar: Grammar<A>): Grammar<A> =>
  new Parser((words, at) => {
    const reply = grammar.run(words, at);
    return reply.ok ? { ...reply, furthest: undefined } : { ok: false, furthest: { at, expected: [] } };
  });

export const MARKS = [...`,.:!?¡¿#="'*()[]`];
const filler = (words: string): Grammar<unknown> => skipping(...words.split(" "), ...MARKS);

/**
 * Skips the filler words around a guess, as in "I think it's 50". Do not add words that change a guess's meaning, such
 * as "not" and "under".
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
 * Matches an answer such as "no higher than 50", so that it can be refused as ambiguous. The player may have left out
 * the comma of "no, higher than 50", which means the opposite.
 */
const denial = alt<Word, unknown>(shaped(/^no$/), match("not").hidden())
  .andThen(comparative.hidden())
  .andThen(thanWhat)
  .atomic();
const beforeDenial = many(notBefore(denial).andThen(token<Word>()));

/**
 * Parses an answer in the reverse game that describes the player's secret number, such as "mine is higher". "Your guess
 * is higher" means the opposite, and does not match.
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
  // A foreign phrase for "too low" or "too high" is translated as a whole into one token, so those phrases are also
  // matched as single keywords.
  alt(match("too low").as("higher"), match("too high").as("lower")).hidden(),
);

/**
 * Parses an answer in the reverse game that describes the bot's guess, such as "that's too high". "My number is too
 * high" and a bare "high" are ambiguous, and do not match.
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

import { type Order, orderSchema, WHIMS } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { alt, empty, end, type Failure, Parser, parseInput, pure } from "../../parser/parser.js";
import * as chatter from "./chatter.js";
import { anyOf, compile, type Filling, type Matcher, type Piece, repeated, type Token } from "./template.js";
import { VERBS } from "./verbs.js";

/** What a row makes of some words, before `it` has been resolved. */
export interface Match extends Filling {
  /** The row's meaning, which the filling completes. */
  readonly orders: readonly Order[];
  /** Its form is one that is only ever offered. */
  readonly tentative?: boolean;
  /** It only names a thing. */
  readonly mention?: boolean;
}

const FORMS = Object.entries(VERBS).flatMap(([meaning, { words, forms }]) => {
  const orders = meaning
    .split(", ")
    .map((each) => orderSchema.parse({ verb: each.split(" ")[0], noun: each.split(" ")[1] }));
  return forms
    .split(";")
    .map((form) => ({ orders, tentative: form.includes("?"), piece: compile(form.replace("?", ""), words) }));
});

const formsBefore = (rest: Matcher): Matcher<Match>[] =>
  [...FORMS.filter(({ tentative }) => !tentative), ...FORMS.filter(({ tentative }) => tentative)].map(
    ({ piece, ...row }) => piece(rest).map((filling) => ({ ...row, ...filling })),
  );

const anything: Matcher = pure({});
const nothing: Matcher = end<Token>().as({});
const unless = (matcher: Matcher): Matcher =>
  new Parser((words, at) => (matcher.run(words, at).ok ? empty<Token>() : anything).run(words, at));
const beforeVerb = unless(compile("{way}; {count}; back; to; were")(anything));
const beforeChosen = unless(unless(compile(chatter.CHOSEN)(anything)));
const leadIn: Piece = (rest) =>
  alt(
    compile(chatter.LEAD_INS)(rest),
    anyOf(chatter.SUBJECTS)(beforeVerb.andThen(rest)),
    anyOf(chatter.CHOOSINGS)(beforeChosen.andThen(rest)),
  );

const lead = leadIn(anything);
const whole = formsBefore(repeated(compile(chatter.TAILS))(nothing));
const looking = (filling: Filling): Match => ({ ...filling, orders: [{ verb: "examine" }], mention: true });
const mention = (rest: Matcher): Matcher<Match> => compile("{thing}; {all}")(rest).map(looking);
const prefixes = [...formsBefore(anything), mention(anything)];

const MOST_LEAD_INS = 5;

/** Lead-ins are shed one at a time, since "I" and "go" may also begin a form. */
const led = <A>(matcher: Matcher<A>, depth = MOST_LEAD_INS): Matcher<A> =>
  depth === 0 ? matcher : alt(matcher, lead.andThen(led(matcher, depth - 1)));

/** The first command that accounts for every word of a clause and `fits` the scene, or else where the best try failed. */
export function commandIn(words: readonly Token[], fits: (match: Match) => boolean): Match | Failure {
  const fitting = whole.map((form) =>
    form.bind((match): Matcher<Match> => (fits(match) ? pure(match) : empty())),
  );
  const parsed = parseInput(led(alt(...fitting)), words);
  return parsed.ok ? parsed.value : parsed.failure;
}

/** It is answered with a quip, and so is not worth offering. */
export const isIdle = ({ verb, noun }: Order): boolean => among(WHIMS)(verb) && !(verb === "wonder" && noun);

/** The longest command that begins at each word, whatever lies around it. */
export function fragmentsIn(words: readonly Token[]): { match: Match; used: Token[] }[] {
  return words.flatMap((_, at) =>
    prefixes
      .map((form) => form.run(words, at))
      .flatMap((reply) =>
        reply.ok && !reply.value.orders.some((order) => isIdle({ noun: reply.value.noun?.noun, ...order }))
          ? { match: reply.value, used: words.slice(at, reply.next) }
          : [],
      )
      .sort((a, b) => b.used.length - a.used.length)
      .slice(0, 1),
  );
}

const reading =
  <A>(matcher: Matcher<A>) =>
  (words: readonly Token[]): A | undefined => {
    const reply = matcher.run(words, 0);
    return reply.ok ? reply.value : undefined;
  };

function holding(list: string): (words: readonly Token[]) => boolean {
  const listed = anyOf(list)(anything);
  return (words) => words.some((_, at) => listed.run(words, at).ok);
}

export const isPleasantry = reading(led(compile(chatter.PLEASANTRIES)(nothing)));
export const isPreparation = reading(led(compile(chatter.PREPARATIONS)(nothing)));
export const isRecantation = reading(compile(chatter.RECANTATIONS)(nothing));
export const isHesitation = reading(compile(chatter.HESITATIONS)(nothing));
export const isRequest = reading(led(compile(chatter.REQUESTS)(anything)));
export const isQuestion = reading(led(compile(chatter.QUESTIONS)(anything)));
export const isHedged = holding(chatter.HEDGES);
export const isNegated = holding(chatter.NEGATIONS);
export const namesCompass = holding(chatter.COMPASS);

export const mentionIn = reading(
  mention(nothing).bind((found) => (found.noun?.noun === "root" ? empty() : pure(found))),
);
export const remarkIn = reading(compile(chatter.REMARKS)(nothing).map(looking));
/** The command that a clause rules out, if that is all it does. */
export const negatedIn = reading(
  led(anyOf("dont|do not|not|never")(anything)).andThen(alt(led(alt(...whole)), mention(nothing))),
);

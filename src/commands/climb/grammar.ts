import { type Order, orderSchema, WHIMS } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { number } from "../../parser/numbers.js";
import { alt, empty, end, type Failure, Parser, parseInput, pure } from "../../parser/parser.js";
import * as chatter from "./chatter.js";
import { isKnown } from "./spelling.js";
import { anyOf, compile, type Filling, type Matcher, repeated, type Token } from "./template.js";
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

function getsPast(matcher: Matcher<unknown>, word: Token): boolean {
  const reply = matcher.run([word], 0);
  return reply.ok || reply.furthest.at > 0 || reply.furthest.problem !== undefined;
}

/** The few of many forms that could begin with a word. Words that no table holds are alike, which bounds the memo. */
function byFirstWord<A>(forms: readonly Matcher<A>[]): (word: Token | undefined) => readonly Matcher<A>[] {
  const memo = new Map<string, Matcher<A>[]>();
  return (word) => {
    if (!word) return [];
    const key =
      isKnown(word.text) || /^\d$/.test(word.text)
        ? word.text
        : `${word.scenery} ${getsPast(new Parser(number.run), word)}`;
    const found = memo.get(key) ?? forms.filter((form) => getsPast(form, word));
    memo.set(key, found);
    return found;
  };
}

const anything: Matcher = pure({});
const nothing: Matcher = end<Token>().as({});
const unless = (matcher: Matcher): Matcher =>
  new Parser((words, at) => (matcher.run(words, at).ok ? empty<Token>() : anything).run(words, at));

/** Any of a list of templates, and then `rest`. */
function listed(templates: string, rest: Matcher): Matcher {
  const opening = byFirstWord(templates.split(";").map((template) => compile(template)(rest)));
  return new Parser((words, at) => alt(...opening(words[at])).run(words, at));
}

const FORMS = Object.entries(VERBS)
  .flatMap(([meaning, { words, forms }]) => {
    const orders = meaning
      .split(", ")
      .map((each) => orderSchema.parse({ verb: each.split(" ")[0], noun: each.split(" ")[1] }));
    return forms.split(";").map((form) => ({
      orders,
      tentative: form.includes("?"),
      piece: compile(form.replace("?", ""), words),
    }));
  })
  .sort((a, b) => Number(a.tentative) - Number(b.tentative));

const formsBefore = (rest: Matcher): Matcher<Match>[] =>
  FORMS.map(({ piece, ...row }) => piece(rest).map((filling) => ({ ...row, ...filling })));
const looking = (filling: Filling): Match => ({ ...filling, orders: [{ verb: "examine" }], mention: true });
const mention = (rest: Matcher): Matcher<Match> => listed("{thing}; {all}", rest).map(looking);
const wholes = byFirstWord(formsBefore(repeated(compile(chatter.TAILS))(nothing)));
const prefixes = byFirstWord([...formsBefore(anything), mention(anything)]);

const lead = alt(
  listed(chatter.LEAD_INS, anything),
  anyOf(chatter.SUBJECTS)(unless(listed("{way}; {count}; back; to; were", anything))),
  anyOf(chatter.CHOOSINGS)(unless(unless(listed(chatter.CHOSEN, anything)))),
);

const MOST_LEAD_INS = 5;

/** Lead-ins are shed one at a time, since "I" and "go" may also begin a form. */
const led = <A>(matcher: Matcher<A>, depth = MOST_LEAD_INS): Matcher<A> =>
  depth === 0 ? matcher : alt(matcher, lead.andThen(led(matcher, depth - 1)));

function command(fits: (match: Match) => boolean): Matcher<Match> {
  const checked = (match: Match): Matcher<Match> => (fits(match) ? pure(match) : empty());
  return led(
    new Parser((words, at) => alt(...wholes(words[at]).map((form) => form.bind(checked))).run(words, at)),
  );
}

/** The first command that accounts for every word of a clause and `fits` the scene, or else where the best try failed. */
export function commandIn(words: readonly Token[], fits: (match: Match) => boolean): Match | Failure {
  const parsed = parseInput(command(fits), words);
  return parsed.ok ? parsed.value : parsed.failure;
}

const isWhim = among(WHIMS);

/** It is answered with a quip, and so is not worth offering. */
export const isIdle = ({ verb, noun }: Order): boolean => isWhim(verb) && !(verb === "wonder" && noun);

/** The longest command that begins at each word, whatever lies around it. */
export function fragmentsIn(words: readonly Token[]): { match: Match; used: Token[] }[] {
  return words.flatMap((word, at) =>
    prefixes(word)
      .map((form) => form.run(words, at))
      .flatMap((reply) => (reply.ok ? { match: reply.value, used: words.slice(at, reply.next) } : []))
      .filter(({ match }) => !match.orders.some((order) => isIdle({ noun: match.noun?.noun, ...order })))
      .sort((a, b) => b.used.length - a.used.length)
      .slice(0, 1),
  );
}

function reading<A>(matcher: Matcher<A>): (words: readonly Token[]) => A | undefined {
  return (words) => {
    const reply = matcher.run(words, 0);
    return reply.ok ? reply.value : undefined;
  };
}

function holding(list: string): (words: readonly Token[]) => boolean {
  const phrase = anyOf(list)(anything);
  return (words) => words.some((_, at) => phrase.run(words, at).ok);
}

export const isPleasantry = reading(led(listed(chatter.PLEASANTRIES, nothing)));
export const isPreparation = reading(led(listed(chatter.PREPARATIONS, nothing)));
export const isRecantation = reading(listed(chatter.RECANTATIONS, nothing));
export const isHesitation = reading(listed(chatter.HESITATIONS, nothing));
export const isRequest = reading(led(listed(chatter.REQUESTS, anything)));
export const isQuestion = reading(led(listed(chatter.QUESTIONS, anything)));
export const isHedged = holding(chatter.HEDGES);
export const isNegated = holding(chatter.NEGATIONS);
export const namesCompass = holding(chatter.COMPASS);

export const mentionIn = reading(
  mention(nothing).bind((found) => (found.noun?.noun === "root" ? empty() : pure(found))),
);
export const remarkIn = reading(listed(chatter.REMARKS, nothing).map(looking));
/** The command that a clause rules out, if that is all it does. */
export const negatedIn = reading(
  led(anyOf("dont|do not|not|never")(anything)).andThen(
    alt(
      command(() => true),
      mention(nothing),
    ),
  ),
);

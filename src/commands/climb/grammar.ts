import { isIdleVerb, type Order, orderSchema } from "../../games/climb/orders.js";
import { number } from "../../parser/numbers.js";
import { alt, empty, end, type Failure, notBefore, Parser, parseInput, pure } from "../../parser/parser.js";
import * as chatter from "./chatter.js";
import { isKnown } from "./spelling.js";
import { anyOf, compile, type Filling, type Matcher, repeated, type Token } from "./template.js";
import { VERBS } from "./verbs.js";

/** The result of matching a row of `VERBS`, before `it` is resolved. */
export interface Match extends Filling {
  /** The row's orders, which the filled slots complete. */
  readonly orders: readonly Order[];
  /** The matched form is only offered, and never acts at once. */
  readonly tentative?: boolean;
  /** The words only name a thing. */
  readonly mention?: boolean;
}

function acceptsFirstWord(matcher: Matcher<unknown>, word: Token): boolean {
  const reply = matcher.run([word], 0);
  return reply.ok || reply.furthest.at > 0 || reply.furthest.problem !== undefined;
}

/** Finds the forms that can begin with a word. All unknown words share a few cache keys, which bounds the cache. */
function byFirstWord<A>(forms: readonly Matcher<A>[]): (word: Token | undefined) => readonly Matcher<A>[] {
  const memo = new Map<string, Matcher<A>[]>();
  return (word) => {
    if (!word) return [];
    const key =
      isKnown(word.text) || /^\d$/.test(word.text)
        ? word.text
        : `${word.scenery} ${acceptsFirstWord(new Parser(number.run), word)}`;
    const found = memo.get(key) ?? forms.filter((form) => acceptsFirstWord(form, word));
    memo.set(key, found);
    return found;
  };
}

const anything: Matcher = pure({});
const nothing: Matcher = end<Token>().as({});
const unless = (matcher: Matcher): Matcher => notBefore(matcher).as({});
const compileAll = (templates: string, rest: Matcher): Matcher[] =>
  templates.split(";").map((template) => compile(template)(rest));

/** Any of a list of templates, and then `rest`. */
function listed(templates: string, rest: Matcher): Matcher {
  const opening = byFirstWord(compileAll(templates, rest));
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
const asMention = (filling: Filling): Match => ({ ...filling, orders: [{ verb: "examine" }], mention: true });
const mention = (rest: Matcher): Matcher<Match> => listed("{thing}; {all}", rest).map(asMention);
const wholeClauseForms = byFirstWord(formsBefore(repeated(compile(chatter.TAILS))(nothing)));
const prefixForms = byFirstWord([...formsBefore(anything), mention(anything)]);

const leadIns = byFirstWord([
  ...compileAll(chatter.LEAD_INS, anything),
  anyOf(chatter.SUBJECTS)(unless(listed(chatter.REPORTS, anything))),
  anyOf(chatter.CHOOSINGS)(unless(unless(listed(chatter.CHOSEN, anything)))),
]);

const MOST_LEAD_INS = 4;

/** Every lead-in that fits is tried in turn, because one may begin another ("try", "try to") or begin a command. */
function afterLeadIns<A>(matcher: Matcher<A>, depth = MOST_LEAD_INS): Matcher<A> {
  if (depth === 0) return matcher;
  const rest = afterLeadIns(matcher, depth - 1);
  return new Parser((words, at) =>
    alt(matcher, ...leadIns(words[at]).map((lead) => lead.andThen(rest))).run(words, at),
  );
}

function command(fits: (match: Match) => boolean): Matcher<Match> {
  const checked = (match: Match): Matcher<Match> => (fits(match) ? pure(match) : empty());
  return afterLeadIns(
    new Parser((words, at) =>
      alt(...wholeClauseForms(words[at]).map((form) => form.bind(checked))).run(words, at),
    ),
  );
}

/** The first command that uses every word of a clause and `fits` the scene, or else the furthest failure. */
export function commandIn(words: readonly Token[], fits: (match: Match) => boolean): Match | Failure {
  const parsed = parseInput(command(fits), words);
  return parsed.ok ? parsed.value : parsed.failure;
}

/** An idle order only gets a fixed reply, so it is not worth offering as a button. */
export const isIdle = ({ verb, noun }: Order): boolean => isIdleVerb(verb) && !(verb === "wonder" && noun);

/** Words after this many are not searched, because a longer clause is unlikely to be a command. */
const MOST_WORDS_SEARCHED = 16;

/** The longest command that begins at each word, ignoring the words around it. */
export function fragmentsIn(words: readonly Token[]): { match: Match; used: Token[] }[] {
  return words.slice(0, MOST_WORDS_SEARCHED).flatMap((word, at) =>
    prefixForms(word)
      .map((form) => form.run(words, at))
      .flatMap((reply) => (reply.ok ? { match: reply.value, used: words.slice(at, reply.next) } : []))
      .filter(({ match }) => !match.orders.some((order) => isIdle({ noun: match.noun?.noun, ...order })))
      .sort((a, b) => b.used.length - a.used.length)
      .slice(0, 1),
  );
}

function matching<A>(matcher: Matcher<A>): (words: readonly Token[]) => A | undefined {
  return (words) => {
    const reply = matcher.run(words, 0);
    return reply.ok ? reply.value : undefined;
  };
}

function containing(phrase: Matcher): (words: readonly Token[]) => boolean {
  return (words) => words.some((_, at) => phrase.run(words, at).ok);
}

export const isCourtesy = matching(afterLeadIns(listed(chatter.COURTESIES, nothing)));
export const isOpener = matching(afterLeadIns(listed(chatter.OPENERS, nothing)));
export const isSuggestion = matching(afterLeadIns(listed(chatter.SUGGESTIONS, anything)));
export const isContrast = matching(listed("not [at|to] ({way}|{place}|{item})", nothing));
export const isSupposition = containing(listed(chatter.SUPPOSITIONS, anything));
export const isNegated = containing(anyOf(chatter.NEGATIONS)(anything));
export const namesCompass = containing(anyOf(chatter.COMPASS)(anything));

export const mentionIn = matching(
  mention(nothing).bind((found) => (found.noun?.noun === "root" ? empty() : pure(found))),
);

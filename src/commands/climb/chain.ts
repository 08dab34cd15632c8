import { type Order, WHIMS } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { alt, empty, many, optional, Parser, pure } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import { type Clause, joinClauses } from "./clauses.js";
import { isDefinite } from "./complement.js";
import { remarkOn } from "./gist.js";
import { command, leadIn, only } from "./grammar.js";
import { anyOf } from "./lexicon.js";
import {
  anyVerb,
  clauseEnd,
  inflectedVerb,
  noun,
  peek,
  plainVerb,
  restOfClause,
  separator,
  stop,
  until,
} from "./pieces.js";
import { isKnown } from "./spelling.js";

const LONGEST_PREMISE = 16;

const remark = alt(many(leadIn).andThen(clauseEnd), anyOf(chatter.REMARKS).andThen(restOfClause)).as<Clause>({
  orders: [],
});
const throatClearing = optional(
  match("right")
    .andThen(many(match(",", ".", "then")))
    .andThen(peek(match("lets", "ill", "im"))),
);

/** A reading that does so little that the words may well have meant more. */
export const isIdle = ({ verb, noun }: Order): boolean =>
  verb === "look" ||
  noun === "scenery" ||
  (verb === "examine" && (noun === "it" || !isDefinite(noun))) ||
  (among(WHIMS)(verb) && verb !== "refrain" && verb !== "wonder");

const purposeful = command.bind((found) =>
  found.orders.every(isIdle) ? empty<Word>() : pure<Word, Clause>(found),
);

const upshot = optional(match(","))
  .andThen(match("so"))
  .andThen(optional(anyOf("lets, ill, i, we, im, well, i will, we will, time to, i guess, guess ill")))
  .andThen(alt<Word, unknown>(anyVerb, match("left", "right", "down")));

/** In "it is wilted so soak it", what comes first is only the reason, whatever its words. */
const premise = new Parser<Word, Clause>((words, at) => {
  const said = until(alt(upshot, separator)).run(words.slice(at, at + LONGEST_PREMISE), 0);
  const next = at + (said.ok ? said.next : 0);
  return next > at && upshot.run(words, next).ok
    ? { ok: true, value: remarkOn(words.slice(at, next)), next }
    : { ok: false, furthest: { at, expected: [] } };
});

/** "Holding on tight, I swing" only says how, and "we went left last time, go right" only says why. */
const manner = alt(
  inflectedVerb.andThen(until(alt<Word, unknown>(separator, noun))),
  match("with").andThen(restOfClause),
)
  .andThen(match(","))
  .andThen(match("i", "we"));
const history = match("i", "we", "ive", "weve")
  .andThen(anyOf(chatter.BYGONES))
  .andThen(restOfClause)
  .andThen(match(",", "."))
  .andThen(peek(clauseEnd, false));
const preamble = peek(alt<Word, unknown>(manner, history)).andThen(restOfClause).map(remarkOn);

const wish = anyOf("i need, i want, we need, we want");
const strictly = alt(
  preamble,
  peek(premise).andThen(alt(peek(wish, false).andThen(purposeful), premise)),
  command,
  remark,
);

const earlier = match("after").andThen(
  peek(alt<Word, unknown>(peek(plainVerb, false).andThen(inflectedVerb), match("ive", "weve", "youve"))),
);

const recantation = many(
  alt<Word, unknown>(separator, anyOf("actually, wait, on second thought, on second thoughts")),
)
  .andThen(anyOf(chatter.RECANTATIONS))
  .andThen(clauseEnd)
  .as<Clause>({ ...only("refrain", "spare"), link: "replaces" });

/** What puts a cut or a quit in doubt: "quit? Not a chance". */
export const secondThought: Grammar<unknown> = alt<Word, unknown>(
  stop.andThen(anyOf("not, never, dont, do not, i think not")),
  anyOf("last time"),
);

function chainOf(reading: Grammar<Clause>): Grammar<Order[]> {
  const clause = throatClearing.andThen(peek(clauseEnd, false)).andThen(reading);
  const linked = (link: Clause["link"]): Grammar<Clause> => clause.map((found) => ({ ...found, link }));
  const retracted = anyOf(chatter.RETRACTIONS).andThen(many(separator)).andThen(linked("replaces"));
  const next = many(peek(earlier, false).andThen(separator)).andThen(
    alt(earlier.andThen(linked("precedes")), retracted, recantation, clause),
  );
  return peek(match("before", "until"), false).andThen(many(next)).skip(many(separator)).map(joinClauses);
}

/** A whole line of the adventure. It gives no orders for a line that is all chatter. */
export const chain = chainOf(strictly);

type Gist = (words: readonly Word[]) => Clause | undefined;

/**
 * A remark that cannot be read may open or close a line, and must hold a known word unless punctuation sets it apart.
 * In the middle of a chain, it may well be a command that has failed, so every word of it must be known.
 */
function isAside(words: readonly Word[], from: number, to: number): boolean {
  const known = words.slice(from, to).filter(({ text }) => isKnown(text)).length;
  const closes = words.findLastIndex(({ text }) => text !== "," && text !== ".") < to;
  if (from > 0 && !closes) return known === to - from;
  return known > 0 || /^[,.]$/.test(words[from === 0 ? to : from - 1]?.text ?? "");
}

const gist = (gistOf: Gist): Grammar<Clause> =>
  new Parser<Word, Clause>((words, at) => {
    const reply = restOfClause.run(words, at);
    const next = reply.ok ? reply.next : at;
    const value = gistOf(words.slice(at, next));
    const stands = value && (value.tone !== "remark" || isAside(words, at, next));
    return stands ? { ok: true, value, next } : { ok: false, furthest: { at, expected: [] } };
  });

/** As `chain`, but a clause that it cannot read is taken by its gist. */
export const looseChain = (gistOf: Gist): Grammar<Order[]> =>
  chainOf(alt(preamble, purposeful, premise, gist(gistOf), strictly));

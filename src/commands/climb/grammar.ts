import { type Order, type Verb, WHIMS } from "../../games/climb/orders.js";
import { among } from "../../games/climb/world.js";
import { alt, empty, many, optional, Parser, pure } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import { type Clause, isSomeone, joinClauses } from "./clauses.js";
import { chief, complementOf, isDefinite, isPortable, namesThing, order } from "./complement.js";
import { ordersFor, ordersWithoutVerb } from "./frames.js";
import { anyOf, inflections, phrases } from "./lexicon.js";
import {
  adjective,
  anyVerb,
  clauseEnd,
  holds,
  inflectedVerb,
  knownPiece,
  noun,
  peek,
  piece,
  plainVerb,
  restOfClause,
  separator,
  service,
  some,
  stop,
  until,
} from "./pieces.js";
import { isKnown } from "./spelling.js";
import { aim, ending, idiom, idiomTail, pieces, sensible, verbal } from "./verbal.js";
import { ASIDES, FATES, IDIOMS, VERBS } from "./verbs.js";

const MOST_LEAD_INS = 6;

export const isDestructive = ({ verb, noun, other }: Order): boolean =>
  verb === "cut" ||
  verb === "quit" ||
  (verb === "use" && [noun, other].some((each) => each === "shears" || each === "limb"));

const leadIn = anyOf(chatter.LEAD_INS);

const nouns = some(pieces).bind((found) => sensible(ordersWithoutVerb(found)));
const verbless = nouns
  .bind((orders) => (orders[0]?.verb === "go" ? aim.as(orders) : pure(orders)))
  .skip(ending);
const only = (verb: Verb, tone?: "spare"): Clause => ({ orders: [{ verb }], tone });
const plainly = (orders: Order[]): Clause => ({ orders });

/** "Hello, squirrel" is talk, unless more follows. */
const greeting = anyOf(chatter.GREETINGS)
  .andThen(many(match(",")))
  .andThen(verbless)
  .bind(([first]) =>
    isSomeone(first?.noun)
      ? pure<Word, Clause>({ orders: [{ ...first, verb: "talk" }], tone: "topic" })
      : empty(),
  );

/** "Squirrel, take this" is said to the squirrel. */
const hail = many(alt<Word, unknown>(adjective, anyOf(chatter.GREETINGS)))
  .andThen(noun)
  .skip(peek(many(match(",", ".")).andThen(anyOf(`${chatter.ADDRESSES}, ${ASIDES.talk}, ${ASIDES.greet}`))))
  .bind((found) =>
    found !== "back" && isSomeone(found)
      ? pure<Word, Clause>({ orders: [{ verb: "talk", noun: found }], tone: "topic" })
      : empty(),
  );

/** "Get out the shears and cut" only makes ready. */
const readying = anyOf(chatter.READYINGS)
  .andThen(some(pieces))
  .skip(peek(separator.andThen(many(leadIn)).andThen(anyVerb)))
  .bind((found) => {
    const { mentions } = complementOf(found);
    return mentions.length === 1 && isPortable(mentions[0]?.noun)
      ? pure<Word, Clause>({ orders: [order("examine", mentions)], tone: "remark" })
      : empty();
  });

const predicate = anyOf(chatter.OPINIONS);
const fate = phrases(FATES);
const subject = some(many(peek(alt(predicate, fate), false).andThen(piece)));

/** "The limb has to go" is an order, though it is put as a fact. */
const verdict = subject.bind((found) =>
  fate.bind((sense) =>
    pieces
      .skip(ending)
      .bind((more) => sensible(namesThing(found) ? ordersFor(sense, [...found, ...more]) : undefined)),
  ),
);

const opinion = subject
  .bind((found) => sensible(ordersWithoutVerb(found)))
  .bind((orders) => sensible(orders[0]?.noun === "it" ? undefined : orders))
  .skip(predicate)
  .bind((orders) =>
    until(alt(separator, anyOf(chatter.MISGIVINGS))).map(
      (said): Clause => ({
        orders,
        tone:
          orders[0]?.verb === "examine" && holds(said, alt<Word, unknown>(noun, anyVerb))
            ? "remark"
            : "topic",
      }),
    ),
  )
  .skip(clauseEnd);

const needless = anyOf("dont want, dont need, do not want, do not need, wont need, wont be needing").andThen(
  some(pieces),
);
const unwanted = alt(
  match("let").andThen(some(pieces)).skip(match("go")),
  needless.skip(anyOf("anymore, any more, any longer")),
  anyOf("no longer want, no longer need").andThen(some(pieces)),
)
  .skip(ending)
  .bind((found) => sensible(ordersFor("leave", found)));

const refusal = alt<Word, unknown>(
  anyOf(chatter.NEGATIONS).andThen(until(stop)),
  match("stop")
    .andThen(peek(plainVerb, false))
    .andThen(peek(match("carrying", "holding"), false))
    .andThen(inflectedVerb)
    .andThen(until(stop)),
  match("leave", "let", "keep")
    .andThen(many(peek(match("intact"), false).andThen(piece)))
    .andThen(match("alone", "be", "stay", "intact", "uncut", "as"))
    .andThen(restOfClause),
  match("no")
    .andThen(
      alt<Word, unknown>(
        inflectedVerb,
        anyOf(`${VERBS.cut}, ${VERBS.clear}`),
        match("quit", "quitting", "way"),
      ),
    )
    .andThen(until(stop)),
  match("keep", "save", "preserve", "protect")
    .andThen(many(adjective))
    .andThen(noun)
    .bind((found) => (found === "limb" || found === "branch" ? restOfClause : empty())),
  plainVerb.andThen(match("nothing", "nowhere")).andThen(ending),
);

/** Beside a command, "squirrel" only hails and "dead end" only remarks. */
function toneOf(order: Order | undefined): Clause["tone"] {
  if (order?.verb !== "examine") return "bare";
  if (isSomeone(order.noun) || order.noun === "all" || order.noun === "tree") return "topic";
  return order.noun === "scenery" || order.noun === "it" ? "spare" : "bare";
}

const quitting = phrases({ quit: `${IDIOMS.quit}, ${ASIDES.quit}` }, inflections);

const unled: Grammar<Clause> = alt<Word, Clause>(
  anyOf(chatter.FAREWELLS).andThen(clauseEnd).as({ orders: [] }),
  greeting,
  hail,
  readying,
  idiom(IDIOMS).map(plainly),
  quitting.skip(idiomTail).skip(ending).as(only("quit", "spare")),
  unwanted.map(plainly),
  needless
    .skip(ending)
    .map((found) => ({ orders: [order("refrain", chief(complementOf(found).mentions))], tone: "topic" })),
  idiom(ASIDES).map((orders) => ({ orders, tone: "spare" })),
  peek(service.andThen(ending)).andThen(verbless).map(plainly),
  refusal.as(only("refrain", "spare")),
  verbal.map(plainly),
  anyOf(chatter.MUSINGS)
    .andThen(peek(match("not", "dont"), false))
    .andThen(until(stop))
    .as(only("wonder")),
  anyOf(chatter.DOUBTS)
    .andThen(verbal)
    .map((orders) => (orders.some(isDestructive) ? only("wonder") : { orders })),
  verdict.map(plainly),
  peek(peek(knownPiece, false).andThen(leadIn), false)
    .andThen(peek(adjective.andThen(leadIn), false))
    .andThen(verbless)
    .map((orders) => ({ orders, tone: toneOf(orders[0]) })),
  opinion,
  inflectedVerb
    .bind((sense) => sensible(ordersFor(sense, [])))
    .skip(ending)
    .map(plainly),
);

const gesture = anyOf(chatter.GESTURES).andThen(match("and")).andThen(peek(anyVerb));

/** Lead-ins are shed one at a time, since "I" and "can" may also begin an idiom. */
function led(depth: number): Grammar<Clause> {
  if (depth === 0) return unled;
  const rest = led(depth - 1);
  return alt(gesture.andThen(rest), unled, leadIn.andThen(rest));
}

const remark = alt(many(leadIn).andThen(clauseEnd), anyOf(chatter.REMARKS).andThen(restOfClause)).as<Clause>({
  orders: [],
});
const throatClearing = optional(
  match("right")
    .andThen(many(match(",", ".", "then")))
    .andThen(peek(match("lets", "ill", "im"))),
);
const strictly = alt(led(MOST_LEAD_INS), remark);

const earlier = match("after").andThen(
  peek(alt<Word, unknown>(peek(plainVerb, false).andThen(inflectedVerb), match("ive", "weve", "youve"))),
);

function chainOf(reading: Grammar<Clause>): Grammar<Order[]> {
  const clause = throatClearing.andThen(peek(clauseEnd, false)).andThen(reading);
  const linked = (link: Clause["link"]): Grammar<Clause> => clause.map((found) => ({ ...found, link }));
  const retracted = anyOf(chatter.RETRACTIONS).andThen(many(separator)).andThen(linked("replaces"));
  const next = many(peek(earlier, false).andThen(separator)).andThen(
    alt(earlier.andThen(linked("precedes")), retracted, clause),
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

/** A reading that does so little that the words may well have meant more. */
export const isIdle = ({ verb, noun }: Order): boolean =>
  verb === "look" ||
  noun === "scenery" ||
  (verb === "examine" && (noun === "it" || !isDefinite(noun))) ||
  (among(WHIMS)(verb) && verb !== "refrain" && verb !== "wonder");

const purposeful = led(MOST_LEAD_INS).bind((found) =>
  found.orders.every(isIdle) ? empty<Word>() : pure<Word, Clause>(found),
);

/** As `chain`, but a clause that it cannot read is taken by its gist. */
export const looseChain = (gistOf: Gist): Grammar<Order[]> =>
  chainOf(alt(purposeful, gist(gistOf), strictly));

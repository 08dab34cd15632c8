import { type Order, type Verb, WHIMS } from "../../games/climb/orders.js";
import { among, isCreature } from "../../games/climb/world.js";
import { alt, empty, many, optional, Parser, pure } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import { type Clause, joinClauses } from "./clauses.js";
import { ordersFor, ordersWithoutVerb } from "./frames.js";
import { gistOf } from "./gist.js";
import { anyOf, inflections, phrases } from "./lexicon.js";
import {
  anyVerb,
  clauseEnd,
  inflectedVerb,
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
import { aim, ending, idiom, idiomTail, pieces, sensible, verbal } from "./verbal.js";
import { ASIDES, IDIOMS, VERBS } from "./verbs.js";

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
const isSomeone = among(["creature", "bird"]);

/** "Hello, squirrel" is talk, unless more follows. */
const greeting = anyOf(chatter.GREETINGS)
  .andThen(many(match(",")))
  .andThen(verbless)
  .bind(([first]) =>
    isCreature(first?.noun) || isSomeone(first?.noun)
      ? pure<Word, Clause>({ orders: [{ ...first, verb: "talk" }], tone: "topic" })
      : empty(),
  );

const opinion = some(many(peek(anyOf(chatter.OPINIONS), false).andThen(piece)))
  .bind((found) => sensible(ordersWithoutVerb(found)))
  .bind((orders) => sensible(orders[0]?.noun === "it" ? undefined : orders))
  .skip(anyOf(chatter.OPINIONS))
  .skip(until(alt(separator, anyOf(chatter.MISGIVINGS))))
  .skip(clauseEnd);

const unwanted = alt(
  match("let").andThen(some(pieces)).skip(match("go")),
  anyOf("dont want, dont need, do not want, do not need")
    .andThen(some(pieces))
    .skip(anyOf("anymore, any more, any longer")),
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
  plainVerb.andThen(match("nothing", "nowhere")).andThen(ending),
);

/** Beside a command, "squirrel" only hails and "dead end" only remarks. */
function toneOf(order: Order | undefined): Clause["tone"] {
  if (order?.verb !== "examine") return "bare";
  if (isCreature(order.noun) || order.noun === "all") return "topic";
  return order.noun === "scenery" || order.noun === "it" ? "spare" : "bare";
}

const quitting = phrases({ quit: `${IDIOMS.quit}, ${ASIDES.quit}` }, inflections);

const unled: Grammar<Clause> = alt<Word, Clause>(
  greeting,
  idiom(IDIOMS).map(plainly),
  quitting.skip(idiomTail).skip(ending).as(only("quit", "spare")),
  unwanted.map(plainly),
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
  verbless.map((orders) => ({ orders, tone: toneOf(orders[0]) })),
  opinion.map((orders) => ({ orders, tone: "topic" })),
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

const isMark = ({ text }: Word): boolean => text === "," || text === ".";

/** An unreadable remark may open or close a line. In the middle of a chain, it is a command that has failed. */
const gist = new Parser<Word, Order[]>((words, at) => {
  const reply = until(separator).run(words, at);
  const next = reply.ok ? reply.next : at;
  const orders = gistOf(words.slice(at, next));
  const border = at === 0 ? words[next] : words.slice(next).every(isMark) ? words[at - 1] : undefined;
  const stands = orders && (orders.length > 0 || (border && isMark(border)));
  return stands ? { ok: true, value: orders, next } : { ok: false, furthest: { at, expected: [] } };
}).map((orders): Clause => ({ orders, tone: orders[0]?.verb === "refrain" ? "spare" : undefined }));

/** A reading that does so little that the words may well have meant more. */
export const isIdle = ({ verb, noun }: Order): boolean =>
  verb === "look" ||
  noun === "scenery" ||
  (verb === "examine" && (noun === "all" || noun === "it")) ||
  (among(WHIMS)(verb) && verb !== "refrain" && verb !== "wonder");

/** As `chain`, but a clause that it cannot read is taken by its gist. */
export const looseChain = chainOf(
  alt(
    led(MOST_LEAD_INS).bind((found) => (found.orders.every(isIdle) ? empty() : pure(found))),
    gist,
    strictly,
  ),
);

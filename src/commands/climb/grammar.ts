import { isItem } from "../../games/climb/errands/world.js";
import type { Order, Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { alt, empty, many, optional, pure } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import type { Clause } from "./clauses.js";
import { complementOf, isPortable, isSomeone, order } from "./complement.js";
import { ordersFor, ordersWithoutVerb } from "./frames.js";
import { anyOf, inflections, phrases } from "./lexicon.js";
import { deliberation, whereabouts } from "./musings.js";
import {
  adjective,
  anyVerb,
  clauseEnd,
  inflectedVerb,
  knownPiece,
  noun,
  peek,
  restOfClause,
  separator,
  service,
  some,
  stop,
  until,
} from "./pieces.js";
import { refusal, unneeded, unwanted } from "./refusals.js";
import { opinion, verdict } from "./statements.js";
import { aim, ending, idiom, idiomTail, pieces, sensible, verbal } from "./verbal.js";
import { ASIDES, IDIOMS } from "./verbs.js";

const MOST_LEAD_INS = 6;

export const isDestructive = ({ verb, noun, other }: Order): boolean =>
  verb === "cut" ||
  verb === "quit" ||
  (verb === "use" && [noun, other].some((each) => each === "shears" || each === "limb"));

export const leadIn = anyOf(chatter.LEAD_INS);

/** "Fine" and "sorry" are words of the descriptions too, but not at the head of a clause. */
const pastLeadIns = peek(alt<Word, unknown>(adjective, peek(knownPiece, false)).andThen(leadIn), false);

const nouns = some(pieces).bind((found) => sensible(ordersWithoutVerb(found)));
const verbless = nouns
  .bind((orders) => (orders[0]?.verb === "go" ? aim.as(orders) : pure(orders)))
  .skip(ending);
export const only = (verb: Verb, tone?: "spare"): Clause => ({ orders: [{ verb }], tone });
const plainly = (orders: Order[]): Clause => ({ orders });

/** "Hello, squirrel" is talk, and "here you go, squirrel" a gift, unless more follows. */
const greeting = phrases({ talk: chatter.GREETINGS, give: ASIDES.give }).bind((verb) =>
  many(match(","))
    .andThen(verbless)
    .bind(([first]) =>
      isSomeone(first?.noun) ? pure<Word, Clause>({ orders: [{ ...first, verb }], tone: "topic" }) : empty(),
    ),
);

/** "Squirrel, take this" is said to the squirrel. */
const hail = many(alt<Word, unknown>(adjective, anyOf(chatter.GREETINGS)))
  .andThen(noun)
  .skip(peek(many(match(",", ".")).andThen(anyOf(`${chatter.ADDRESSES}, ${ASIDES.talk}, ${ASIDES.greet}`))))
  .bind((found) =>
    isSomeone(found)
      ? pure<Word, Clause>({ orders: [{ verb: "talk", noun: found }], tone: "topic" })
      : empty(),
  );

const isLight = among(["lantern", "light"]);

/** "Get out the shears and cut" only makes ready, but to raise a light is to use it. */
const readying = anyOf(chatter.READYINGS)
  .andThen(some(pieces))
  .skip(peek(separator.andThen(peek(clauseEnd, false))))
  .bind((found) => {
    const { mentions } = complementOf(found);
    return mentions.length === 1 && isPortable(mentions[0]?.noun) && !isLight(mentions[0]?.noun)
      ? pure<Word, Clause>({ orders: [order("use", mentions)], tone: "remark" })
      : empty();
  });

/** Beside a command, "squirrel" only hails and "dead end" only remarks. */
function toneOf(order: Order | undefined): Clause["tone"] {
  if (order?.verb !== "examine") return "bare";
  if (order.noun === "it") return "spare";
  return isSomeone(order.noun) || among(["all", "tree", "scenery"])(order.noun) ? "topic" : "bare";
}

const quitting = phrases({ quit: `${IDIOMS.quit}, ${ASIDES.quit}` }, inflections);

const unled: Grammar<Clause> = alt<Word, Clause>(
  anyOf(chatter.FAREWELLS).andThen(peek(knownPiece, false)).as({ orders: [] }),
  anyOf(chatter.HOPES).andThen(restOfClause).as({ orders: [] }),
  greeting,
  hail,
  readying,
  idiom(IDIOMS).map(plainly),
  quitting.skip(idiomTail).skip(ending).as(only("quit", "spare")),
  unwanted.map(plainly),
  unneeded,
  idiom(ASIDES).map((orders) => ({ orders, tone: "spare" })),
  peek(service.andThen(ending)).andThen(verbless).map(plainly),
  refusal.as(only("refrain", "spare")),
  whereabouts.map(plainly),
  verbal.map(plainly),
  deliberation.map(plainly),
  anyOf(chatter.MUSINGS)
    .andThen(peek(match("not", "dont"), false))
    .andThen(until(stop))
    .as(only("wonder")),
  match("should")
    .andThen(verbal)
    .map((orders) => (orders.some(isDestructive) ? only("wonder") : { orders })),
  verdict.map(plainly),
  pastLeadIns.andThen(verbless).map((orders) => ({ orders, tone: toneOf(orders[0]) })),
  pastLeadIns.andThen(opinion),
  inflectedVerb
    .bind((sense) => sensible(ordersFor(sense, [])))
    .skip(ending)
    .map(plainly),
);

const gesture = anyOf(chatter.GESTURES).andThen(match("and")).andThen(peek(anyVerb));

/** "Go and get the hazel" walks there first. */
const fetching = alt<Word, unknown>(
  anyOf("go, go back").andThen(optional(match("and"))),
  peek(match("fetch", "retrieve")),
)
  .andThen(verbal)
  .bind(([first, ...rest]) =>
    first?.verb === "take" && (isItem(first.noun) || first.noun === "cutting")
      ? pure<Word, Clause>({ orders: [{ ...first, verb: "go" }, first, ...rest] })
      : empty(),
  );

/** Lead-ins are shed one at a time, since "I" and "can" may also begin an idiom. */
function led(depth: number): Grammar<Clause> {
  if (depth === 0) return unled;
  const rest = led(depth - 1);
  return alt(fetching, gesture.andThen(rest), unled, leadIn.andThen(rest));
}

/** One clause, read word for word. */
export const command = led(MOST_LEAD_INS);

import type { Order, Verb } from "../../games/climb/orders.js";
import { number } from "../../parser/numbers.js";
import { alt, empty, end, many, optional, Parser, pure, readToken, sat } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import {
  COUNTS,
  DOUBTS,
  HELPERS,
  HOW_TOS,
  LEAD_INS,
  MUSINGS,
  NEGATIONS,
  PREPOSITIONS,
  REASONS,
  REMARKS,
  RETRACTIONS,
  STOPS,
  UNITS,
  WEIGHTY,
} from "./chatter.js";
import { ordersFor, ordersWithoutVerb, type Piece } from "./frames.js";
import { anyOf, entries, inflections, phrases } from "./lexicon.js";
import { ADJECTIVES, NOUNS, PROSE } from "./nouns.js";
import { ASIDES, IDIOMS, SERVICES, type Sense, VERBS } from "./verbs.js";

/** A clause's orders. A `spare` one counts only if the line holds no other, and a `bare` one had no verb. */
interface Clause {
  readonly orders: readonly Order[];
  readonly tone?: "spare" | "bare";
}

export const isDestructive = ({ verb, noun, other }: Order): boolean =>
  verb === "cut" ||
  verb === "quit" ||
  (verb === "use" && [noun, other].some((each) => each === "shears" || each === "limb"));

/** Succeeds where `parser` would, or where it would not, and reads nothing. */
function peek(parser: Grammar<unknown>, wanted = true): Grammar<undefined> {
  return new Parser((words, at) =>
    parser.run(words, at).ok === wanted
      ? { ok: true, value: undefined, next: at }
      : { ok: false, furthest: { at, expected: [] } },
  );
}

const stop = alt<Word, unknown>(match(".", ","), anyOf(STOPS));
export const separator = alt(stop, match("and"));
export const clauseEnd = peek(alt(end(), separator));
const until = (limit: Grammar<unknown>): Grammar<unknown> =>
  many(peek(limit, false).andThen(sat(() => true)));
const restOfClause = until(separator);

const plainVerb = phrases(VERBS);
const inflectedVerb = phrases(VERBS, inflections);
const anyVerb = alt(plainVerb, inflectedVerb);
export const leadIn = anyOf(LEAD_INS);
const reason = anyOf(REASONS).andThen(restOfClause);

/** A parser's value, with the last word that it read. */
function worded<A>(parser: Grammar<A>): Grammar<[A, string]> {
  return new Parser((words, at) => {
    const reply = parser.run(words, at);
    return reply.ok ? { ...reply, value: [reply.value, words[reply.next - 1]?.text ?? ""] } : reply;
  });
}

const weighty = new Set([WEIGHTY, NEGATIONS, STOPS].flatMap(entries));
const scenery = readToken<Word, Piece>(({ text }) =>
  PROSE.has(text) && !weighty.has(text) ? { kind: "noun", noun: "scenery", word: text } : undefined,
);

const count: Grammar<Piece> = alt(
  number.bind((value) =>
    alt(match("minutes", "minute", "mins", "min").as(value * 60), optional(anyOf(UNITS)).as(value)),
  ),
  phrases(COUNTS)
    .map(Number)
    .skip(optional(anyOf(UNITS))),
).map((value) => ({ kind: "count", count: Math.max(-1e9, Math.min(1e9, value)) }));

const knownPiece = alt<Word, Piece>(
  count,
  worded(phrases(NOUNS)).map(([noun, word]) => ({ kind: "noun", noun, word })),
  phrases(SERVICES).map((service) => ({ kind: "service", service })),
  phrases(PREPOSITIONS).map((preposition) => ({ kind: "preposition", preposition })),
  worded(anyOf(ADJECTIVES)).map(([, word]) => ({ kind: "adjective", word })),
);

const purpose = match("to").andThen(peek(knownPiece, false)).andThen(peek(plainVerb));
const exception = match("but").andThen(peek(alt<Word, unknown>(match("not"), phrases(NOUNS))));
const pieceEnd = alt<Word, unknown>(anyOf(REASONS), purpose, peek(exception, false).andThen(separator));
const piece = peek(pieceEnd, false).andThen(alt(knownPiece, peek(anyVerb, false).andThen(scenery)));

const NEEDS_OBJECT: readonly Sense[] = ["go", "take", "examine", "give", "use", "drop", "talk"];

function complement(sense: Sense): Grammar<Piece[]> {
  const pieces = many(piece);
  // "Take... the shears" is one command.
  const resumed = many(match(".", ",")).andThen(peek(anyVerb, false)).andThen(pieces);
  if (sense === "undo" || sense === "again")
    return many(alt<Word, Piece | undefined>(piece, anyVerb.as(undefined))).map((all) =>
      all.filter((each) => each !== undefined),
    );
  return pieces.bind((found) => {
    // Words such as "smell" and "drop" are verbs too, but here they can only be things to look at.
    if ((sense === "examine" || sense === "look") && found.every(({ kind }) => kind !== "noun")) {
      const named = peek(pieceEnd, false)
        .andThen(scenery)
        .bind((first) => pieces.map((rest) => [...found, first, ...rest]));
      return alt(named, found.length === 0 && sense === "examine" ? nonEmpty(resumed) : empty(), pure(found));
    }
    return found.length === 0 && NEEDS_OBJECT.includes(sense)
      ? alt(nonEmpty(resumed), pure(found))
      : pure(found);
  });
}

const nonEmpty = (pieces: Grammar<Piece[]>): Grammar<Piece[]> =>
  pieces.bind((found) => (found.length > 0 ? pure(found) : empty()));
const sensible = (orders: Order[] | undefined): Grammar<Order[]> => (orders ? pure(orders) : empty());

/** "Use the shears to cut the limb" is a cut, but "take the shears to cut the limb" only takes. */
function withPurpose(sense: Sense, pieces: readonly Piece[]): Grammar<Order[]> {
  const means = sense === "use" || pieces.length === 0;
  const second = match("to")
    .andThen(plainVerb)
    .bind((next) =>
      complement(next).bind((more) => {
        const tool: Piece[] =
          next === "look" || next === "examine" || next === "go"
            ? pieces.slice()
            : [{ kind: "preposition", preposition: "with" }, ...pieces];
        return sensible(
          ["cut", "graft", "soak", "search", "swing", "give"].includes(next) || pieces.length === 0
            ? ordersFor(next, [...more, ...tool])
            : undefined,
        );
      }),
    );
  const topic =
    sense === "talk"
      ? optional(anyOf("about, regarding, for, what, if, whether, how, why").andThen(restOfClause))
      : pure<Word, undefined>(undefined);
  const own = sensible(ordersFor(sense, pieces))
    .skip(topic)
    .skip(optional(purpose.andThen(restOfClause)));
  return means ? alt(second, own) : own;
}

const phrase = (verb: Grammar<Sense>, pieces = complement): Grammar<Order[]> =>
  verb.bind((sense) => pieces(sense).bind((found) => withPurpose(sense, found)));

const contrast = anyOf("not, and not, instead of, than").andThen(phrases(NOUNS)).andThen(many(piece));
const ending = optional(alt(reason, contrast)).andThen(clauseEnd);
const idiomTail = many(
  anyOf(
    "again, around, around me, on me, with me, right, at moment, far, in game, in tree, on tree, me, from, for today, for day, in bag, in pockets, playing",
  ),
);
const idiom = (lists: Partial<Record<Verb, string>>): Grammar<Order[]> =>
  phrases(lists)
    .skip(idiomTail)
    .skip(ending)
    .map((verb) => [{ verb }]);

const command = idiom(IDIOMS);
const verbal = alt(
  command,
  anyOf("show me, show, tell me, remind me, check, see, list, look at, describe, know").andThen(command),
  anyOf(HELPERS)
    .andThen(peek(knownPiece.andThen(ending), false))
    .andThen(phrase(anyVerb))
    .skip(ending),
  phrase(plainVerb).skip(ending),
  phrase(inflectedVerb, (sense) => nonEmpty(complement(sense))).skip(ending),
);

const verbless = nonEmpty(many(piece))
  .bind((pieces) => sensible(ordersWithoutVerb(pieces)))
  .skip(ending);
const soleNoun = peek(phrases(SERVICES).andThen(ending));
const only = (verb: Verb, tone?: "spare"): Clause => ({ orders: [{ verb }], tone });

const aside = idiom(ASIDES).map((orders): Clause => ({ orders, tone: "spare" }));
const unled: Grammar<Clause> = alt<Word, Clause>(
  aside,
  soleNoun.andThen(verbless).map((orders) => ({ orders })),
  anyOf(HOW_TOS).andThen(restOfClause).as(only("help")),
  verbal.map((orders) => ({ orders })),
  anyOf(MUSINGS)
    .andThen(peek(match("not", "dont"), false))
    .andThen(until(stop))
    .as(only("wonder")),
  anyOf(DOUBTS)
    .andThen(verbal)
    .map((orders) => (orders.some(isDestructive) ? only("wonder") : { orders })),
  anyOf(NEGATIONS).andThen(until(stop)).as(only("refrain", "spare")),
  match("leave").andThen(many(piece)).andThen(match("alone", "be")).as(only("refrain", "spare")),
  verbless.map((orders) => ({ orders, tone: "bare" })),
  inflectedVerb
    .bind((sense) => sensible(ordersFor(sense, [])))
    .skip(ending)
    .map((orders) => ({ orders })),
);

const MOST_LEAD_INS = 6;

/** Lead-ins are shed one at a time, since "I" and "can" may also begin an idiom. */
const led = (depth: number): Grammar<Clause> =>
  depth === 0
    ? unled
    : alt(
        unled,
        leadIn.bind(() => led(depth - 1)),
      );

const remark = alt(
  anyOf(REMARKS).andThen(restOfClause),
  leadIn.andThen(many(leadIn)).andThen(clauseEnd),
).as<Clause>({ orders: [] });

const clause = alt(led(MOST_LEAD_INS), remark);

/** A bare noun borrows the verb before it, as in "take the shears and the acorn". */
function joinClauses(clauses: readonly Clause[]): Order[] {
  const firm = clauses.filter(({ tone }) => tone !== "spare");
  const orders: Order[] = [];
  for (const { orders: more, tone } of firm) {
    for (const order of more) {
      const last = orders.at(-1);
      const listed =
        tone === "bare" && order.verb === "examine" && (last?.verb === "take" || last?.verb === "drop");
      const repeated =
        last?.verb === order.verb &&
        ["hint", "help", "quit", "look", "map", "inventory"].includes(order.verb);
      if (!repeated) orders.push(listed ? { ...order, verb: last.verb } : order);
    }
  }
  return orders.length > 0
    ? orders
    : [...(clauses.findLast(({ orders }) => orders.length > 0)?.orders ?? [])];
}

const retraction = anyOf(RETRACTIONS).skip(many(separator));
const next = many(separator).andThen(
  alt<Word, Clause | "retract">(retraction.andThen(peek(clause)).as("retract"), clause),
);

/** A whole line of the adventure. It gives no orders for a line that is all chatter. */
export const chain: Grammar<Order[]> = many(next)
  .skip(many(separator))
  .map((parts) =>
    joinClauses(
      parts.filter((part, at): part is Clause => part !== "retract" && parts[at + 1] !== "retract"),
    ),
  );

import { type Order, type Verb, WHIMS } from "../../games/climb/orders.js";
import { among, isCreature } from "../../games/climb/world.js";
import { alt, empty, many, optional, pure } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import { type Clause, joinClauses } from "./clauses.js";
import type { Piece } from "./complement.js";
import { ordersFor, ordersWithoutVerb } from "./frames.js";
import { gistOf } from "./gist.js";
import { anyOf, inflections, phrases } from "./lexicon.js";
import {
  adjective,
  anyScenery,
  anyVerb,
  clauseEnd,
  count,
  inflectedVerb,
  knownPiece,
  noun,
  peek,
  piece,
  plainVerb,
  purpose,
  reason,
  restOfClause,
  separator,
  service,
  some,
  stop,
  until,
} from "./pieces.js";
import { ASIDES, DEEDS, IDIOMS, type Sense, VERBS } from "./verbs.js";

const MOST_LEAD_INS = 6;

export const isDestructive = ({ verb, noun, other }: Order): boolean =>
  verb === "cut" ||
  verb === "quit" ||
  (verb === "use" && [noun, other].some((each) => each === "shears" || each === "limb"));

const leadIn = anyOf(chatter.LEAD_INS);
const pieces = many(piece);
const needsObject = among(["go", "take", "examine", "give", "use", "drop", "talk"]);
const usesTool = among(["cut", "graft", "soak", "search", "swing", "give", "take", "look", "examine", "use"]);

/** "Take... the shears" is one command. */
const afterPause = many(match(".", ",")).andThen(peek(plainVerb, false)).andThen(some(pieces));
const piecesAmongVerbs = many(alt<Word, Piece[]>(some(pieces), anyVerb.as([]))).map((runs) => runs.flat());

function complement(sense: Sense): Grammar<Piece[]> {
  if (sense === "undo" || sense === "again") return piecesAmongVerbs;
  return pieces.bind((found) => {
    const unnamed = (sense === "examine" || sense === "look") && found.every(({ kind }) => kind !== "noun");
    return alt(
      unnamed ? anyScenery.bind((first) => pieces.map((rest) => [...found, first, ...rest])) : empty(),
      found.length === 0 && needsObject(sense) ? afterPause : empty(),
      pure(found),
    );
  });
}

const sensible = (orders: Order[] | undefined): Grammar<Order[]> => (orders ? pure(orders) : empty());
const subject: Grammar<unknown> = optional(anyOf(chatter.SUBJECTS).andThen(restOfClause));
const aim: Grammar<unknown> = optional(purpose.andThen(restOfClause));

/** "Use the shears to cut the limb" is a cut, but "take the shears to cut the limb" only takes. */
function framed(sense: Sense, found: readonly Piece[]): Grammar<Order[]> {
  const own = sensible(ordersFor(sense, found))
    .skip(sense === "talk" ? subject : pure(undefined))
    .skip(aim);
  if (sense !== "use" && found.length > 0) return own;
  const end = match("to")
    .andThen(plainVerb)
    .bind((next) =>
      complement(next).bind((more) => {
        const tool: Piece[] = [{ kind: "preposition", preposition: "with" }, ...found];
        if (found.length === 0) return sensible(ordersFor(next, more));
        return usesTool(next)
          ? sensible(ordersFor(next === "cut" || next === "graft" ? next : "use", [...more, ...tool]))
          : empty();
      }),
    );
  return alt(end.skip(aim), own);
}

const contrast = anyOf("not, and not, instead of, than").andThen(noun).andThen(pieces);
const ending = optional(alt<Word, unknown>(reason, contrast)).andThen(clauseEnd);
/** "Take the acorn go left" needs no comma. */
const runOn = peek(anyOf("go, climb, take, get, grab, pick, examine, talk, give, graft, meditate"));

const phrase = (verb: Grammar<Sense>, following = complement): Grammar<Order[]> =>
  verb.bind((sense) =>
    following(sense).bind((found) =>
      framed(sense, found).skip(found.some(({ kind }) => kind === "noun") ? alt(ending, runOn) : ending),
    ),
  );

/** The deed is a noun in "take a good look", "do a five second meditation" and "give the cutting a soak". */
const deed = phrases(DEEDS);
const deedAfter = (lead: Grammar<Piece[]>): Grammar<Order[]> =>
  lead.bind((before) => phrase(deed, (sense) => complement(sense).map((after) => [...before, ...after])));
const granted = deedAfter(anyOf("give, let").andThen(some(many(peek(deed, false).andThen(piece)))));
const done = deedAfter(
  optional(anyOf("take, have, get, do, make, spend, try, go for")).andThen(many(alt(count, adjective))),
);

const idiomTail = many(anyOf(chatter.IDIOM_TAILS));
const idiom = (lists: Partial<Record<Verb, string>>): Grammar<Order[]> =>
  phrases(lists)
    .skip(idiomTail)
    .skip(ending)
    .map((verb) => [{ verb }]);
const asking = anyOf(
  "show me, show, tell me, remind me, check, see, list, look at, describe, know, explain, teach me",
);
const command = optional(asking).andThen(
  alt(
    idiom(IDIOMS),
    anyOf(chatter.HOW_TOS)
      .andThen(restOfClause)
      .as<Order[]>([{ verb: "help" }]),
  ),
);

const verbal = alt(
  command,
  anyOf(chatter.HELPERS)
    .andThen(peek(knownPiece.andThen(ending), false))
    .andThen(phrase(anyVerb)),
  granted,
  phrase(plainVerb),
  done,
  phrase(inflectedVerb, (sense) => some(complement(sense))),
);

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
    .andThen(alt<Word, unknown>(inflectedVerb, anyOf(VERBS.cut), match("quit", "quitting", "way")))
    .andThen(until(stop)),
  plainVerb.andThen(match("nothing", "nowhere")).andThen(ending),
);

/** Beside a command, "squirrel" only hails and "dead end" only remarks. */
function toneOf(order: Order | undefined): Clause["tone"] {
  if (order?.verb !== "examine") return "bare";
  return isCreature(order.noun) ? "topic" : order.noun === "scenery" ? "spare" : "bare";
}

const unled: Grammar<Clause> = alt<Word, Clause>(
  greeting,
  idiom(IDIOMS).map(plainly),
  phrases({ quit: IDIOMS.quit }, inflections).skip(idiomTail).skip(ending).as(only("quit")),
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

const gist = until(separator)
  .bind((words) => sensible(gistOf(words)))
  .map((orders): Clause => ({ orders, tone: orders[0]?.verb === "refrain" ? "spare" : undefined }));

const isIdle = ({ verb, noun }: Order): boolean =>
  noun === "scenery" || (among(WHIMS)(verb) && verb !== "refrain" && verb !== "wonder");

/** As `chain`, but a clause that it cannot read is taken by its gist. */
export const looseChain = chainOf(
  alt(
    led(MOST_LEAD_INS).bind((found) => (found.orders.every(isIdle) ? empty() : pure(found))),
    gist,
    strictly,
  ),
);

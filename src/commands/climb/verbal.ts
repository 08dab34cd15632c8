import type { Order, Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { alt, empty, many, optional, pure } from "../../parser/parser.js";
import { type Grammar, match, type Word } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import { complementOf, type Piece } from "./complement.js";
import { ordersFor } from "./frames.js";
import { anyOf, participles, phrases } from "./lexicon.js";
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
  some,
} from "./pieces.js";
import { isHeading } from "./senses.js";
import { DEEDS, IDIOMS, type Sense, VERBS } from "./verbs.js";

export const pieces = many(piece);
const needsObject = among(["go", "take", "examine", "give", "use", "drop", "talk"]);
const usesTool = among([
  "cut",
  "clear",
  "graft",
  "soak",
  "search",
  "swing",
  "give",
  "take",
  "look",
  "examine",
  "use",
]);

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

export const sensible = (orders: Order[] | undefined): Grammar<Order[]> => (orders ? pure(orders) : empty());
const subject: Grammar<unknown> = optional(anyOf(chatter.SUBJECTS).andThen(restOfClause));
export const aim: Grammar<unknown> = optional(purpose.andThen(restOfClause));

/** "Use the shears to cut the limb" is a cut, but "take the shears to cut the limb" only takes. */
function framed(sense: Sense, found: readonly Piece[]): Grammar<Order[]> {
  const own = sensible(ordersFor(sense, found))
    .skip(sense === "talk" ? subject : pure(undefined))
    .skip(sense === "answer" ? pure(undefined) : aim);
  if (sense !== "use" && (sense !== "go" || found.length > 0)) return own;
  const end = match("to")
    .andThen(plainVerb)
    .bind((next) =>
      complement(next).bind((more) => {
        const tool: Piece[] = [{ kind: "preposition", preposition: "with" }, ...found];
        if (found.length === 0) return sensible(ordersFor(next, more));
        return usesTool(next)
          ? sensible(ordersFor(["cut", "clear", "graft"].includes(next) ? next : "use", [...more, ...tool]))
          : empty();
      }),
    );
  return alt(end.skip(aim), own);
}

const contrast = anyOf("not, and not, instead of, than").andThen(noun).andThen(pieces);
export const ending = optional(alt<Word, unknown>(reason, contrast)).andThen(clauseEnd);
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
  optional(anyOf("take, have, get, do, make, spend, try, go for, like, want, need, love"))
    .andThen(many(alt(count, adjective)))
    .map((found) => found.filter(({ kind }) => kind === "count")),
);

/** To "see what is up the left branch" is to go there. */
const scouting = anyOf(
  "see whats, see what is, see what lies, find out whats, find out what is, go see, go check, go look",
)
  .andThen(pieces)
  .skip(ending)
  .bind((found) => sensible(isHeading(complementOf(found)) ? ordersFor("go", found) : undefined));

export const idiomTail = many(anyOf(chatter.IDIOM_TAILS));
export const idiom = (lists: Partial<Record<Verb, string>>): Grammar<Order[]> =>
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
    anyOf("am i carrying, am i holding, are we carrying, are we holding")
      .andThen(restOfClause)
      .as<Order[]>([{ verb: "inventory" }]),
    anyOf("do i have, do we have")
      .andThen(peek(many(adjective).andThen(noun)))
      .andThen(restOfClause)
      .as<Order[]>([{ verb: "inventory" }]),
    anyOf(chatter.HOW_TOS)
      .andThen(restOfClause)
      .as<Order[]>([{ verb: "help" }]),
  ),
);

/** "Having taken the acorn, I go left". A cut is left out, since this may only tell of one. */
const perfect = anyOf(
  "having, once ive, once i have, once weve, once youve, once you have, when ive",
).andThen(phrase(phrases({ ...VERBS, cut: "", clear: "" }, participles)));

/** A command with a verb, from the verb to the end of its clause. */
export const verbal = alt(
  command,
  scouting,
  anyOf(chatter.HELPERS)
    .andThen(peek(knownPiece.andThen(ending), false))
    .andThen(phrase(anyVerb)),
  perfect,
  granted,
  phrase(plainVerb),
  done,
  phrase(inflectedVerb, (sense) => some(complement(sense))),
);

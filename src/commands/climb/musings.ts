import type { Noun, Order } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { alt, many, optional } from "../../parser/parser.js";
import { type Grammar, match } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import { complementOf, isDefinite, order } from "./complement.js";
import { anyOf } from "./lexicon.js";
import { peek, piece, plainVerb, restOfClause, until } from "./pieces.js";
import { ending, pieces, sensible, verbal } from "./verbal.js";
import type { Sense } from "./verbs.js";

const WONDER: Order[] = [{ verb: "wonder" }];
const SITES: Partial<Record<Sense, Noun>> = { graft: "notch", soak: "pool" };
const isFree = among(["look", "examine", "talk", "map", "inventory", "score", "help"]);

const siteOf = (sense: Sense): Grammar<Order[]> => {
  const noun = SITES[sense];
  return sensible(noun && [{ verb: "wonder", noun }]);
};

/** "Where is the honey", "where should I graft" and "graft where" each wonder about a thing. */
export const whereabouts: Grammar<Order[]> = alt(
  anyOf(chatter.WHERES)
    .andThen(pieces)
    .skip(ending)
    .bind((found) => {
      const thing = complementOf(found).mentions.find(({ noun }) => isDefinite(noun) && noun !== "it");
      return sensible(thing && [order("wonder", [thing])]);
    }),
  anyOf(chatter.WHITHERS).andThen(plainVerb).skip(restOfClause).bind(siteOf),
  plainVerb
    .skip(many(peek(match("where"), false).andThen(piece)))
    .skip(optional(match(",")))
    .skip(match("where"))
    .skip(ending)
    .bind(siteOf),
);

/** "Should I swing?" only weighs it up, to the end of its sentence. What costs nothing is done all the same. */
export const deliberation: Grammar<Order[]> = anyOf(chatter.DOUBTS).andThen(
  alt(
    verbal.bind((orders) => sensible(orders.every(({ verb }) => isFree(verb)) ? orders : undefined)),
    until(match(".")).as(WONDER),
  ),
);

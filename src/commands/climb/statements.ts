import type { Order } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { alt, many } from "../../parser/parser.js";
import type { Word } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import type { Clause } from "./clauses.js";
import { complementOf, isDefinite, isSomeone, type Piece } from "./complement.js";
import { ordersFor, ordersWithoutVerb } from "./frames.js";
import { anyOf, phrases } from "./lexicon.js";
import { anyVerb, clauseEnd, contains, noun, peek, piece, separator, some, until } from "./pieces.js";
import { ending, pieces, sensible } from "./verbal.js";
import { FATES, type Sense } from "./verbs.js";

const predicate = anyOf(chatter.OPINIONS);
const fate = phrases(FATES);
const subject = some(many(peek(alt(predicate, fate), false).andThen(piece)));

const isCuttable = among(["limb", "brambles", "branch", "left", "right"]);

/** "The shears have to go" is no order to cut, and "the lantern goes with me" none to put it down. */
function befalls(sense: Sense, found: readonly Piece[]): boolean {
  const nouns = complementOf(found).mentions.map(({ noun }) => noun);
  if (sense === "clear" || sense === "leave") return nouns.length > 0 && nouns.every(isCuttable);
  return nouns.filter((each) => isDefinite(each) && each !== "it").length > (sense === "put" ? 1 : 0);
}

/** "The limb has to go" is an order, though it is put as a fact. */
export const verdict = subject.bind((found) =>
  fate.bind((sense) =>
    pieces
      .skip(ending)
      .map((more) => [...found, ...more])
      .bind((all) => sensible(befalls(sense, all) ? ordersFor(sense, all) : undefined)),
  ),
);

/** An opinion of a thing has it examined, unless it says more than that, and "five seconds should do" is an order. */
function opining(orders: Order[], said: readonly Word[]): Clause {
  const [{ verb, noun: thing } = {}] = orders;
  if (verb === "meditate") return { orders };
  const saysMore =
    isSomeone(thing) || (verb === "examine" && contains(said, alt<Word, unknown>(noun, anyVerb)));
  return { orders, tone: saysMore ? "remark" : "topic" };
}

export const opinion = subject
  .bind((found) => sensible(ordersWithoutVerb(found)))
  .bind((orders) => sensible(orders[0]?.noun === "it" ? undefined : orders))
  .skip(predicate)
  .bind((orders) => until(alt(separator, anyOf(chatter.MISGIVINGS))).map((said) => opining(orders, said)))
  .skip(clauseEnd);

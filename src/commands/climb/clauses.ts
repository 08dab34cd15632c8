import { isItem } from "../../games/climb/errands/world.js";
import { type Order, WHIMS } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { isDefinite, isPortable, isSide, isSomeone } from "./complement.js";

/**
 * A "spare" clause counts only if the line holds no other. So does a "topic", which also gives the next clause
 * its "it". A "remark" gives that and never counts. A "bare" one had no verb, and may borrow one.
 */
export interface Clause {
  readonly orders: readonly Order[];
  readonly tone?: "spare" | "topic" | "remark" | "bare";
  /** What it does to the clause before it: "no wait, left", or "after taking the acorn". */
  readonly link?: "replaces" | "precedes";
}

const isTreat = (noun: Order["noun"]): boolean => [undefined, "it", "acorn", "honey", "grub"].includes(noun);
const isRepeatable = among(["go", "undo", "again", "take", "drop", "examine"]);
const isQuery = among(["hint", "help", "quit", "look", "map", "inventory", "talk"]);

function inSequence(clauses: readonly Clause[]): Clause[] {
  const sequence: Clause[] = [];
  for (const clause of clauses) {
    if (clause.link) sequence.splice(-1, clause.link === "replaces" ? 1 : 0, clause);
    else sequence.push(clause);
  }
  return sequence;
}

const isAimless = ({ verb, noun }: Order): boolean =>
  verb === "go" && [undefined, "up", "branch", "tree"].includes(noun);

/** "The left looks good, take it", and "those shears look useful, take them". */
function about(topic: Order | undefined, order: Order): Order {
  if (topic === undefined) return order;
  if (isSide(topic.noun))
    return isAimless(order) || (order.verb === "take" && [undefined, "it", "branch"].includes(order.noun))
      ? topic
      : order;
  if (order.verb === "examine" && (order.noun ?? "it") === "it") return { ...topic, verb: "examine" };
  if (topic.noun === "scenery" || topic.noun === "tree") return order;
  if (order.verb === "take" && topic.verb === "use") return order;
  if (order.verb === "refrain" && order.noun === "it" && isPortable(topic.noun))
    return { verb: "drop", noun: topic.noun };
  return order.noun === "it" && !(isSomeone(topic.noun) && order.verb === "give")
    ? { ...order, noun: topic.noun }
    : order;
}

/** Whether `first` only leads up to `second`, or says it twice: "climb up and go left", "grab the vine and swing". */
function isPrelude(first: Order, second: Order | undefined): boolean {
  if (second === undefined) return false;
  if (first.verb === second.verb && isQuery(first.verb)) return true;
  if (first.verb === "help") return second.verb === "hint";
  if (first.verb === "meditate") return second.verb === "meditate" && first.count === undefined;
  if (first.noun === "vine" && first.verb !== "examine") return second.verb === "swing";
  if (among(WHIMS)(first.verb) && !among(WHIMS)(second.verb) && first.verb !== "wonder") return true;
  if (first.verb === "refrain") return true;
  if (first.verb === second.verb && !isRepeatable(first.verb))
    return first.noun === undefined || first.noun === second.noun;
  return isAimless(first) && second.verb === "go" && isSide(second.noun);
}

/** What a line comes to when none of its clauses is a command outright. */
function lastResort(clauses: readonly Clause[]): Order[] {
  const spares = clauses.flatMap((clause) => (clause.tone === "remark" ? [] : clause.orders));
  const refusal = spares.find(({ verb }) => verb === "refrain");
  if (refusal) return [refusal];
  const hailed = spares.find(({ noun }) => isSomeone(noun));
  const offered = spares.find(({ noun }) => isItem(noun));
  const gift = spares.find(({ verb }) => verb === "give");
  if (offered && (hailed || gift)) return [{ ...offered, verb: "give" }];
  if (gift) return [gift];
  if (hailed && spares.some(({ verb }) => verb === "greet" || verb === "talk"))
    return [{ ...hailed, verb: "talk" }];
  // "I am new, what do I do" wants the rules, and not a hint, which is counted.
  if (spares.some(({ verb }) => verb === "help")) return [{ verb: "help" }];
  // A thing that is only named is examined if that is all the line says.
  return spares
    .filter(({ verb, noun }) => clauses.length === 1 || verb !== "examine" || !isDefinite(noun))
    .slice(-1);
}

/** What is said to a creature is for it to do: "here, birdie, eat this". */
const offering = (order: Order): Order =>
  order.verb === "eat" || (order.verb === "take" && isTreat(order.noun)) ? { ...order, verb: "give" } : order;

/** Whether it only says again, and less fully, what `last` did: "three, I reply". */
const isEcho = (last: Order | undefined, { verb, noun, count }: Order): boolean =>
  verb === last?.verb &&
  (verb === "meditate" || verb === "answer" ? count === undefined : verb === "take" && noun === "it");

export function joinClauses(clauses: readonly Clause[]): Order[] {
  const hails = clauses.some(({ orders, tone }) => tone === "topic" && isSomeone(orders[0]?.noun));
  const orders: Order[] = [];
  let topic: Clause | undefined;
  for (const clause of inSequence(clauses)) {
    const { tone } = clause;
    const verb = orders.at(-1)?.verb;
    const named = tone === "bare" && clause.orders[0]?.verb === "examine";
    const listed = named && (verb === "take" || verb === "drop");
    const isTopic = tone === "topic" || tone === "remark" || (named && !listed);
    if (isTopic) topic = clause;
    if (isTopic || tone === "spare") continue;
    for (const order of clause.orders) {
      if (isEcho(orders.at(-1), order)) continue;
      const subject = topic?.orders[0];
      // "The acorn first, then left" takes it.
      if (topic?.tone === "bare" && isItem(subject?.noun) && order.verb === "go")
        orders.push({ ...subject, verb: "take" });
      orders.push(listed ? { ...order, verb } : about(subject, hails ? offering(order) : order));
      topic =
        order.verb === "examine" && isSide(order.noun) ? { orders: [{ ...order, verb: "go" }] } : undefined;
    }
  }
  return orders.length > 0
    ? orders.filter((order, at) => !isPrelude(order, orders[at + 1]))
    : lastResort(clauses);
}

import { type Order, WHIMS } from "../../games/climb/orders.js";
import { among, isCreature } from "../../games/climb/world.js";
import { isPortable } from "./complement.js";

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

const isSide = among(["left", "right"]);
export const isSomeone = (noun: Order["noun"]): boolean =>
  isCreature(noun) || noun === "creature" || noun === "bird";
const isRepeatable = among(["go", "undo", "again", "answer"]);
const isQuery = among(["hint", "help", "quit", "look", "map", "inventory", "talk"]);

function inOrder(clauses: readonly Clause[]): Clause[] {
  const ordered: Clause[] = [];
  for (const clause of clauses) {
    if (clause.link)
      ordered.splice(Math.max(0, ordered.length - 1), clause.link === "replaces" ? 1 : 0, clause);
    else ordered.push(clause);
  }
  return ordered;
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
  if (order.verb === "refrain" && order.noun === "it" && isPortable(topic.noun))
    return { verb: "drop", noun: topic.noun };
  // What is said to a creature is for it to do: "here, birdie, eat this".
  const hailed = topic.verb === "talk" || isSomeone(topic.noun);
  if (hailed && (order.verb === "eat" || (order.verb === "take" && topic.verb === "talk")))
    return { ...order, verb: "give" };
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

export function joinClauses(clauses: readonly Clause[]): Order[] {
  const orders: Order[] = [];
  let topic: Order | undefined;
  for (const { orders: more, tone } of inOrder(clauses)) {
    const verb = orders.at(-1)?.verb;
    const named = tone === "bare" && more[0]?.verb === "examine";
    const listed = named && (verb === "take" || verb === "drop");
    const isTopic = tone === "topic" || tone === "remark" || (named && !listed);
    if (isTopic) [topic] = more;
    if (isTopic || tone === "spare") continue;
    for (const order of more) {
      const repeats = order.verb === "meditate" && verb === "meditate" && order.count === undefined;
      if (repeats || (verb === "take" && order.verb === "take" && order.noun === "it")) continue;
      orders.push(listed ? { ...order, verb } : about(topic, order));
      topic = undefined;
    }
  }
  if (orders.length > 0) return orders.filter((order, at) => !isPrelude(order, orders[at + 1]));
  const spares = clauses.flatMap((clause) => (clause.tone === "remark" ? [] : clause.orders));
  const hailed = spares.find(({ noun }) => isSomeone(noun));
  if (hailed && spares.some(({ verb }) => verb === "greet" || verb === "talk"))
    return [{ ...hailed, verb: "talk" }];
  const chosen = spares.find(({ verb }) => verb === "refrain") ?? spares.at(-1);
  return chosen ? [chosen] : [];
}

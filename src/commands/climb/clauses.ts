import type { Order } from "../../games/climb/orders.js";
import { among, isCreature } from "../../games/climb/world.js";

/**
 * A "spare" clause counts only if the line holds no other. So does a "topic", which also gives the next clause
 * its "it". A "bare" one had no verb, and may borrow one.
 */
export interface Clause {
  readonly orders: readonly Order[];
  readonly tone?: "spare" | "topic" | "bare";
  /** What it does to the clause before it: "no wait, left", or "after taking the acorn". */
  readonly link?: "replaces" | "precedes";
}

const isSide = among(["left", "right"]);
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
  if (topic.verb === "talk" && order.verb === "take") return { ...order, verb: "give" };
  return order.noun === "it" && !(isCreature(topic.noun) && order.verb === "give")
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
  if (first.verb === "refrain") return true;
  return isAimless(first) && second.verb === "go" && isSide(second.noun);
}

export function joinClauses(clauses: readonly Clause[]): Order[] {
  const orders: Order[] = [];
  let topic: Order | undefined;
  for (const { orders: more, tone } of inOrder(clauses)) {
    if (tone === "topic") [topic] = more;
    if (tone === "topic" || tone === "spare") continue;
    for (const order of more) {
      const verb = orders.at(-1)?.verb;
      const repeats = order.verb === "meditate" && verb === "meditate" && order.count === undefined;
      if (repeats || (verb === "take" && order.verb === "take" && order.noun === "it")) continue;
      const listed = tone === "bare" && order.verb === "examine" && (verb === "take" || verb === "drop");
      orders.push(listed ? { ...order, verb } : about(topic, order));
      topic = undefined;
    }
  }
  if (orders.length > 0) return orders.filter((order, at) => !isPrelude(order, orders[at + 1]));
  const spares = clauses.flatMap((clause) => clause.orders);
  const chosen = spares.find(({ verb }) => verb === "refrain") ?? spares.at(-1);
  return chosen ? [chosen] : [];
}

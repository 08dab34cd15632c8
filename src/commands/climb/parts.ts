import type { Order, ParserScope, Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import type { Failure } from "../../parser/parser.js";
import type { Clause } from "./clauses.js";
import * as grammar from "./grammar.js";
import { ordersOf } from "./references.js";

type Aside = "mention" | "remark" | "reason" | "pleasantry" | "hesitation";

/** A clause, classified by what it says. */
export interface Part extends Clause {
  readonly kind: "command" | "negation" | "retraction" | "stray" | Aside;
  /** The orders that the clause gives or negates. A mention or a remark has an order to examine its subject. */
  readonly orders: readonly Order[];
  /** The matched form is only offered, and never acts at once. */
  readonly tentative?: boolean;
  /** For a stray clause, why it could not be parsed as a command. */
  readonly failure?: Failure;
}

const takesList = among<Verb>(["take", "drop", "examine"]);

/** In "bend right, no, left", the bare side or number corrects the command that was just cancelled. */
function applyCorrection(part: Part, earlier: readonly Part[]): Part {
  const [taken] = earlier.findLast(({ orders }) => orders.length > 0)?.orders ?? [];
  const [{ verb, ...given } = { verb: "look" }] = part.orders;
  const follows = /retraction|negation/.test(earlier.at(-1)?.kind ?? "");
  const mends =
    follows && verb === "go" && part.words.length === 1 && /bend|graft|cut/.test(taken?.verb ?? "");
  return mends && taken ? { ...part, orders: [{ ...taken, ...given }], tentative: true } : part;
}

function partOf(clause: Clause, earlier: readonly Part[], isLast: boolean, scope: ParserScope): Part {
  const { words, links } = clause;
  const named = earlier.flatMap(({ orders }) => orders);
  const previous = earlier.at(-1);
  const part = (kind: Part["kind"], match?: grammar.Match): Part => ({
    ...clause,
    kind,
    orders: match ? ordersOf(match, named, scope) : [],
    // A number acts at once only if it is the whole clause. "I say 3" is offered.
    tentative: match?.tentative && (match.place === undefined || words.length > 1),
  });
  const isPlain = !grammar.isHedged(words) && !grammar.isNegated(words);

  if (grammar.isRetraction(words)) return part("retraction");
  if ((previous || !isLast) && !links.includes("then") && grammar.isHesitation(words))
    return part("hesitation");
  if (links.includes("because") && isPlain) return part("reason");
  if (words.length === 0 || grammar.isPleasantry(words) || (!isLast && grammar.isPreparation(words)))
    return part("pleasantry");

  const mention = grammar.mentionIn(words);
  const verb = previous?.kind === "command" ? previous.orders.at(-1)?.verb : undefined;
  // "Take the cutting and the shears" is two commands.
  if (mention && takesList(verb) && !links.includes("but"))
    return part("command", { ...mention, orders: [{ verb }] });
  if (mention) return part("mention", mention);

  const found = grammar.commandIn(words, (match) => ordersOf(match, named, scope).length > 0);
  // A negation continues across "and": "don't take it and cut it".
  const isRuledOut = previous?.kind === "negation" && links.join() === "and";
  if ("orders" in found)
    return isRuledOut ? part("negation", found) : applyCorrection(part("command", found), earlier);
  if (grammar.isNegated(words)) return part("negation", grammar.negatedIn(words));
  if (isPlain && verb && links.join() === "so") return part("reason");
  const remark = isPlain && grammar.remarkIn(words);
  return remark ? part("remark", remark) : { ...part("stray"), failure: found };
}

export function partsOf(clauses: readonly Clause[], scope: ParserScope): Part[] {
  const last = clauses.findLastIndex(({ words }) => words.length > 0);
  const parts: Part[] = [];
  for (const [at, clause] of clauses.entries()) parts.push(partOf(clause, parts, at >= last, scope));
  // Next to a definite command, "I'm lost" or "I'm stuck" is only a remark.
  const isFirm = parts.some(({ kind, tentative }) => kind === "command" && !tentative);
  const isPassing = ({ tentative, orders }: Part): boolean =>
    isFirm && !!tentative && /map|hint|help|look/.test(orders[0]?.verb ?? "");
  return parts.map((part) => (isPassing(part) ? { ...part, kind: "remark" } : part));
}

const fits = <A>(a: A | undefined, b: A | undefined): boolean =>
  a === undefined || b === undefined || a === b;
export const agree = (a: Order | undefined, b: Order | undefined): boolean =>
  !!a && !!b && a.verb === b.verb && fits(a.noun, b.noun) && fits(a.count, b.count);

/** Whether an order survives a negation. After a contrast such as "graft at 1, not 5", it must name something else. */
function survives(order: Order, ruledOut: Order): boolean {
  const field = ruledOut.noun ? "noun" : "count";
  const isContrast = ruledOut.verb === "examine" || (ruledOut.verb === "go" && field === "count");
  const differs = order[field] !== undefined && order[field] !== ruledOut[field];
  return order.noun !== "all" && (isContrast ? differs : !agree(order, ruledOut));
}

const repeats = among<Verb>(["go", "bend", "undo", "again"]);

/** Applies one more part to the orders so far. */
function applyPart(
  orders: readonly Order[],
  part: Part,
  at: number,
  parts: readonly Part[],
): readonly Order[] {
  const { kind, links, orders: given } = part;
  const [last, next] = [orders.at(-1), given[0]];
  if (kind === "retraction") return orders.slice(0, -1);
  if (kind === "negation") return orders.filter((order) => !next || survives(order, next));
  if (kind !== "command") return orders;
  if (last && links.join() === "after") return [...orders.slice(0, -1), ...given, last];
  // "I didn't mean that, undo" says the same thing twice, and gives one order.
  const restates =
    part.tentative || parts[at - 1]?.tentative || !(repeats(last?.verb) || links.includes("then"));
  if (last && next && restates && agree(last, next))
    return [...orders.slice(0, -1), { ...last, ...next, noun: next.noun ?? last.noun }];
  return [...orders, ...given];
}

export function ordersIn(parts: readonly Part[]): readonly Order[] {
  const orders = parts.reduce(applyPart, []);
  // "Help, give me a hint" is one request.
  if (/^(help,)+hint$|^hint,help$/.test(orders.map(({ verb }) => verb).join())) return [{ verb: "hint" }];
  // In "I bow and greet the owl", the bow is ignored.
  const meaningful = orders.filter((order) => !grammar.isIdle(order));
  return meaningful.length > 0 ? meaningful : orders;
}

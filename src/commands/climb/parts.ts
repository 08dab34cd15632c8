import { MOST_ORDERS, type Noun, type Order, type Scope, type Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import type { Failure } from "../../parser/parser.js";
import type { Clause } from "./clauses.js";
import * as grammar from "./grammar.js";
import type { Mention } from "./template.js";

export type Things = Pick<Scope, "things" | "it" | "numbered">;

/** A clause, and what sort of thing it says. */
export interface Part extends Clause {
  readonly kind:
    | "command"
    | "mention"
    | "remark"
    | "pleasantry"
    | "negation"
    | "recantation"
    | "hesitation"
    | "stray";
  /** What it asks for or rules out. A mention or a remark has a look at its subject. */
  readonly orders: readonly Order[];
  /** Its form is one that is only ever offered. */
  readonly tentative?: boolean;
  /** Why a stray is no command. */
  readonly failure?: Failure;
}

/** `it` is the last thing named that the slot takes, or else what the verb suits here. Failing that, it is left out. */
function resolved(
  { noun, word, takes }: Mention,
  verb: Verb,
  named: readonly Order[],
  { things, it }: Pick<Scope, "things" | "it">,
): Pick<Order, "noun" | "word"> {
  const suits = (each: Noun): boolean => things[each]?.includes(verb) ?? false;
  if (noun === "branch" && suits("limb")) return { noun: "limb" };
  if (noun !== "it") return /^[a-z]+$/.test(word) ? { noun, word } : { noun };
  const earlier = named.findLast((each) => each.noun && takes.includes(each.noun));
  if (earlier) return { noun: earlier.noun, word: earlier.word };
  if (it && (suits(it) || (things[it] && (verb === "examine" || verb === "go")))) return { noun: it };
  // After a climb, only the game knows what is at hand.
  const [only, rival] = named.some((each) => each.verb === "go") ? [] : takes.filter(suits);
  return rival ? {} : { noun: only };
}

export function ordersOf(match: grammar.Match, named: readonly Order[], scope: Things): Order[] {
  const { orders, noun, other, place, count = place, times = 1 } = match;
  if (place !== undefined && !scope.numbered) return [];
  const once = orders.map((order) => ({
    ...order,
    ...(noun && resolved(noun, order.verb, named, scope)),
    ...(other && { other: resolved(other, order.verb, named, { things: {} }).noun }),
    ...(count !== undefined && { count }),
  }));
  return Array.from({ length: Math.min(times, MOST_ORDERS + 1) }, () => once).flat();
}

const takesList = among<Verb>(["take", "drop", "examine"]);

function partOf(clause: Clause, earlier: readonly Part[], isLast: boolean, scope: Things): Part {
  const { words, links } = clause;
  const named = earlier.flatMap(({ orders }) => orders);
  const previous = earlier.at(-1);
  const part = (kind: Part["kind"], match?: grammar.Match): Part => ({
    ...clause,
    kind,
    orders: match ? ordersOf(match, named, scope) : [],
    tentative: match?.tentative,
  });
  const isPlain = !grammar.isHedged(words) && !grammar.isNegated(words);

  if (grammar.isRecantation(words)) return part("recantation");
  if ((previous || !isLast) && !links.includes("then") && grammar.isHesitation(words))
    return part("hesitation");
  if (words.length === 0 || grammar.isPleasantry(words) || (!isLast && grammar.isPreparation(words)))
    return part("pleasantry");
  if (links.includes("because") && isPlain) return part("remark");

  const mention = grammar.mentionIn(words);
  const verb = previous?.kind === "command" ? previous.orders.at(-1)?.verb : undefined;
  // "Take the acorn and the shears" is two commands.
  if (mention && takesList(verb) && !links.includes("but"))
    return part("command", { ...mention, orders: [{ verb }] });
  if (mention) return part("mention", mention);

  const found = grammar.commandIn(words);
  // "And" carries a negation on: "don't take it and cut it".
  if ("orders" in found && ordersOf(found, named, scope).length === 0)
    return { ...part("stray"), failure: { at: words.length, expected: [] } };
  if ("orders" in found)
    return part(previous?.kind === "negation" && links.join() === "and" ? "negation" : "command", found);
  if (grammar.isNegated(words)) return part("negation", grammar.negatedIn(words));
  const remark = isPlain && grammar.remarkIn(words);
  return remark ? part("remark", remark) : { ...part("stray"), failure: found };
}

export function partsOf(clauses: readonly Clause[], scope: Things): Part[] {
  const last = clauses.findLastIndex(({ words }) => words.length > 0);
  const parts: Part[] = [];
  for (const [at, clause] of clauses.entries()) parts.push(partOf(clause, parts, at >= last, scope));
  return parts;
}

import type { Order, Scope } from "../../games/climb/orders.js";
import { type Failure, parseInput } from "../../parser/parser.js";
import type { Clause } from "./clauses.js";
import { clearsThroat, costs, hedges, mayBeChat, unsettles, wavers } from "./doubts.js";
import { guessed } from "./guess.js";
import { ordersIn, type Part, partsOf } from "./parts.js";
import { type Start, start } from "./start.js";
import type { Token } from "./template.js";

/** What a line comes to. */
export interface Sentence {
  readonly start?: Start;
  readonly orders: readonly Order[];
  /** Why it may not act: words are left over, or it is understood but may not be meant. */
  readonly doubt?: "leftovers" | "tone";
  /** Its orders, with the best that can be made of what is left over. */
  readonly guess?: () => readonly Order[];
  /** The first clause that could not be read. */
  readonly stray?: { readonly words: readonly Token[]; readonly failure: Failure };
}

const isUnread = ({ kind, orders }: Part): boolean =>
  kind === "stray" || (kind === "negation" && orders.length === 0);
const isBareNoun = ({ kind, typed, words }: Part): boolean =>
  (kind === "mention" || typed.length === 0) && typed.length === words.length;

export function sentenceOf(clauses: readonly Clause[], scope: Scope): Sentence {
  const first = clauses.find(({ words }) => words.length > 0);
  const opening = parseInput(start, first?.words ?? []);
  const rest = clauses.filter((clause) => !opening.ok || clause !== first);
  const parts = partsOf(rest, scope);
  const has = (kind: Part["kind"]): boolean => parts.some((part) => part.kind === kind);
  const orders = ordersIn(parts);

  const unread = parts.find(isUnread);
  const isBadStart = !opening.ok && opening.failure.at > 0 && first?.words[0]?.text === "start";
  const failure = isBadStart ? opening.failure : unread?.failure;
  const stray = unread && failure && { words: unread.words, failure };
  const matters = opening.ok || orders.some(({ verb }) => costs(verb));
  const isUnsettled =
    parts.some(unsettles) ||
    (matters && wavers(clauses, parts, scope)) ||
    ((matters || orders[0]?.verb === "hint") && clauses.some(hedges)) ||
    (opening.ok && first && mayBeChat(first, parts));
  const doubt = unread ? "leftovers" : isUnsettled ? "tone" : undefined;

  if (opening.ok) return { start: opening.value, orders, doubt, stray };
  if (!doubt && clearsThroat(parts, scope)) return { orders: orders.slice(1), doubt: "tone" };
  if (!doubt && orders.length > 0) return { orders };
  if (orders.length === 0 && (has("negation") || (has("recantation") && !has("stray"))))
    return { orders: [{ verb: "refrain" }] };
  if (parts.some(({ typed }) => typed.includes("or"))) return { orders: [{ verb: "wonder" }] };
  if (!doubt && parts.every(isBareNoun)) return { orders: parts.flatMap((part) => part.orders) };
  return { orders, guess: () => guessed(parts, scope), doubt: doubt ?? "leftovers", stray };
}

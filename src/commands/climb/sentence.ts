// The adventure's parser corrects typos (spelling.ts), splits a line into clauses (clauses.ts), and matches each to a
// template (verbs.ts). A line acts only if every word is accounted for and doubts.ts has no objection. Otherwise its
// best reading (guess.ts) is offered as a button. A new verb needs a row in verbs.ts, and if it is new to the game, a
// name in games/climb/orders.ts and a rule in games/climb/play/actions.ts.
import type { Order, ParserScope } from "../../games/climb/orders.js";
import { type Failure, parseInput } from "../../parser/parser.js";
import type { Clause } from "./clauses.js";
import {
  changesGame,
  hasHedge,
  isAmbiguous,
  mayBeChat,
  soundsLikeQuestion,
  startsWithInterjection,
} from "./doubts.js";
import { bestGuess } from "./guess.js";
import { ordersIn, type Part, partsOf } from "./parts.js";
import { type Start, start } from "./start.js";
import type { Token } from "./template.js";

/** The meaning of a line. */
export interface Sentence {
  readonly start?: Start;
  readonly orders: readonly Order[];
  /** Why the line must not act at once: some words are left over, or it may not be meant as a command. */
  readonly doubt?: "leftovers" | "tone";
  /** The orders, with the best guess at the leftover words. */
  readonly guess?: () => readonly Order[];
  /** The first clause that could not be read. */
  readonly stray?: { readonly words: readonly Token[]; readonly failure: Failure };
}

const isUnread = ({ kind, orders }: Part): boolean =>
  kind === "stray" || (kind === "negation" && orders.length === 0);
const isBareNoun = ({ kind, typed, words }: Part): boolean =>
  (kind === "mention" || typed.length === 0) && typed.length === words.length;

export function sentenceOf(clauses: readonly Clause[], scope: ParserScope): Sentence {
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
  const matters = opening.ok || orders.some(({ verb }) => changesGame(verb));
  const isUnsettled =
    parts.some(isAmbiguous) ||
    (matters && soundsLikeQuestion(clauses, parts)) ||
    ((matters || orders[0]?.verb === "hint") && clauses.some(hasHedge)) ||
    (opening.ok && first && mayBeChat(first, parts));
  const doubt = unread ? "leftovers" : isUnsettled ? "tone" : undefined;

  if (opening.ok) return { start: opening.value, orders, doubt, stray };
  if (!doubt && startsWithInterjection(parts, scope)) return { orders: orders.slice(1), doubt: "tone" };
  if (!doubt && orders.length > 0) return { orders };
  if (orders.length === 0 && (has("negation") || (has("retraction") && !has("stray"))))
    return { orders: [{ verb: "refrain" }] };
  if (parts.some(({ typed }) => typed.includes("or"))) return { orders: [{ verb: "wonder" }] };
  if (!doubt && parts.every(isBareNoun)) return { orders: parts.flatMap((part) => part.orders) };
  return { orders, guess: () => bestGuess(parts, scope), doubt: doubt ?? "leftovers", stray };
}

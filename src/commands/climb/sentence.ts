import { ACTIONS, type Order, type Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { type Failure, parseInput } from "../../parser/parser.js";
import type { Clause } from "./clauses.js";
import { isRequest, isWhim } from "./grammar.js";
import { guessed } from "./guess.js";
import { type Part, partsOf, type Things } from "./parts.js";
import { type Start, start } from "./start.js";
import type { Token } from "./template.js";

/** What a line comes to. */
export interface Sentence {
  readonly start?: Start;
  readonly orders: readonly Order[];
  /** Why it may not act: words are left over, or it is understood but may not be meant. */
  readonly doubt?: "leftovers" | "tone";
  /** The first clause that could not be read. */
  readonly stray?: { readonly words: readonly Token[]; readonly failure: Failure };
}

export const costs = among<Verb>([...ACTIONS, "undo", "again", "quit"]);
const isGrave = among<Verb>(["cut", "graft", "bend", "quit"]);
const repeats = among<Verb>(["go", "bend", "undo", "again"]);

const fits = <A>(a: A | undefined, b: A | undefined): boolean =>
  a === undefined || b === undefined || a === b;
const agree = (a: Order | undefined, b: Order | undefined): boolean =>
  !!a && !!b && a.verb === b.verb && fits(a.noun, b.noun) && fits(a.count, b.count);

/** The orders so far, once a part has had its say. */
function heeding(orders: readonly Order[], { kind, links, orders: given }: Part): readonly Order[] {
  const [last, next] = [orders.at(-1), given[0]];
  if (kind === "recantation") return orders.slice(0, -1);
  if (kind === "negation")
    return orders.filter((order) => !next || (!agree(order, next) && order.noun !== "all"));
  if (kind !== "command") return orders;
  if (last && links.join() === "after") return [...orders.slice(0, -1), ...given, last];
  // "Grab the vine and swing" says one thing twice.
  if (last && next && agree(last, next) && !repeats(last.verb) && !links.includes("then"))
    return [...orders.slice(0, -1), { ...last, ...next, noun: next.noun ?? last.noun }];
  return [...orders, ...given];
}

function ordersIn(parts: readonly Part[]): readonly Order[] {
  const orders = parts.reduce(heeding, []);
  // In "I bow and greet the owl", the bow is only a flourish.
  const earnest = orders.filter(({ verb }) => !isWhim(verb));
  return earnest.length > 0 ? earnest : orders;
}

const CHAT_WORD =
  /^((well|nah|wait|sorry|i think|i guess) )?(right|back|classic|again|\d+|one|two)( there| again| time| for)?$/;
const PLAINLY = /^((ok )?now |next |first )?\w+( please| pls| plz| again| first)?$/;
const WAVERING = /\b(maybe|perhaps|(i|we) just|(just|still|also|\w+ly) (left|down)$)/;

const textOf = (words: readonly Token[]): string => words.map(({ text }) => text).join(" ");
const isChatty = ({ kind, typed }: Part): boolean =>
  (kind === "remark" || kind === "pleasantry") && typed.length > 0;

/** "Right", "back" and a number are also just things that people say: "oh right", "back now", "nice, 100". */
const mayBeChat = ({ words, typed }: Clause, parts: readonly Part[]): boolean =>
  CHAT_WORD.test(textOf(words)) && (parts.some(isChatty) || !PLAINLY.test(typed.join(" ")));

/** Whether a part, though understood, leaves it open what is wanted. */
function unsettles(part: Part, at: number, parts: readonly Part[]): boolean {
  const last = ordersIn(parts.slice(0, at)).at(-1);
  const { links, typed, words } = part;
  switch (part.kind) {
    case "command": {
      // "To the right, to the right" may be one step or two.
      const echoes =
        last?.verb === "go" &&
        agree(last, part.orders[0]) &&
        words.length > 1 &&
        !/and|then|go/.test(`${links} ${typed[0]}`);
      return part.tentative || echoes || mayBeChat(part, parts) || (!last && links.includes("before"));
    }
    case "mention":
      // "Acorn, then left" and "shears please" want more than a look.
      return last
        ? part.orders[0]?.noun !== "owl"
        : /then|next/.test(`${parts[at + 1]?.links} ${parts[at + 1]?.typed}`);
    case "remark":
      return last !== undefined && (links.includes("but") || isGrave(last.verb));
    default:
      return part.kind === "hesitation" && last !== undefined;
  }
}

/** A question is no order, unless it is a polite request. */
function wavers(clauses: readonly Clause[]): boolean {
  const asks =
    clauses.some(({ links }) => links.includes("?")) && !clauses.some(({ words }) => isRequest(words));
  return asks || clauses.some(({ typed }) => WAVERING.test(typed.join(" ")));
}

/** Reads a line's clauses. Only with `guessing` is anything made of those that cannot be read whole. */
export function sentenceOf(clauses: readonly Clause[], scope: Things, guessing = false): Sentence {
  const first = clauses.find(({ words }) => words.length > 0);
  const opening = parseInput(start, first?.words ?? []);
  const parts = partsOf(
    clauses.filter((clause) => !opening.ok || clause !== first),
    scope,
  );
  const has = (kind: Part["kind"]): boolean => parts.some((part) => part.kind === kind);
  const orders = ordersIn(parts);

  const unread = parts.find(
    ({ kind, orders: ruledOut }) => kind === "stray" || (kind === "negation" && ruledOut.length === 0),
  );
  const failure =
    !opening.ok && opening.failure.at > 0 && first?.words[0]?.text === "start"
      ? opening.failure
      : unread?.failure;
  const stray = unread && failure && { words: unread.words, failure };
  const isUnsettled =
    parts.some(unsettles) || (wavers(clauses) && (opening.ok || orders.some(({ verb }) => costs(verb))));
  const doubt = unread
    ? "leftovers"
    : isUnsettled || (opening.ok && first && mayBeChat(first, parts))
      ? "tone"
      : undefined;

  if (opening.ok) return { start: opening.value, orders, doubt, stray };
  if (orders.length > 0 && !doubt) return { orders };
  if (orders.length === 0 && (has("negation") || (has("recantation") && !has("stray"))))
    return { orders: [{ verb: "refrain" }] };
  if (parts.some(({ typed }) => typed.includes("or"))) return { orders: [{ verb: "wonder" }] };
  // A bare noun is examined.
  const isBare = ({ kind, typed, words }: Part): boolean =>
    (kind === "mention" || typed.length === 0) && typed.length === words.length;
  if (!doubt && parts.every(isBare)) return { orders: parts.flatMap((part) => part.orders) };
  return { orders: guessing ? ordersIn(guessed(parts, scope)) : orders, doubt: doubt ?? "leftovers", stray };
}

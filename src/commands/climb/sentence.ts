// The adventure's parser corrects typos (spelling.ts), splits a line into clauses (clauses.ts), and matches each to a
// template (verbs.ts). The result is a list of orders, which are commands in the form that the game runs. A line acts
// only if every clause is a definite command or a courtesy (chatter.ts). Otherwise its best reading is offered as a
// button. A new verb needs a row in verbs.ts, and if it is new to the game, a name in games/climb/orders.ts and a rule
// in games/climb/play.
import { ACTIONS, type Order, type ParserScope, type Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import { parseInput } from "../../parser/parser.js";
import type { Clause } from "./clauses.js";
import { isIdle, isSuggestion, isSupposition } from "./grammar.js";
import { type Part, partsOf } from "./parts.js";
import { type Start, start } from "./start.js";

/** The meaning of a line. */
export interface Sentence {
  readonly start?: Start;
  readonly orders: readonly Order[];
  /** Why the line must not act at once: some words are left over, or it may not be meant as a command. */
  readonly doubt?: "leftovers" | "tone";
  /** The line asks what the orders would do. */
  readonly supposing?: true;
  /** The first clause that could not be read. */
  readonly unread?: Pick<Part, "words" | "failure">;
}

export const changesGame = among<Verb>([...ACTIONS, "undo", "again", "quit"]);
const isWeighty = ({ verb }: Order): boolean => changesGame(verb) || verb === "hint";
const isCostly = among<Verb>(["cut", "graft", "bend", "use", "undo", "quit"]);
const repeats = among<Verb>(["go", "bend", "undo", "again"]);

const fits = <A>(a: A | undefined, b: A | undefined): boolean =>
  a === undefined || b === undefined || a === b;
const agree = (a: Order, b: Order): boolean =>
  a.verb === b.verb && fits(a.noun, b.noun) && fits(a.count, b.count);

/** "Not 5", "not left" and "not the limb" name no deed, so they rule out every order that could involve that thing. */
function rulesOut(negated: Order, order: Order): boolean {
  const field = negated.noun ? "noun" : "count";
  const isThing = negated.verb === "examine" || negated.verb === "go";
  if (!isWeighty(order)) return false;
  return order.noun === "all" || (isThing ? fits(order[field], negated[field]) : agree(order, negated));
}

function withPart(orders: readonly Order[], { kind, links, orders: given }: Part): readonly Order[] {
  const [last, next] = [orders.at(-1), given[0]];
  if (kind === "negation") return next ? orders : [];
  if (!last || !next) return [...orders, ...given];
  if (links.includes("after")) return [...orders.slice(0, -1), ...given, last];
  // "Snip the limb and cut it" says the same thing twice, and gives one order.
  const restates = agree(last, next) && !repeats(last.verb) && !links.includes("then");
  return restates ? [...orders.slice(0, -1), { ...last, ...next }] : [...orders, ...given];
}

function ordersIn(parts: readonly Part[]): readonly Order[] {
  const negated = parts.flatMap(({ kind, orders }) => (kind === "negation" ? orders : []));
  const orders = parts.reduce(withPart, []).filter((order) => !negated.some((each) => rulesOut(each, order)));
  // A hint is only given on a line of its own.
  if (/^(help,)*hint(,help)?$/.test(orders.map(({ verb }) => verb).join())) return [{ verb: "hint" }];
  // In "bend left and raise the bud", the aim is only the reason for the deed.
  return orders.length > 1 ? orders.filter(({ verb }) => verb !== "options") : orders;
}

/** In "carry the limb to 5 and graft it", the second clause settles what the first one means. */
const confirms = (later: Part | undefined, { kind, orders: [order] }: Part): boolean =>
  kind === "command" && later?.kind === "command" && later.orders.some((each) => order && agree(each, order));

const POLITE = /^(please|pls|plz|ok|okay|now|next|first|here|a|another|any|some|little|bit)$/;
const INTERJECTION = /^((well|nah|wait|sorry|fine|cool|try) )?(right|back|again)( there| again| for| \d)?$/;

/** One word among chat may be chat too: "just left", "that hint lol", "oh right", "nice, right". */
function mayBeChat({ words, typed }: Clause, parts: readonly Part[]): boolean {
  const core = words.map(({ text }) => text).filter((word) => word !== "the");
  if (!INTERJECTION.test(core.join(" ")))
    return core.length === 1 && typed.filter((word) => !POLITE.test(word)).length > 1;
  const isAmongChat = parts.some(
    (part) => part.kind === "courtesy" && /[a-z]/.test(`${part.typed}${part.links}`),
  );
  return isAmongChat || typed.filter((word) => !/^(please|pls|plz)$/.test(word)).length > 1;
}

/** Whether a line that was wholly understood may be a question, a suggestion or chat, and not an order. */
function soundsUnsure(clauses: readonly Clause[], parts: readonly Part[], orders: readonly Order[]): boolean {
  const says = (cue: RegExp): boolean =>
    clauses.some(({ links, typed }) => [...links, ...typed].some((word) => cue.test(word)));
  const commands = clauses.filter(
    ({ words }) => parts.find((part) => part.words === words)?.kind !== "courtesy",
  );
  if (commands.some((clause) => mayBeChat(clause, parts)) || says(/^(but|before|than)$/)) return true;
  if (commands.some(({ words }) => isSuggestion(words)))
    return orders.some(({ verb }) => isCostly(verb)) && !says(/^(please|pls)$/);
  // The mark after "where is the bud?" belongs to that question, and "hint?" is a request.
  const isQuery = (part?: Part): boolean =>
    part?.kind === "command" && !part.orders.some(({ verb }) => changesGame(verb));
  return parts.some(({ links }, at) => links.includes("?") && !isQuery(parts[at - 1]));
}

/** In "right, bend it left", the "right" is probably not a climb if the deed can be done where the player stands. */
function startsWithInterjection([first, second]: readonly Part[], { things }: ParserScope): boolean {
  const [order] = second?.links.includes("then") ? [] : (second?.orders ?? []);
  const needsNoClimb = order && (order.count || Object.values(things).flat().includes(order.verb));
  return first?.typed.join() === "right" && !!needsNoClimb && isCostly(order.verb);
}

export function sentenceOf(clauses: readonly Clause[], scope: ParserScope): Sentence {
  const first = clauses.find(({ words }) => words.length > 0);
  const opening = parseInput(start, first?.words ?? []);
  const parts = partsOf(
    clauses.filter((clause) => !opening.ok || clause !== first),
    scope,
  );
  const all = ordersIn(parts);
  const meant = all.filter((order) => !isIdle(order));
  const orders = meant.length > 0 ? meant : all;
  const supposes = clauses.some(({ words }) => isSupposition(words));
  if (supposes && orders.some(isWeighty)) return { orders, supposing: true };

  const isBadStart = !opening.ok && opening.failure.at > 0 && first?.words[0]?.text === "start";
  const unread = isBadStart ? { ...first, ...opening } : parts.find(({ kind }) => kind === "unread");
  const matters = opening.ok || orders.some(isWeighty);
  const isUnsure =
    parts.some((part, at) => part.tentative && !confirms(parts[at + 1], part)) ||
    (matters && (supposes || orders.length < all.length || soundsUnsure(clauses, parts, orders)));
  const doubt = unread ? "leftovers" : isUnsure ? "tone" : undefined;
  const negates = parts.some(({ kind }) => kind === "negation");

  if (opening.ok && !negates) return { start: opening.value, orders, doubt, unread };
  if (negates && (opening.ok || orders.length === 0)) return { orders: [{ verb: "refrain" }] };
  if (doubt && clauses.some(({ typed }) => typed.includes("or"))) return { orders: [{ verb: "wonder" }] };
  if (startsWithInterjection(parts, scope)) return { orders: orders.slice(1), doubt: doubt ?? "tone" };
  return { orders: isBadStart ? [] : orders, doubt, unread };
}

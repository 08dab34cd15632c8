import type { Order, ParserScope, Verb } from "../../games/climb/orders.js";
import { among } from "../../kit/among.js";
import type { Failure } from "../../parser/parser.js";
import type { Clause } from "./clauses.js";
import * as grammar from "./grammar.js";
import { bestGuess, mentionsIn } from "./guess.js";
import { ordersOf } from "./references.js";

/** A clause, classified by what it says. */
export interface Part extends Clause {
  readonly kind: "command" | "courtesy" | "negation" | "unread";
  /** The orders that the clause gives, rules out, or (if it is unread) most likely means. */
  readonly orders: readonly Order[];
  /** The line may be offered as a button, but must not act at once. */
  readonly tentative?: boolean;
  /** For an unread clause, why it could not be parsed as a command, and how likely its orders are. */
  readonly failure?: Failure;
  readonly weight?: number;
}

const TENTATIVE_WEIGHT = 3;
const takesList = among<Verb>(["take", "drop", "examine"]);
const RUNS_ON = /^(go|goto|climb|take|bend|graft|cut|undo|hint|gimme)$/;

/** In "bend right, no, left", the bare side or number corrects the deed that was just cancelled. */
function corrected(part: Part, earlier: readonly Part[]): Part {
  const [deed] = earlier.findLast(({ orders }) => orders.length > 0)?.orders ?? [];
  const [{ verb, ...given } = { verb: "look" }] = part.orders;
  const isBare = earlier.at(-1)?.kind === "negation" && verb === "go" && part.words.length === 1;
  return isBare && deed && /bend|graft|cut/.test(deed.verb)
    ? { ...part, orders: [{ ...deed, ...given }] }
    : part;
}

/** The clause as a command or a courtesy, or else why it is neither. */
function readClause(clause: Clause, earlier: readonly Part[], isLast: boolean, scope: ParserScope): Part {
  const { words, typed } = clause;
  const named = earlier.flatMap(({ orders }) => orders);
  const opens = !isLast && named.length === 0;
  if (words.length === 0 || grammar.isCourtesy(words) || (opens && grammar.isOpener(words)))
    return { ...clause, kind: "courtesy", orders: [] };

  // A thing's name continues a list ("take the cutting and the shears"), or examines the thing if it is the whole line.
  const mention = grammar.mentionIn(words);
  const before = earlier.at(-1)?.orders.at(-1)?.verb;
  const isAlone = isLast && earlier.length === 0 && typed.length === words.length;
  const verb = takesList(before) ? before : isAlone ? "examine" : undefined;
  if (mention && verb)
    return { ...clause, kind: "command", orders: ordersOf({ ...mention, orders: [{ verb }] }, named, scope) };

  const found = grammar.commandIn(words, (match) => ordersOf(match, named, scope).length > 0);
  return "orders" in found
    ? { ...clause, kind: "command", orders: ordersOf(found, named, scope), tentative: found.tentative }
    : { ...clause, kind: "unread", orders: [], failure: found };
}

/** Splits "go to 4 bend right" before its second verb, if that lets both halves be read. */
function runOnParts(clause: Clause, earlier: readonly Part[], isLast: boolean, scope: ParserScope): Part[] {
  const piece = (links: readonly string[], from: number, to?: number): Clause => {
    const words = clause.words.slice(from, to);
    return { links, words, typed: words.map(({ text }) => text) };
  };
  for (const [at, { text }] of clause.words.entries()) {
    // In "nice cut" and "go for the right bend", the last word is a noun.
    const isNoun = at === clause.words.length - 1 && /bend|graft|cut/.test(text);
    if (at === 0 || isNoun || !RUNS_ON.test(text)) continue;
    const head = readClause(piece(clause.links, 0, at), earlier, false, scope);
    if (head.kind === "unread" || (at === 1 && !head.orders[0]?.noun)) continue;
    const tail = classify(piece([","], at), [...earlier, head], isLast, scope);
    return tail.every(({ kind }) => kind === "command") ? [head, ...tail] : [];
  }
  return [];
}

function classify(clause: Clause, earlier: readonly Part[], isLast: boolean, scope: ParserScope): Part[] {
  const { words, links } = clause;
  const part = readClause(clause, earlier, isLast, scope);
  if (part.kind === "courtesy") return [part];
  const asksWhyNot = clause.typed.includes("why") && grammar.isSupposition(words);
  const isNegated =
    (part.kind === "unread" && grammar.isNegated(words) && !asksWhyNot) ||
    part.orders[0]?.verb === "refrain" ||
    // A negation continues across "and" and "then": "don't take it and cut it".
    (earlier.at(-1)?.kind === "negation" && /^(and|then)/.test(links.join())) ||
    // "Anywhere but 5" excludes a place, while "but I may be wrong" names nothing to exclude.
    (links.at(-1) === "but" && earlier.at(-1)?.kind !== "negation" && mentionsIn(words, scope).length > 0);
  if (isNegated) {
    // Only a closing contrast, as in "graft at 1, not 5", lets the rest of the line act.
    const isContrast = isLast && earlier.length === 1 && grammar.isContrast(words);
    return [{ ...clause, kind: "negation", orders: mentionsIn(words, scope), tentative: !isContrast }];
  }
  if (part.kind === "command") return [corrected(part, earlier)];
  const halves = runOnParts(clause, earlier, isLast, scope);
  return halves.length > 0 ? halves : [{ ...part, ...bestGuess(words, scope) }];
}

/**
 * Classifies each clause. A guess is kept only if it is a step of a chain or the best that the line has, so that the
 * remark in "the left looks bad, go right" adds no order.
 */
export function partsOf(clauses: readonly Clause[], scope: ParserScope): Part[] {
  const last = clauses.findLastIndex(({ words }) => words.length > 0);
  const parts: Part[] = [];
  for (const [at, clause] of clauses.entries()) parts.push(...classify(clause, parts, at >= last, scope));
  const weights = parts.map(({ kind, tentative, orders, weight = 0 }) =>
    kind !== "command" ? weight : tentative && !orders[0]?.count ? TENTATIVE_WEIGHT : Infinity,
  );
  const best = weights.indexOf(Math.max(...weights));
  return parts.map((part, at) => {
    const isLikely = (weights[at] ?? 0) > 1 || part.orders[0]?.verb === "take";
    const isStep = isLikely && /and|then/.test(`${part.links} ${parts[at + 1]?.links}`);
    const isKept = at === best || isStep || weights[at] === Infinity || part.kind === "negation";
    return isKept ? part : { ...part, orders: [] };
  });
}

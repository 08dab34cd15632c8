import { MOST_ORDERS, type Noun, type Order, type ParserScope, type Verb } from "../../games/climb/orders.js";
import type { Match } from "./grammar.js";
import type { Mention } from "./template.js";

/** Resolves `it` to the last named thing that fits the slot, or else to the one thing here that suits the verb. */
function resolveMention(
  mention: Mention,
  verb: Verb,
  named: readonly Order[],
  { things, it, marks }: Pick<ParserScope, "things" | "it" | "marks">,
): Pick<Order, "noun" | "word"> {
  const { noun, word, takes } = mention;
  const suits = (each: Noun): boolean => things[each]?.includes(verb) ?? false;
  if (noun === "scenery" && marks?.has(word)) return { noun: marks.get(word) };
  if (noun === "branch" && suits("limb")) return { noun: "limb" };
  if (noun !== "it") return /^[a-z]+$/.test(word) ? { noun, word } : { noun };
  const earlier = named.findLast((each) => each.noun && takes.includes(each.noun));
  if (earlier) return { noun: earlier.noun, word: earlier.word };
  if (it && (suits(it) || (things[it] && (verb === "examine" || verb === "go")))) return { noun: it };
  // After a climb the parser does not know what is nearby, so the game resolves `it`.
  const [only, rival] = named.some((each) => each.verb === "go")
    ? []
    : takes.filter((each) => each !== "cutting" && suits(each));
  return rival ? {} : { noun: only };
}

/** The number of "the notch under the bud" or "the other fork", if exactly one site fits. */
function siteNumber(kind: Noun, near: Noun | undefined, { sites }: ParserScope): number | undefined {
  const [only, rival] = sites.filter(
    ({ noun, isHere, landmarks }) => noun === kind && (near ? landmarks.includes(near) : !isHere),
  );
  return rival ? undefined : only?.number;
}

/**
 * The orders for a match that follows the orders `named`. There are none if it describes a site that cannot be
 * found.
 */
export function ordersOf(match: Match, named: readonly Order[], scope: ParserScope): Order[] {
  const { orders, noun, other, site, near, times = 1 } = match;
  const place = site ? siteNumber(site.noun, near?.noun, scope) : match.place;
  if (site && place === undefined) return [];
  // Climbing is free, so a tree's one cracked limb can be cut from anywhere.
  const isAfar =
    orders[0]?.verb === "cut" && noun?.noun === "limb" && named.length === 0 && !scope.things.limb;
  const count = match.count ?? place ?? (isAfar ? siteNumber("limb", undefined, scope) : undefined);
  const once = orders.map(
    (order): Order => ({
      ...order,
      ...(noun && resolveMention(noun, order.verb, named, scope)),
      ...(other && { other: resolveMention(other, order.verb, named, { things: {} }).noun }),
      ...(count !== undefined && { count }),
    }),
  );
  return Array.from({ length: Math.min(times, MOST_ORDERS + 1) }, () => once).flat();
}

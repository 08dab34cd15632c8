import { MOST_ORDERS, type Noun, type Order, type Scope, type Verb } from "../../games/climb/orders.js";
import type { Match } from "./grammar.js";
import type { Mention } from "./template.js";

/** `it` is the last thing named that the slot takes, or else what the verb suits here. Failing that, it is left out. */
function resolved(
  mention: Mention,
  verb: Verb,
  named: readonly Order[],
  { things, it, marks }: Pick<Scope, "things" | "it" | "marks">,
): Pick<Order, "noun" | "word"> {
  const { noun, word, takes } = mention;
  const suits = (each: Noun): boolean => things[each]?.includes(verb) ?? false;
  if (noun === "scenery" && marks?.has(word)) return { noun: marks.get(word) };
  if (noun === "branch" && suits("limb")) return { noun: "limb" };
  if (noun !== "it") return /^[a-z]+$/.test(word) ? { noun, word } : { noun };
  const earlier = named.findLast((each) => each.noun && takes.includes(each.noun));
  if (earlier) return { noun: earlier.noun, word: earlier.word };
  if (it && (suits(it) || (things[it] && (verb === "examine" || verb === "go")))) return { noun: it };
  // After a climb, only the game knows what is at hand.
  const [only, rival] = named.some((each) => each.verb === "go")
    ? []
    : takes.filter((each) => each !== "cutting" && suits(each));
  return rival ? {} : { noun: only };
}

/** The number of "the notch under the bud" or, with no landmark, of "the other fork", if just one site fits. */
function numberOf(kind: Noun, near: Noun | undefined, { sites = [] }: Scope): number | undefined {
  const [only, rival] = sites.filter(
    ({ noun, isHere, landmarks }) => noun === kind && (near ? landmarks.includes(near) : !isHere),
  );
  return rival ? undefined : only?.number;
}

/** What a match asks for, after the orders `named`. It is nothing, if it speaks of a site that the scene cannot supply. */
export function ordersOf(match: Match, named: readonly Order[], scope: Scope): Order[] {
  const { orders, noun, other, site, near, times = 1 } = match;
  const place = site ? numberOf(site.noun, near?.noun, scope) : match.place;
  if (place === undefined ? site : !scope.sites) return [];
  // Climbing is free, so a tree's one cracked limb can be cut from anywhere.
  const isAfar =
    orders[0]?.verb === "cut" && noun?.noun === "limb" && named.length === 0 && !scope.things.limb;
  const count = match.count ?? place ?? (isAfar ? numberOf("limb", undefined, scope) : undefined);
  const once = orders.map((order): Order => {
    // Where places go by number there is no riddle.
    if (order.verb === "answer" && scope.sites) return { verb: "go", count };
    return {
      ...order,
      ...(noun && resolved(noun, order.verb, named, scope)),
      ...(other && { other: resolved(other, order.verb, named, { things: {} }).noun }),
      ...(count !== undefined && { count }),
    };
  });
  return Array.from({ length: Math.min(times, MOST_ORDERS + 1) }, () => once).flat();
}

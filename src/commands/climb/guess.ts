import type { Order, ParserScope } from "../../games/climb/orders.js";
import { fragmentsIn, isIdle } from "./grammar.js";
import { ordersOf } from "./references.js";
import type { Token } from "./template.js";

/** A command, or the name of a thing, that was found inside a clause that could not be read as a whole. */
interface Guess {
  readonly orders: readonly Order[];
  /** Roughly, the number of words that support the guess. */
  readonly weight: number;
}

/** Words that are commands by themselves, but far more often are ordinary words. */
const COMMON =
  /^([a-z]{1,2}|one|two|med|what|take|grab|give|look|again|once|twice|back|lower|below|above|place|whats|stuff|things|start)$/;
const NAME_WEIGHT = 0.6;

function guessesIn(words: readonly Token[], scope: ParserScope): Guess[] {
  return fragmentsIn(words).flatMap(({ match, used }): Guess | [] => {
    const orders = ordersOf(match, [], scope);
    const [order] = orders;
    const isCommon = used.length === 1 && COMMON.test(used[0]?.text ?? "");
    if (!order || isIdle(order) || isCommon) return [];
    if (match.mention) return { orders, weight: NAME_WEIGHT };
    // A named deed outweighs a longer phrase about where to do it.
    const isDeed = /^(bend|graft|cut|undo|meditate)$/.test(order.verb) && !match.tentative;
    return { orders, weight: used.filter(({ text }) => text !== "the").length + (isDeed ? 3 : 0.3) };
  });
}

/** Every command and thing that the words name. */
export const mentionsIn = (words: readonly Token[], scope: ParserScope): Order[] =>
  guessesIn(words, scope).flatMap(({ orders }) => orders);

/** A player who only names a thing probably wants to find it, look at it, use it if it is here, or else go to it. */
function likeliestUse({ noun, word }: Order, words: readonly Token[], { things }: ParserScope): Order {
  const says = (cue: RegExp): boolean => words.some(({ text }) => cue.test(text));
  const [deed] = (noun && things[noun]) ?? [];
  if (noun === "scenery") return { verb: "examine", noun, word };
  if (says(/^where/)) return { verb: "wonder", noun, word };
  if (deed === "bend") return { verb: deed };
  return { verb: deed ?? (says(/^(what|how|who|why|is|does|see|about)s?$/) ? "examine" : "go"), noun, word };
}

/** Fills in a deed's missing side, object or number from elsewhere in its clause. */
function completed(order: Order, others: readonly Order[]): Order {
  if (!/bend|graft|cut|meditate/.test(order.verb)) return order;
  const wanted = { bend: /left|right/, graft: /limb|cutting|hazel|willow|rowan/ };
  const nouns = order.verb === "bend" || order.verb === "graft" ? wanted[order.verb] : undefined;
  return {
    ...order,
    noun: order.noun ?? others.find(({ noun }) => nouns?.test(noun ?? ""))?.noun,
    count: order.count ?? others.find(({ count }) => count)?.count,
  };
}

/** What a clause most likely means. */
export function bestGuess(words: readonly Token[], scope: ParserScope): Guess | undefined {
  const guesses = guessesIn(words, scope).toSorted((a, b) => b.weight - a.weight);
  const [best] = guesses;
  const others = guesses.flatMap(({ orders }) => orders);
  const meant = (order: Order): Order =>
    completed(best?.weight === NAME_WEIGHT ? likeliestUse(order, words, scope) : order, others);
  return best && { ...best, orders: best.orders.map(meant) };
}

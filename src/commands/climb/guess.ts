import type { Order, ParserScope } from "../../games/climb/orders.js";
import { isHighStakes } from "./doubts.js";
import { fragmentsIn, isIdle } from "./grammar.js";
import { ordersIn, type Part } from "./parts.js";
import { ordersOf } from "./references.js";

interface Guess {
  readonly orders: readonly Order[];
  /** Roughly, the number of words that support the guess. */
  readonly weight: number;
}

/** Words after this many are not searched, because a longer clause is unlikely to be a command. */
const MOST_WORDS_GUESSED = 16;

/** Words that are commands by themselves, but far more often are ordinary words. */
const COMMON =
  /^([a-z]{1,2}|one|two|med|what|take|grab|give|look|again|once|twice|back|lower|below|above|place|whats|stuff|things)$/;

function guessesAt({ words }: Part, scope: ParserScope): Guess[] {
  const says = (cue: RegExp): boolean => words.some(({ text }) => cue.test(text));
  return fragmentsIn(words.slice(0, MOST_WORDS_GUESSED)).flatMap(({ match, used }): Guess | [] => {
    const orders = ordersOf(match, [], scope);
    const [order] = orders;
    if (!order || isIdle(order) || (match.mention && match.noun?.noun === "it")) return [];
    const { verb, noun, word } = order;
    if (match.mention) {
      // At the beginning of a clause, "start" is the command and not a name for the root.
      if (used[0] === words[0] && used[0]?.text === "start") return [];
      // A player who only names a thing probably wants its most likely use here.
      const [deed] = (noun && scope.things[noun]) ?? [];
      if (says(/^where/) && noun !== "scenery")
        return { orders: [{ verb: "wonder", noun, word }], weight: 2.5 };
      const otherwise =
        noun !== "scenery" && !says(/^(what|how|who|why|is|does|see|about)s?$/) ? "go" : "examine";
      return {
        orders: [deed === "bend" ? { verb: deed } : { verb: deed ?? otherwise, noun, word }],
        weight: deed ? (deed === "talk" ? 1.1 : 1.2) : 0.6,
      };
    }
    if (match.noun?.takes.length === 1 && noun === "scenery") return { orders, weight: 0.1 };
    // A named deed outweighs a longer phrase about where to do it.
    if (/^(bend|graft|cut|undo|meditate)$/.test(verb) && !match.tentative)
      return { orders, weight: used.length + 3 };
    return { orders, weight: used.length > 1 ? used.length : COMMON.test(used[0]?.text ?? "") ? 0.2 : 1.3 };
  });
}

const best = (guesses: readonly Guess[]): Guess | undefined =>
  guesses.toSorted((a, b) => b.weight - a.weight)[0];

/** Fills in a deed's missing side, object or number from elsewhere in its clause. */
function withMissingParts(order: Order, guesses: readonly Guess[]): Order {
  const others = guesses.flatMap(({ orders }) => orders);
  const wanted = order.verb === "bend" ? /left|right/ : /limb|cutting|hazel|willow|rowan/;
  const noun =
    order.noun ??
    (/bend|graft/.test(order.verb) ? others.find((each) => wanted.test(each.noun ?? ""))?.noun : undefined);
  const isNumbered = order.verb === "meditate" || isHighStakes(order.verb);
  return {
    ...order,
    noun,
    count: order.count ?? (isNumbered ? others.find((each) => each.count)?.count : undefined),
  };
}

/** The orders, with each part that was not understood replaced by the best guess. Negations are never guessed at. */
export function bestGuess(parts: readonly Part[], scope: ParserScope): readonly Order[] {
  const guesses = parts.map((part) => (/stray|remark|mention/.test(part.kind) ? guessesAt(part, scope) : []));
  const lone = parts.some(({ kind }) => kind === "command") ? undefined : best(guesses.flat());
  const chain = parts.map((part, at): Part => {
    const all = guesses[at] ?? [];
    const guess = best(all);
    const isStep = [part, parts[at + 1]].some((each) =>
      each?.links.some((link) => link === "then" || link === "and"),
    );
    if (!guess || (guess === lone ? guess.weight < 0.5 : !isStep || guess.weight <= 1.1)) return part;
    return {
      ...part,
      kind: "command",
      tentative: true,
      orders: guess.orders.map((order) => withMissingParts(order, all)),
    };
  });
  const orders = ordersIn(chain);
  // A hint is only given on a line of its own.
  return orders.some(({ verb }) => verb === "hint") ? [{ verb: "hint" }] : orders;
}

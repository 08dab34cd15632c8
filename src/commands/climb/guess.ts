import type { Order } from "../../games/climb/orders.js";
import { fragmentsIn } from "./grammar.js";
import { ordersOf, type Part, type Things } from "./parts.js";

interface Guess {
  readonly orders: readonly Order[];
  /** Roughly, how many words speak for it. */
  readonly weight: number;
}

/** Each is a command by itself, and far more often just a word. */
const COMMON =
  /^(\w{1,3}|what|take|grab|give|look|again|once|twice|back|lower|below|above|place|there|whats|stuff|things)$/;

function guessesAt({ words }: Part, scope: Things): Guess[] {
  return fragmentsIn(words).map(({ match, used }): Guess => {
    const orders = ordersOf(match, [], scope);
    const { noun, word } = orders[0] ?? {};
    if (match.mention) {
      // A thing that is only named is probably wanted for what it is good for here.
      const [deed] = (noun && scope.things[noun]) ?? [];
      return {
        orders: [{ verb: deed ?? "examine", noun, word }],
        weight: deed ? (deed === "talk" ? 1.1 : 1.2) : 0.6,
      };
    }
    if (match.noun?.takes.length === 1 && noun === "scenery") return { orders, weight: 0.1 };
    return {
      orders,
      weight:
        used.length > 1
          ? used.length
          : COMMON.test(used[0]?.text ?? "") && !/\d/.test(used[0]?.text ?? "")
            ? 0.2
            : 1.3,
    };
  });
}

const best = (guesses: readonly Guess[]): Guess | undefined =>
  guesses.toSorted((a, b) => a.weight - b.weight).at(-1);

/** The parts, with the best guess at what was not understood put in as a command. Nothing is made of a negation. */
export function guessed(parts: readonly Part[], scope: Things): Part[] {
  const guesses = parts.map((part) =>
    /stray|remark|mention/.test(part.kind) ? best(guessesAt(part, scope)) : undefined,
  );
  const lone = parts.some(({ kind }) => kind === "command")
    ? undefined
    : best(guesses.filter((each) => each !== undefined));
  const chain = parts.map((part, at): Part => {
    const guess = guesses[at];
    const isStep = [part, parts[at + 1]].some((each) =>
      each?.links.some((link) => link === "then" || link === "and"),
    );
    return guess && (guess === lone || (isStep && guess.weight > 1.1))
      ? { ...part, kind: "command", orders: guess.orders }
      : part;
  });
  // A hint is only given on a line of its own.
  const hint = chain.find(({ kind, orders }) => kind === "command" && orders[0]?.verb === "hint");
  return hint ? [hint] : chain;
}

import type { ClimbState } from "../../games/climb/game.js";
import type { Order } from "../../games/climb/orders.js";
import type { Size } from "../../games/climb/puzzle/world.js";
import { code, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { number } from "../../parser/numbers.js";
import { alt, optional, Parser, type Problem, pure } from "../../parser/parser.js";
import type { ClimbCommand } from "./command.js";
import { type Matcher, phrases, type Token } from "./template.js";

const LARGEST_SEED = 999_999_999;

export interface Start {
  /**
   * How the start was phrased. The host confirms a plain `start`, the game confirms the others, and "let's play"
   * ends no game.
   */
  readonly tone?: "plain" | "same" | "fresh" | "gentle";
  readonly size?: Size;
  readonly seed?: number;
  readonly kind?: "daily" | "classic";
}

export const START_WORDS = {
  plain: "start",
  same: "restart|start over|start again|start afresh|begin again|reset",
  fresh: "play again|new game|new tree|new adventure|new world|new run",
  gentle: "play|begin",
  small: "small|short|easy|tiny|smaller",
  medium: "medium|normal|regular|standard",
  large: "large|big|hard|huge|long|bigger",
  daily: "daily|todays|today",
  classic: "classic|original|binary tree world",
  padding:
    "new|fresh|game|tree|adventure|climb|world|one|with|size|sized|mode|on|in|of|run|puzzle|sleeping|from|round",
};

const meaning = (words: string, value: Start): Matcher<Start> => phrases(words)(() => pure(value));
const named = <Key extends keyof typeof START_WORDS>(
  keys: readonly Key[],
  value: (key: Key) => Start,
): Matcher<Start> => alt(...keys.map((key) => meaning(START_WORDS[key], value(key))));

const seed = new Parser<Token, number>(number.run).check((value) =>
  value < 0 || value > LARGEST_SEED ? (typed) => say.notASeed({ typed }) : undefined,
);
const option = alt(
  named(["daily", "classic"], (kind) => ({ kind })),
  named(["small", "medium", "large"], (size) => ({ size })),
  meaning("seed|seed number", {}).andThen(seed.map((value) => ({ seed: value }))),
  meaning(START_WORDS.padding, {}),
);

function conflictBetween(start: Start, more: Start): Problem | undefined {
  const both = { ...start, ...more };
  if (both.kind && (both.size || both.seed !== undefined))
    return (typed) => say.hasOwnSize({ typed, kind: both.kind ?? "" });
  const twice = (["size", "seed", "kind"] as const).some(
    (key) => start[key] !== undefined && start[key] !== both[key],
  );
  return twice ? (typed) => say.contradicts({ typed }) : undefined;
}

const options = (start: Start): Matcher<Start> =>
  alt(
    option.check((more) => conflictBetween(start, more)).bind((more) => options({ ...start, ...more })),
    pure(start),
  );

/** `start`, with a size, a seed or a kind in any order. */
export const start: Matcher<Start> = optional(
  meaning(
    "lets|let us|let me|can i|can we|can you|could i|could we|could you|may i|shall we|i want to|id like to|i would like to|time to",
    {},
  ),
)
  .andThen(
    alt(
      named(["same", "fresh"], (tone) => ({ tone })),
      named(["plain", "gentle"], (tone) => ({ tone })),
      meaning("daily", { tone: "fresh", kind: "daily" }),
      meaning("classic", { tone: "fresh", kind: "classic" }),
    ),
  )
  .bind(options);

export const isBare = ({ size, seed, kind }: Start): boolean => (size ?? seed ?? kind) === undefined;

/** A bare "restart" means the tree of the `last` game, and "new game" another of its size. */
export function withLastGame(start: Start, last: ClimbState | undefined): Start {
  const { tone } = start;
  if (!last || !isBare(start) || (tone !== "same" && tone !== "fresh")) return start;
  if (last.mode === "classic") return tone === "same" ? { tone, kind: "classic" } : start;
  const { size, origin } = last;
  if (tone === "fresh") return { tone, size };
  return origin.kind === "daily" ? { tone, kind: "daily" } : { tone, size, seed: origin.seed };
}

export function startCommand(
  { kind, size, seed }: Start,
  orders: readonly Order[] = [],
  note?: Text,
): ClimbCommand {
  if (kind !== "classic") return { kind: "start", size, seed: kind ?? seed, line: { orders, note } };
  return orders.length === 0
    ? { kind: "startClassic" }
    : { kind: "refuse", why: say.classicTakesNoChain({ start: code("/climb start classic") }) };
}

/*
 * Compiles templates to the shared combinators. Forms are divided by semicolons, and made of:
 *   word        that word                 {type}    a slot, which fills the order's noun
 *   (a|b c)     one of these              {+type}   one that fills `other`
 *   [a|b c]     one of these, or nothing  {-type}   one that is only checked
 *   [a|b]...    any number of them        {count}   a number
 *   *           one of the row's words    {place}   a number on the map
 *   <name>      a snippet                 {times}   how often to do it all: "twice", "3 times"
 *   {word}      any one word              {rest}    the rest of the clause
 *   {@type}     a site with no number     {^type}   the landmark that picks it out
 */
import { type Noun, nounSchema } from "../../games/climb/orders.js";
import { number } from "../../parser/numbers.js";
import {
  alt,
  many,
  Parser,
  parseInput,
  pure,
  readToken,
  sat,
  separated,
  token,
} from "../../parser/parser.js";
import type { Word } from "../../parser/words.js";
import { ADJECTIVES, NOUNS, SLOTS } from "./nouns.js";
import { SNIPPETS } from "./snippets.js";

export interface Token extends Word {
  /** The word occurs in the board's prose, and not in the grammar. */
  readonly scenery?: boolean;
}

export interface Mention {
  readonly noun: Noun;
  readonly word: string;
  /** The nouns that the slot accepts, which are what `it` could refer to. */
  readonly takes: readonly Noun[];
}

export interface Filling {
  readonly noun?: Mention;
  readonly other?: Mention;
  readonly site?: Mention;
  readonly near?: Mention;
  readonly count?: number;
  readonly place?: number;
  readonly times?: number;
}

export type Matcher<A = Filling> = Parser<Token, A>;

/** A piece takes the matcher for everything after it, so that it can backtrack to a shorter match. */
export type Piece = (rest: Matcher) => Matcher;

export const entries = (list: string): string[] => list.split("|").map((entry) => entry.trim());
const lazy = <Item, A>(make: () => Parser<Item, A>): Parser<Item, A> => pure<Item, 0>(0).bind(make);
const exactly = <Item>(text: string, of: (item: Item) => string): Parser<Item, Item> =>
  sat((item) => of(item) === text);

/** Matches any phrase of a list, longest first, and continues with `next`. */
export function phrases(list: string): <A>(next: (words: readonly string[]) => Matcher<A>) => Matcher<A> {
  const byFirst = new Map<string, string[][]>();
  for (const words of entries(list)
    .map((entry) => entry.split(/\s+/))
    .sort((a, b) => b.length - a.length))
    byFirst.set(words[0] ?? "", [...(byFirst.get(words[0] ?? "") ?? []), words]);
  const candidates = readToken(({ text }: Token) => byFirst.get(text));
  const following = (word: string): Matcher<Token> => exactly(word, (each) => each.text);
  return (next) =>
    candidates.bind((all) =>
      alt(
        ...all.map((words) =>
          words.slice(1).reduceRight((rest, word) => following(word).andThen(rest), next(words)),
        ),
      ),
    );
}

/** Most lists occur in many forms, so each list is compiled once. */
const TABLES = new Map<string, ReturnType<typeof phrases>>();

function tableOf(list: string): ReturnType<typeof phrases> {
  const table = TABLES.get(list) ?? phrases(list);
  TABLES.set(list, table);
  return table;
}

export const anyOf =
  (list: string): Piece =>
  (rest) =>
    tableOf(list)(() => rest);

/** The pieces after the first are built only when a line reaches them, which saves memory. */
const inTurn =
  ([first, ...others]: readonly Piece[]): Piece =>
  (rest) =>
    first ? first(others.length > 0 ? lazy(() => inTurn(others)(rest)) : rest) : rest;
const either =
  (pieces: readonly Piece[]): Piece =>
  (rest) =>
    alt(...pieces.map((piece) => piece(rest)));
const perhaps = (piece: Piece): Piece => either([piece, (rest) => rest]);

export const repeated =
  (piece: Piece): Piece =>
  (rest) => {
    const loop: Matcher = alt(piece(lazy(() => loop)), rest);
    return loop;
  };

const NAMES = new Map(
  Object.entries(NOUNS).flatMap(([noun, names]) =>
    entries(names).map((name) => [name, nounSchema.parse(noun)]),
  ),
);
const scenery = sat<Token>((word) => word.scenery === true);
const modifiers = repeated(either([anyOf(`the|${ADJECTIVES}`), (rest) => scenery.andThen(rest)]));
const numeral = new Parser<Token, number>(number.run);
const often = readToken<Token, number>(
  ({ text }) => ["once", "twice", "thrice"].indexOf(text) + 1 || undefined,
);
const NUMBERS: Readonly<Record<string, Matcher<number>>> = {
  count: alt(numeral, often),
  place: numeral,
  times: alt(often, numeral.skip(anyOf("times|time")(pure({})))),
};

const FIELDS: Readonly<Record<string, keyof Filling>> = { "+": "other", "@": "site", "^": "near" };

function slot(mark: string, type: string): Piece {
  const amount = NUMBERS[type];
  if (amount)
    return (rest) =>
      amount.bind((value) => (mark === "-" ? rest : rest.map((filling) => ({ ...filling, [type]: value }))));
  if (type === "rest") return (rest) => many(token<Token>()).andThen(rest);
  const takes = type === "word" ? ["scenery" as const] : (SLOTS[type] ?? [nounSchema.parse(type)]);
  const names = tableOf([...NAMES].flatMap(([name, noun]) => (takes.includes(noun) ? name : [])).join("|"));
  const unnamed = type === "word" ? sat<Token>(({ text }) => /^[a-z]+$/.test(text)) : scenery;
  return (rest) => {
    const filled = (noun: Noun, word = ""): Matcher =>
      mark === "-"
        ? rest
        : rest.map((filling) => ({ ...filling, [FIELDS[mark] ?? "noun"]: { noun, word, takes } }));
    const named = names((words) => filled(NAMES.get(words.join(" ")) ?? "scenery", words.at(-1)));
    const head = takes.includes("scenery")
      ? alt(
          named,
          unnamed.bind(({ text }) => filled("scenery", text)),
        )
      : named;
    // A direction takes no adjectives.
    return (takes.includes("left") || type === "down" || type === "up" ? perhaps(anyOf("the")) : modifiers)(
      head,
    );
  };
}

const SYMBOL = /\{[-+@^]?\w+\}|<\w+>|\.\.\.|(?<=[([])[a-z0-9\s|]+(?=[)\]])|[a-z0-9]+|\S/g;
const mark = (text: string): Parser<string, string> => exactly(text, (symbol: string) => symbol);

/** `words` is what `*` stands for. An invalid template is a programming error, and throws. */
export function compile(template: string, words = ""): Piece {
  const simple = readToken((symbol: string): Piece | undefined => {
    const [, sign = "", type] = /^\{([-+@^]?)(\w+)\}$/.exec(symbol) ?? [];
    if (type) return slot(sign, type);
    if (symbol.startsWith("<")) return compile(SNIPPETS[symbol.slice(1, -1)] ?? "?");
    return symbol === "*" ? anyOf(words) : /^\w/.test(symbol) ? anyOf(symbol) : undefined;
  });
  const choices = lazy(() => separated(sequence, mark("|"))).map(either);
  const piece: Parser<string, Piece> = alt(
    simple,
    mark("(").andThen(choices).skip(mark(")")),
    mark("[")
      .andThen(choices)
      .skip(mark("]"))
      .bind((inner) => alt(mark("...").as(repeated(inner)), pure(perhaps(inner)))),
  );
  const sequence: Parser<string, Piece> = many(piece).map(inTurn);
  const parsed = parseInput(separated(sequence, mark(";")).map(either), template.match(SYMBOL) ?? []);
  if (!parsed.ok) throw new Error(`The template "${template}" cannot be read.`);
  return parsed.value;
}

import {
  isStandard,
  LARGEST,
  LINES,
  lineOf,
  SEATS,
  type Size,
  SMALLEST,
  type Variant,
} from "../../games/connect4/position.js";
import { sizeSchema } from "../../games/connect4/state.js";
import { type Choices, lineFits, variantOf } from "../../games/connect4/variants.js";
import { joined, type PlayerId, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4-command.js";
import type { Terms } from "../../modes/table-state.js";
import { number } from "../../parser/numbers.js";
import { alt, many, type Problem } from "../../parser/parser.js";
import { type Grammar, match, shaped, type Word } from "../../parser/words.js";

function sizeProblem(chosen: Size): Problem | undefined {
  if (sizeSchema.safeParse(chosen).success) return undefined;
  return (typed) =>
    say.noSuchSize({
      typed,
      fewestColumns: SMALLEST.columns,
      mostColumns: LARGEST.columns,
      fewestRows: SMALLEST.rows,
      mostRows: LARGEST.rows,
    });
}

/** The separator in a board size such as "8x7". The second "x" is the Cyrillic letter, which Russian keyboards type. */
const by = match("x", "х", "×", "*", "by", ",").hidden();
const columnsAndBy = alt(
  shaped(/^(\d+)[xх]$/).map(([, columns]) => Number(columns)),
  number.skip(by),
);
export const size: Grammar<Size> = alt(
  shaped(/^(\d+)[xх](\d+)$/).map(([, columns, rows]) => ({ columns: Number(columns), rows: Number(rows) })),
  columnsAndBy.bind((columns) => number.map((rows) => ({ columns, rows }))),
)
  .check(sizeProblem)
  .label(say.aSize());

/** Parses a word and one of its allowed numbers, such as `line 5`. */
const named = (
  word: string,
  allowed: readonly number[],
  problem: (values: { typed: Text }) => Text,
): Grammar<number> =>
  match(word).andThen(
    number
      .check((value) => (allowed.includes(value) ? undefined : (typed) => problem({ typed })))
      .label(joined(", ", allowed)),
  );

const boardChoice = alt<Word, Choices>(
  size.map((chosen) => ({ size: chosen })),
  named("line", LINES, say.noSuchLine).map((line) => ({ line })),
);
const playersChoice = named("players", SEATS, say.noSuchPlayerCount).map((seats) => ({ seats }));

const merged = (parts: readonly Choices[]): Choices =>
  Object.fromEntries(parts.flatMap((part) => Object.entries(part)));

function choicesProblem(parts: readonly Choices[]): Problem | undefined {
  if (Object.keys(merged(parts)).length < parts.length) return () => say.chosenTwice();
  const variant = variantOf(merged(parts));
  const { columns, rows } = variant;
  return lineFits(variant) ? undefined : () => say.lineTooLong({ line: lineOf(variant), columns, rows });
}

const inAnyOrder = (choice: Grammar<Choices>): Grammar<Choices> =>
  choice
    .bind((first) => many(choice).map((others) => [first, ...others]))
    .check(choicesProblem)
    .map(merged);

/** Parses at least one of a size, `line 5` and `players 3`, in any order. */
export const choices: Grammar<Choices> = inAnyOrder(alt<Word, Choices>(boardChoice, playersChoice));

/** Parses a size, `line 5` or both, for a game of two players. */
export const twoPlayerVariant: Grammar<Variant> = inAnyOrder(boardChoice).map(variantOf);

/** The terms of a challenge. Unless the number of players was typed, it follows from the number of opponents. */
export function termsFor(terms: Terms<Choices>, opponents: readonly PlayerId[]): Terms<Variant> {
  const seats = SEATS.find((each) => each > new Set(opponents).size) ?? Math.max(...SEATS);
  const variant = variantOf({ seats, ...terms.options });
  return { ...terms, options: isStandard(variant) ? undefined : variant };
}

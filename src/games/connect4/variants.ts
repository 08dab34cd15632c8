import { joined, picture, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import { say as words } from "../../locales/en/connect4-words.js";
import { LINE } from "./board.js";
import { LARGEST, lineOf, type Size, STANDARD, seatsOf, type Variant } from "./position.js";

/** What a player asked for. Whatever they left out gets a default. */
export interface Choices extends Pick<Variant, "line" | "seats"> {
  readonly size?: Size;
}

const WIDE: Size = { columns: 8, rows: 7 };

/**
 * The default sizes, by the number of players and then the line. Each is the smallest of 7×6, 8×7 and 9×8 on which four
 * games in five between the cautious players of `bench/sizes.ts` have a winner, or else the largest.
 */
const SIZES: Readonly<Record<number, Readonly<Record<number, Size>>>> = {
  2: { 3: STANDARD, 4: STANDARD, 5: STANDARD },
  3: { 3: STANDARD, 4: WIDE, 5: LARGEST },
  4: { 3: STANDARD, 4: LARGEST, 5: LARGEST },
};

const defaultSize = (choices: Choices): Size => SIZES[seatsOf(choices)]?.[lineOf(choices)] ?? LARGEST;

const isSameSize = (a: Size, b: Size): boolean => a.columns === b.columns && a.rows === b.rows;

/** Fills in the size. The usual line and number of players are left out, so that equal variants are equal as JSON. */
export const variantOf = (choices: Choices): Variant => ({
  ...(choices.size ?? defaultSize(choices)),
  ...(lineOf(choices) !== LINE && { line: choices.line }),
  ...(seatsOf(choices) > 2 && { seats: choices.seats }),
});

export const lineFits = (variant: Variant): boolean =>
  lineOf(variant) <= Math.max(variant.columns, variant.rows);

/** A variant as it is typed in a command, such as `8x7 line 5 players 3`, without the parts that are defaults. */
export const variantLine = (variant: Variant): string =>
  [
    !isSameSize(variant, defaultSize(variant)) && `${variant.columns}x${variant.rows}`,
    lineOf(variant) !== LINE && `line ${variant.line}`,
    seatsOf(variant) > 2 && `players ${variant.seats}`,
  ]
    .filter(Boolean)
    .join(" ");

/** Names an unusual size or line in a heading. The players are listed under the heading, so it does not count them. */
export function variantLabel(variant: Variant): Text | undefined {
  const { columns, rows } = variant;
  const size = !isSameSize(variant, STANDARD);
  const line = lineOf(variant) !== LINE && say.line({ line: lineOf(variant) });
  if (!size && !line) return undefined;
  return picture(
    joined(" · ", [size && `${columns}×${rows}`, line]),
    joined(", ", [size && words.size({ columns, rows }), line]),
  );
}

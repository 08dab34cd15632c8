import { art, block, joined, lines, picture, strong, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";
import type { Cells } from "./board.js";

// The chart has one line for each cell, so its height is the same whatever the values are.

const KEYCAPS = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];

/** The most emoji in one chart. Discord's clients cut off a message that has many more than this. */
const MOST_EMOJI = 72;
/** The emoji that fit on a phone's line beside a keycap. Two digits take about as much room as one emoji. */
const EMOJI_PER_LINE = 12;
/** The characters that a bar and its value share in one of a code block's two columns. */
const CHARACTERS_PER_COLUMN = 13;

/** A board as a bar chart. Negative bars lie to the left of the axis, and positive bars to the right. */
interface Bars {
  readonly lengths: readonly number[];
  readonly left: number;
  readonly right: number;
}

const depthOf = (values: Cells): number => Math.abs(Math.min(0, ...values));

const widestOf = (cells: Cells): number => Math.max(...cells.map((cell) => String(cell).length));

/**
 * Scales the cells to bars that fit in `room` blocks, with one block standing for 1, 2, 5, 10, 20 and so on. Lengths
 * are rounded away from zero, so every cell that is not 0 has a visible bar. The axis stays where the board's `start`
 * needed it, unless a bar needs the room.
 */
function barsOf(cells: Cells, start: Cells, room: number): Bars {
  for (let power = 1; ; power *= 10) {
    for (const unit of [power, 2 * power, 5 * power]) {
      const lengths = cells.map((cell) => Math.sign(cell) * Math.ceil(Math.abs(cell) / unit));
      const right = Math.max(0, ...lengths);
      const left = Math.max(depthOf(lengths), Math.min(Math.ceil(depthOf(start) / unit), room - right));
      if (left + right <= Math.max(2, room)) return { lengths, left, right };
    }
  }
}

function plainBar({ left, right }: Bars, length: number, index: number): string {
  const negative = "▒".repeat(Math.max(0, -length)).padStart(left);
  const positive = "█".repeat(Math.max(0, length)).padEnd(right);
  return `${String(index + 1).padStart(2)} ${negative}│${positive}`;
}

function emojiBar({ left }: Bars, length: number, index: number): string {
  const [negative, positive] = [Math.max(0, -length), Math.max(0, length)];
  return "▪️".repeat(left - negative) + "🟥".repeat(negative) + KEYCAPS[index] + "🟩".repeat(positive);
}

function inEmoji(cells: Cells, start: Cells): Text {
  const room = Math.min(
    EMOJI_PER_LINE - Math.ceil(widestOf(cells) / 2),
    Math.floor(MOST_EMOJI / cells.length) - 1,
  );
  const bars = barsOf(cells, start, room);
  return lines(
    ...bars.lengths.map(
      (length, index) =>
        text`${art(emojiBar(bars, length, index), plainBar(bars, length, index))} ${strong(cells[index])}`,
    ),
  );
}

/** Draws a board that has more cells than there are keycaps. Two columns keep 24 cells on a phone's screen. */
function inColumns(cells: Cells, start: Cells): Text {
  const widest = widestOf(cells);
  const bars = barsOf(cells, start, CHARACTERS_PER_COLUMN - widest);
  const rows = bars.lengths.map(
    (length, index) => `${plainBar(bars, length, index)} ${String(cells[index]).padStart(widest)}`,
  );
  const half = Math.ceil(rows.length / 2);
  return block(
    rows
      .slice(0, half)
      .map((row, index) => `${row}  ${rows[half + index] ?? ""}`.trimEnd())
      .join("\n"),
  );
}

function described(cells: Cells): Text {
  return joined(
    " ",
    cells.map((cell, index) =>
      (cell < 0 ? say.cellIsMinus : say.cellIs)({ position: index + 1, value: Math.abs(cell) }),
    ),
  );
}

export const chart = (cells: Cells, start: Cells): Text =>
  picture((cells.length > KEYCAPS.length ? inColumns : inEmoji)(cells, start), described(cells));

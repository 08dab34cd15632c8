import { art, block, faint, joined, lines, picture, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/pinch.js";
import type { Cells } from "./board.js";

const KEYCAPS = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];

/** The most emoji in one bar chart. Discord's clients cut off a message that has many more than this. */
const MOST_EMOJI = 72;
/** The height of the chart in blocks. A board whose values span more than this is scaled down to fit. */
export const MOST_ROWS = 8;
const SIDEWAYS_WIDTH = 12;

/** A board as a bar chart. `above` and `below` are the lengths of the longest positive and negative bars. */
interface Bars {
  readonly lengths: readonly number[];
  readonly above: number;
  readonly below: number;
  readonly unit: number;
}

/**
 * Scales the cells to bars that fit in `room` blocks, with one block standing for 1, 2, 5, 10, 20 and so on. Lengths
 * are rounded away from zero, so every cell that is not 0 has a visible bar.
 */
function barsOf(cells: Cells, room: number): Bars {
  for (let power = 1; ; power *= 10) {
    for (const unit of [power, 2 * power, 5 * power]) {
      const lengths = cells.map((cell) => Math.sign(cell) * Math.ceil(Math.abs(cell) / unit));
      const above = Math.max(0, ...lengths);
      const below = Math.abs(Math.min(0, ...lengths));
      if (above + below <= room) return { lengths, above, below, unit };
    }
  }
}

interface Palette {
  readonly above: string;
  readonly below: string;
  readonly blank: string;
  readonly label: (index: number) => string;
}

const EMOJI: Palette = { above: "🟩", below: "🟥", blank: "⬛", label: (index) => KEYCAPS[index] ?? "" };
const PLAIN: Palette = {
  above: "███ ",
  below: "▒▒▒ ",
  blank: "    ",
  label: (index) => `${String(index + 1).padStart(2)}  `,
};

function upright({ lengths, above, below }: Bars, palette: Palette): string {
  const square = (height: number, length: number, index: number): string => {
    if (height === 0) return palette.label(index);
    if (height > 0) return length >= height ? palette.above : palette.blank;
    return length <= height ? palette.below : palette.blank;
  };
  return Array.from({ length: above + 1 + below }, (_, row) =>
    lengths
      .map((length, index) => square(above - row, length, index))
      .join("")
      .trimEnd(),
  ).join("\n");
}

/**
 * Draws horizontal bars, one line for each cell. Boards of more than ten cells use it, because a phone would wrap that
 * many vertical bars.
 */
function sideways(cells: Cells, { lengths, above, below }: Bars): string {
  const widest = Math.max(...cells.map((cell) => String(cell).length));
  return lengths
    .map((length, index) => {
      const left = "▒".repeat(Math.max(0, -length)).padStart(below);
      const right = "█".repeat(Math.max(0, length)).padEnd(above);
      return `${String(index + 1).padStart(2)} ${left}│${right} ${String(cells[index]).padStart(widest)}`;
    })
    .join("\n");
}

function drawn(cells: Cells): Text {
  const wide = cells.length > KEYCAPS.length;
  const rows = Math.min(MOST_ROWS, Math.floor(MOST_EMOJI / cells.length) - 1);
  const bars = barsOf(cells, wide ? SIDEWAYS_WIDTH : rows);
  return lines(
    wide ? block(sideways(cells, bars)) : art(upright(bars, EMOJI), upright(bars, PLAIN)),
    bars.unit > 1 && faint(say.scale({ unit: bars.unit })),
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

export const chart = (cells: Cells): Text => picture(drawn(cells), described(cells));

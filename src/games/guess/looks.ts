import { common } from "../../kit/common.js";
import { art, code, heading, joined, lines, listed, picture, type Text, text } from "../../kit/text.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/guess.js";
import { type Range, sizeOf, spelled } from "./range.js";
import { type GuessState, type Mode, USUAL_RANGE } from "./state.js";

export const EMOJI = "🎯";

export const MODES: readonly Mode[] = ["plain", "liar", "reverse"];

/**
 * The colour of one segment of the bar that shows where the secret may be. A "doubtful" segment can hold the secret
 * only if the bot has lied.
 */
export type Shade = "open" | "doubtful" | "closed" | "secret";

export const SQUARES: Readonly<Record<Shade, string>> = {
  open: "🟩",
  doubtful: "🟨",
  closed: "⬛",
  secret: "⭐",
};
const BLOCKS: Readonly<Record<Shade, string>> = { open: "█", doubtful: "▒", closed: "·", secret: "*" };
const MOST_SQUARES = 10;
const MOST_BLOCKS = 40;

export const slash = (line: string): Text => code(`/guess ${line}`);

export const swatch = (shade: Shade): Text => art(SQUARES[shade], BLOCKS[shade]);

export const overlap = (a: Range, b: Range): boolean => Math.max(a.low, b.low) <= Math.min(a.high, b.high);

function segments(range: Range, most: number): Range[] {
  const count = Math.min(most, sizeOf(range));
  const edge = (index: number): number => range.low + Math.floor((index * sizeOf(range)) / count);
  return Array.from({ length: count }, (_, index) => ({ low: edge(index), high: edge(index + 1) - 1 }));
}

function bar(range: Range, shadeOf: (segment: Range) => Shade): Text {
  const drawn = (most: number, marks: Readonly<Record<Shade, string>>): string =>
    segments(range, most)
      .map((segment) => marks[shadeOf(segment)])
      .join("");
  return art(drawn(MOST_SQUARES, SQUARES), `|${drawn(MOST_BLOCKS, BLOCKS)}|`);
}

function title({ mode, range }: GuessState): Text {
  return heading(
    joined(" · ", [
      text`${art(`${EMOJI} `, "")}${say.title()}`,
      mode !== "plain" && say.headingMode({ mode }),
      say.headingRange(range),
    ]),
  );
}

/** Lists ranges for a screen reader, as in "from 1 to 24, 26, or from 51 to 74". */
export const runsInWords = (runs: readonly Range[]): Text =>
  listed(
    runs.map((run) => (sizeOf(run) === 1 ? say.oneNumber({ value: run.low }) : say.runOfNumbers(run))),
    "or",
  );

export interface Gauge {
  readonly shadeOf: (segment: Range) => Shade;
  readonly key?: Text | false;
  /**
   * A sentence that says where the secret may be. It replaces the coloured bar for players who have chosen boards in
   * words, for a screen reader.
   */
  readonly described: Text | false;
}

export const titleAndBar = (state: GuessState, { shadeOf, key, described }: Gauge): Text =>
  picture(lines(title(state), bar(state.range, shadeOf), key), lines(title(state), described));

/** The shortest command, without `/guess`, that starts a game with these settings. */
export function startLine(
  mode: Mode,
  range: Range = USUAL_RANGE[mode],
  tries?: number,
  spellsRange = spelled(range) !== spelled(USUAL_RANGE[mode]),
): string {
  return [
    "start",
    mode !== "plain" && mode,
    spellsRange && spelled(range),
    tries !== undefined && `in ${tries} ${tries === 1 ? "try" : "tries"}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const modeButton = (mode: Mode): Button => ({
  label: say.otherGameButton({ mode }),
  line: startLine(mode),
});

export const ownRangeButton = (mode: Mode): Button => ({
  label: say.ownRangeButton({ mode }),
  line: `${startLine(mode)} custom`,
});

export const GUESS_AGAIN: Button = { label: say.guessAgainButton(), line: "ask", style: "primary" };

export function endButtons({ mode, range }: GuessState, tries?: number): Button[][] {
  const others = MODES.filter((other) => other !== mode).map(modeButton);
  return [
    [
      { label: common.playAgain(), line: startLine(mode, range, tries), style: "primary", suggested: true },
      { ...ownRangeButton(mode), label: ownRangeButton("plain").label },
    ],
    others,
  ];
}

import type { SomeGameCommand } from "../commands/command.js";
import { boldTitle } from "../commands/help.js";
import { art, displayName, joined, type PlayerId, type Printable, type Text, text } from "../kit/text.js";
import type { Button } from "../kit/view.js";
import { say } from "../locales/en/tables.js";

// The parts that the leaderboards, the stats and the tables of dailies have in common.

const MEDALS = ["🥇", "🥈", "🥉"];

export const placeMark = (place: number): Text => art(MEDALS[place - 1] ?? `#${place}`, `#${place}`);

export const tableRow = (mark: Text, player: PlayerId, ...details: readonly Printable[]): Text =>
  joined(" · ", [text`${mark} ${displayName(player)}`, ...details]);

/** The first line of a game's part of a report. */
export const gameLine = (rules: SomeGameCommand, detail?: Printable): Text =>
  joined(" · ", [boldTitle(rules), detail]);

/**
 * Picks a page, counted from 1, or the first if there is no such page. If there are several, `turn` is a button that
 * shows the next, and goes round to the first. `line` is the command that shows the report.
 */
export function pageOf<T>(
  pages: readonly (readonly T[])[],
  wanted: number | undefined,
  line: string,
): { readonly shown: readonly T[]; readonly turn: Button[] } {
  const current = wanted !== undefined && pages[wanted - 1] ? wanted : 1;
  const page = (current % pages.length) + 1;
  const label = say.pageButton({ page, pages: pages.length });
  return {
    shown: pages[current - 1] ?? [],
    turn: pages.length > 1 ? [{ label, line: `${line} page ${page}`, suggested: true }] : [],
  };
}

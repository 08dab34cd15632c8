import type { SomeGameCommand } from "../commands/command.js";
import {
  art,
  displayName,
  joined,
  type PlayerId,
  type Printable,
  strong,
  type Text,
  text,
} from "../kit/text.js";
import type { Button } from "../kit/view.js";
import { say } from "../locales/en/tables.js";

// The parts that the leaderboards, the stats and the tables of dailies have in common.

const MEDALS = ["🥇", "🥈", "🥉"];

export const placeMark = (place: number): Text => art(MEDALS[place - 1] ?? `#${place}`, `#${place}`);

export const tableRow = (mark: Text, player: PlayerId, ...details: readonly Printable[]): Text =>
  joined(" · ", [text`${mark} ${displayName(player)}`, ...details]);

/** The first line of a game's part of a report. */
export const gameLine = ({ game, help }: SomeGameCommand, detail?: Printable): Text =>
  joined(" · ", [text`${art(`${help.emoji} `, "")}${strong(game.title)}`, detail]);

export const inGroupsOf = <T>(size: number, items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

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

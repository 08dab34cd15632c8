import type { Aside } from "../kit/outcome.js";
import {
  art,
  displayName,
  faint,
  heading,
  joined,
  lines,
  type PlayerId,
  strong,
  type Text,
} from "../kit/text.js";
import type { Button } from "../kit/view.js";
import { say } from "../locales/en/lobby.js";
import { inGroupsOf, openPage } from "./pages.js";

// A contest's public message shows the top of its standings. Anyone can open the rest as private pages.

/** This many rows fit a phone's screen even if each one wraps. */
export const ROWS_A_PAGE = 10;
const MEDALS = ["🥇", "🥈", "🥉"];

/** One player's row in the standings of any contest. */
export interface Row {
  readonly player: PlayerId;
  readonly place?: number;
  /** The player's score or progress. */
  readonly detail?: Text;
  /** Set once the place is final and was earned. The first three places then get medals. */
  readonly isAwarded?: boolean;
}

export interface StandingsPage {
  readonly text: Text;
  /** The players for whom the standings open at this page. */
  readonly players: readonly PlayerId[];
}

/** Draws a row. The row of `reader`, who is looking at a private page, is bold. */
function rowText({ player, place, detail, isAwarded }: Row, reader?: PlayerId): Text {
  const medal = isAwarded && place && MEDALS[place - 1];
  const rank = medal ? art(medal, `${place}.`) : place && say.place({ place });
  const name = player === reader ? strong(displayName(player)) : displayName(player);
  return joined(" · ", [joined(" ", [rank, name]), detail]);
}

/** The first `most` rows, and a count of the rest. */
export const topRows = (rows: readonly Row[], most: number): Text =>
  lines(
    ...rows.slice(0, most).map((row) => rowText(row)),
    rows.length > most && faint(say.morePlayers({ count: rows.length - most })),
  );

export const pagesOfRows = (rows: readonly Row[], reader: PlayerId): StandingsPage[] =>
  inGroupsOf(ROWS_A_PAGE, rows).map((group) => ({
    text: lines(...group.map((row) => rowText(row, reader))),
    players: group.map((row) => row.player),
  }));

/** The button that opens the private pages. */
export const pagesButton = (label: Text = say.standingsButton()): Button => ({ label, line: "standings" });

/** Shows one page in private. With no page number, it is the first page that has the reader on it. */
export function showStandings(
  title: Text,
  pages: readonly StandingsPage[],
  reader: PlayerId,
  wanted: number | undefined,
): Aside<never> {
  const own = pages.findIndex(({ players }) => players.includes(reader)) + 1;
  const { page, footer, turners } = openPage(pages, wanted ?? own, "standings");
  const text = lines(heading(title), page?.text ?? say.noEntrants(), footer);
  return { kind: "aside", view: { text, buttons: turners }, replaces: wanted !== undefined };
}

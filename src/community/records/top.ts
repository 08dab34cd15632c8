import type { SomeGameCommand } from "../../commands/command.js";
import { leaderboardsMenu, OVERVIEW_BUTTON, playButton, STATS_BUTTON } from "../../commands/navigation.js";
import {
  art,
  command,
  faint,
  heading,
  joined,
  lines,
  type PlayerId,
  paragraphs,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import type { Button, Controls, View } from "../../kit/view.js";
import { say as help } from "../../locales/en/help.js";
import { say } from "../../locales/en/records.js";
import { openPage } from "../../modes/pages.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { placeMark, tableRow } from "../layout.js";
import { type Entry, entriesFrom, placeOf, playersWith, sizeOf, type Table } from "../table.js";
import { entryFor, loadLeaderboard, scoreIn } from "./leaderboard.js";
import { DAYS_LISTED, isListed, loadMember } from "./member.js";
import { NO_RECORD } from "./scoring.js";
import { PROVISIONAL_NOTE, scoreOf, tallyFact } from "./stats.js";

const ENTRIES_A_PAGE = 10;

async function pageWith(rows: Rows, key: string, board: Table, { player, figure }: Entry): Promise<number> {
  const amongEquals = Math.max(0, (await playersWith(rows, key, board, figure)).indexOf(player));
  return Math.ceil((placeOf(board, figure) + amongEquals) / ENTRIES_A_PAGE);
}

function entryRow(entry: Entry, place: number, byRating: boolean): Text {
  const { score, provisional } = scoreIn(entry);
  const details = byRating
    ? [text`${score}${provisional && "?"}`, say.won({ won: entry.won ?? 0 })]
    : [say.points({ points: score })];
  return tableRow(placeMark(place), entry.player, ...details);
}

function controlsFor(
  games: readonly SomeGameCommand[],
  shown: SomeGameCommand,
  turners: readonly Button[][],
): Controls {
  const play = { ...playButton(shown), label: help.playNowButton() };
  const guide = { label: help.rulesButton(), line: `parlour help ${shown.game.name}` };
  const others = games.filter((each) => each !== shown);
  return {
    // A phone has room for two rows of buttons under a full page.
    buttons:
      turners.length > 0
        ? [...turners, [play, OVERVIEW_BUTTON]]
        : [
            [play, guide],
            [STATS_BUTTON, OVERVIEW_BUTTON],
          ],
    menus: [leaderboardsMenu(others)],
  };
}

/** `/parlour top`: a page of one game's leaderboard in a server, and the asker's own place. */
export async function leaderboard(
  rows: Rows,
  server: string,
  games: readonly SomeGameCommand[],
  rules: SomeGameCommand,
  asker: PlayerId,
  wanted = 1,
): Promise<View> {
  const { name, title, rated = false } = rules.game;
  const [board, member, listed] = await Promise.all([
    loadLeaderboard(rows, server, name),
    loadMember(rows, server, asker),
    isListed(rows, server, asker),
  ]);
  const own = member[name] ?? NO_RECORD;
  const [ownEntry, ownTally] = [entryFor(asker, own, rated), own.tallies[""]];
  const [key, line] = [keys.top(server, name), `parlour top ${name} page`];
  const pages = Array.from({ length: Math.ceil(sizeOf(board) / ENTRIES_A_PAGE) });
  const { number, footer, turners } = openPage(pages, wanted, line);
  const [leaders, ownPage] = await Promise.all([
    entriesFrom(rows, key, board, (number - 1) * ENTRIES_A_PAGE, ENTRIES_A_PAGE),
    ownEntry && listed ? pageWith(rows, key, board, ownEntry) : number,
  ]);
  // A page that is one press away already has a button.
  const jump = Math.abs(ownPage - number) > 1 ? [{ label: say.you(), line: `${line} ${ownPage}` }] : [];
  const nobody = rated
    ? say.nobodyRated()
    : say.nobodyScored({ start: command(`/${name} ${rules.help.quickStart}`) });
  return {
    text: paragraphs(
      lines(
        heading(say.leaderboardOf({ game: text`${art(`${rules.help.emoji} `, "")}${title}` })),
        leaders.length === 0 && nobody,
        ...leaders.map((entry) => entryRow(entry, placeOf(board, entry.figure), rated)),
        footer,
      ),
      lines(
        (ownEntry || ownTally) &&
          joined(" · ", [
            strong(say.you()),
            ownEntry && listed && `#${placeOf(board, ownEntry.figure)}`,
            scoreOf(own),
          ]),
        ownEntry && !listed && faint(say.away({ days: DAYS_LISTED })),
        ownTally && tallyFact(rules, "", ownTally).text,
        [...leaders, ownEntry].some((entry) => entry && scoreIn(entry).provisional) && PROVISIONAL_NOTE,
      ),
    ),
    ...controlsFor(
      games,
      rules,
      turners.map((row) => [...row, ...jump]),
    ),
  };
}

import type { SomeGameCommand } from "../../commands/command.js";
import { leaderboardsMenu, OVERVIEW_BUTTON, playButton, STATS_BUTTON } from "../../commands/navigation.js";
import {
  art,
  command,
  heading,
  joined,
  lines,
  type PlayerId,
  paragraphs,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import type { Controls, View } from "../../kit/view.js";
import { say as help } from "../../locales/en/help.js";
import { say } from "../../locales/en/records.js";
import type { Rows } from "../../storage/rows.js";
import { placeMark, tableRow } from "../layout.js";
import { type Entry, placeOf } from "../table.js";
import { loadMember } from "./keep.js";
import { entryFor, loadLeaderboard, scoreIn } from "./leaderboard.js";
import { NO_RECORD } from "./scoring.js";
import { PROVISIONAL_NOTE, scoreOf, tallyFact } from "./stats.js";

const ENTRIES_SHOWN = 10;

function entryRow(entry: Entry, place: number, byRating: boolean): Text {
  const { score, provisional } = scoreIn(entry);
  const details = byRating
    ? [text`${score}${provisional && "?"}`, say.won({ won: entry.won ?? 0 })]
    : [say.points({ points: score })];
  return tableRow(placeMark(place), entry.player, ...details);
}

function controlsFor(games: readonly SomeGameCommand[], shown: SomeGameCommand): Controls {
  const guide = { label: help.rulesButton(), line: `parlour help ${shown.game.name}` };
  const others = games.filter((each) => each !== shown);
  return {
    buttons: [
      [{ ...playButton(shown), label: help.playNowButton() }, guide],
      [STATS_BUTTON, OVERVIEW_BUTTON],
    ],
    menus: [leaderboardsMenu(others)],
  };
}

/** `/parlour top`: one game's best players in a server, and the asker's own place. */
export async function leaderboard(
  rows: Rows,
  server: string,
  games: readonly SomeGameCommand[],
  rules: SomeGameCommand,
  asker: PlayerId,
): Promise<View> {
  const { name, title, rated = false } = rules.game;
  const [board, member] = await Promise.all([
    loadLeaderboard(rows, server, name),
    loadMember(rows, server, asker),
  ]);
  const own = member[name] ?? NO_RECORD;
  const [ownEntry, ownTally] = [entryFor(asker, own, rated), own.tallies[""]];
  const leaders = board.entries.slice(0, ENTRIES_SHOWN);
  const nobody = rated
    ? say.nobodyRated()
    : say.nobodyScored({ start: command(`/${name} ${rules.help.quickStart}`) });
  return {
    text: paragraphs(
      lines(
        heading(say.leaderboardOf({ game: text`${art(`${rules.help.emoji} `, "")}${title}` })),
        leaders.length === 0 && nobody,
        ...leaders.map((entry) => entryRow(entry, placeOf(board, entry.figure), rated)),
      ),
      lines(
        (ownEntry || ownTally) &&
          joined(" · ", [strong(say.you()), ownEntry && `#${placeOf(board, ownEntry.figure)}`, scoreOf(own)]),
        ownTally && tallyFact(rules, "", ownTally).text,
        [...leaders, ownEntry].some((entry) => entry && scoreIn(entry).provisional) && PROVISIONAL_NOTE,
      ),
    ),
    ...controlsFor(games, rules),
  };
}

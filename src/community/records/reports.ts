import type { SomeGameCommand } from "../../commands/command.js";
import { heading } from "../../commands/help.js";
import { leaderboardControls, statsControls } from "../../commands/navigation.js";
import {
  art,
  command,
  displayName,
  joined,
  lines,
  type PlayerId,
  paragraphs,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { say } from "../../locales/en/records.js";
import type { Rows } from "../../storage/rows.js";
import { dateOfPlayer, loadZone } from "../calendar.js";
import { streakOn } from "../dailies.js";
import { loadPlayer } from "../players.js";
import { type Entry, placeOf } from "../table.js";
import type { GameRecord, Tally } from "./formats.js";
import { loadMember } from "./keep.js";
import { entryFor, loadLeaderboard, scoreIn } from "./leaderboard.js";
import { isProvisional } from "./rating.js";
import { NO_RECORD, NO_TALLY } from "./scoring.js";

const ENTRIES_SHOWN = 10;
const MEDALS = ["🥇", "🥈", "🥉"];

export const placeMark = (place: number): Text => art(MEDALS[place - 1] ?? `#${place}`, `#${place}`);

function tallyLine({ game }: SomeGameCommand, mode: string, tally: Tally): Text {
  const { won, lost, drawn, streak, longestStreak, bests } = tally;
  const labelled = (id: string, value: Text | number): Text =>
    say.labelled({ label: game.labels?.[id] ?? id, value });
  const results = say.results({ won, lost, drawn });
  return joined(" · ", [
    mode === "" ? results : labelled(mode, results),
    longestStreak > 1 && say.winsInARow({ streak, best: longestStreak }),
    ...Object.entries(bests).map(([id, value]) => labelled(id, value)),
  ]);
}

function tallyLines(rules: SomeGameCommand, { tallies, titles = {} }: GameRecord): Text {
  const order = Object.keys(rules.game.labels ?? {});
  const modes = Object.keys(tallies).sort((a, b) => order.indexOf(a) - order.indexOf(b));
  return lines(
    ...(modes.length > 0 ? modes : [""]).map((mode) => tallyLine(rules, mode, tallies[mode] ?? NO_TALLY)),
    ...Object.entries(titles).map(
      ([id, value]) =>
        text`${art("🏆 ", "")}${say.labelled({ label: rules.game.labels?.[id] ?? id, value })}`,
    ),
  );
}

function scoreOf({ points, rating }: GameRecord): Text | undefined {
  if (rating === undefined) return points > 0 ? say.points({ points }) : undefined;
  return (isProvisional(rating) ? say.provisionalRating : say.rating)({ rating: Math.round(rating.rating) });
}

export async function statsOf(
  rows: Rows,
  server: string,
  games: readonly SomeGameCommand[],
  who: PlayerId,
  asker: PlayerId,
): Promise<View> {
  const [member, own, zone] = await Promise.all([
    loadMember(rows, server, who),
    loadPlayer(rows, who),
    loadZone(rows, server, who),
  ]);
  const today = dateOfPlayer(own, zone, rows.moment.wall);
  const sections = games.map((rules) => {
    const record = member[rules.game.name] ?? NO_RECORD;
    const daily = own.dailies[rules.game.name];
    return lines(
      joined(" · ", [heading(rules), scoreOf(record)]),
      tallyLines(rules, record),
      daily &&
        say.dailyStreakAndBest({
          days: streakOn(today, zone, rows.moment, daily),
          best: daily.longestStreak,
        }),
    );
  });
  return {
    text: paragraphs(say.recordsOf({ player: displayName(who) }), ...sections),
    ...statsControls(games, who === asker),
  };
}

function entryLine(entry: Entry, place: number, byRating: boolean): Text {
  const { score, provisional } = scoreIn(entry);
  const rating = provisional ? say.provisionalScore({ score }) : score;
  const shown = byRating ? rating : say.points({ points: score });
  return text`${placeMark(place)} ${displayName(entry.player)} · ${shown} · ${say.won({ won: entry.won ?? 0 })}`;
}

export async function leaderboard(
  rows: Rows,
  server: string,
  games: readonly SomeGameCommand[],
  rules: SomeGameCommand,
  asker: PlayerId,
): Promise<View> {
  const { game, help } = rules;
  const [board, member] = await Promise.all([
    loadLeaderboard(rows, server, game.name),
    loadMember(rows, server, asker),
  ]);
  const own = member[game.name] ?? NO_RECORD;
  const { entries } = board;
  const ownEntry = entryFor(asker, own, game.rated ?? false);
  const nobody = game.rated
    ? say.nobodyRated()
    : say.nobodyScored({ start: command(`/${game.name} ${help.quickStart}`) });
  const leaders = entries
    .slice(0, ENTRIES_SHOWN)
    .map((entry) => entryLine(entry, placeOf(board, entry.figure), game.rated ?? false));
  return {
    text: paragraphs(
      say.leaderboardOf({ game: heading(rules) }),
      entries.length === 0 ? nobody : lines(...leaders),
      lines(
        joined(" · ", [strong(say.you()), ownEntry && `#${placeOf(board, ownEntry.figure)}`, scoreOf(own)]),
        tallyLines(rules, own),
      ),
    ),
    ...leaderboardControls(games, rules),
  };
}

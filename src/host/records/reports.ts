import type { SomeGameCommand } from "../../commands/command.js";
import { heading } from "../../commands/help.js";
import { games } from "../../commands/index.js";
import {
  art,
  code,
  counted,
  joined,
  lines,
  type PlayerId,
  paragraphs,
  player,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import { keys, type Rows } from "../rows.js";
import { type Daily, type Entry, type GameRecord, memberSchema, type Tally, topSchema } from "./formats.js";
import { loadPlayer } from "./players.js";
import { isProvisional } from "./rating.js";
import { NO_RECORD, NO_TALLY, streakOn } from "./scoring.js";

const ENTRIES_SHOWN = 10;
const MEDALS = ["🥇", "🥈", "🥉"];

const results = ({ won, lost, drawn }: Tally): string => `${won} won, ${lost} lost, ${drawn} drawn`;

function tallyLine([mode, tally]: readonly [string, Tally]): Text {
  return joined(" · ", [
    mode === "" ? results(tally) : `${mode}: ${results(tally)}`,
    tally.longestStreak > 1 && `${tally.streak} in a row (best ${tally.longestStreak})`,
    ...Object.entries(tally.bests).map(([label, value]) => `${label}: ${value}`),
  ]);
}

function scoreOf({ points, rating }: GameRecord): string | undefined {
  if (rating) return `rating ${Math.round(rating.rating)}${isProvisional(rating) ? " (provisional)" : ""}`;
  return points > 0 ? counted(points, "point") : undefined;
}

function figures(record: GameRecord, daily: Daily | undefined, today: number): Text {
  const tallies = Object.entries(record.tallies).sort(([a], [b]) => a.localeCompare(b));
  return lines(
    ...(tallies.length === 0 ? [results(NO_TALLY)] : tallies.map(tallyLine)),
    daily && `Daily streak: ${counted(streakOn(today, daily), "day")} (best ${daily.longestStreak})`,
  );
}

export async function statsOf(rows: Rows, server: string, who: PlayerId): Promise<Text> {
  const member = await rows.load(keys.member(server, who), memberSchema);
  await rows.lock(keys.player(who));
  const { dailies } = await loadPlayer(rows, who);
  const sections = games.map((each) => {
    const record = member?.games[each.game.name] ?? NO_RECORD;
    return lines(
      joined(" · ", [heading(each), scoreOf(record)]),
      figures(record, dailies[each.game.name], dayOf(rows.now)),
    );
  });
  return paragraphs(text`${strong("Records")} of ${player(who)} here`, ...sections);
}

function entryLine({ player: who, score, won, provisional }: Entry, index: number, byRating: boolean): Text {
  const place = `#${index + 1}`;
  const figure = byRating ? `${score}${provisional ? " (provisional)" : ""}` : counted(score, "point");
  return text`${art(MEDALS[index] ?? place, place)} ${player(who)} · ${figure} · ${won} won`;
}

export async function leaderboard(
  rows: Rows,
  server: string,
  rules: SomeGameCommand,
  asker: PlayerId,
): Promise<Text> {
  const { game, help } = rules;
  const entries = (await rows.load(keys.top(server, game.name), topSchema))?.entries ?? [];
  const own = (await rows.load(keys.member(server, asker), memberSchema))?.games[game.name] ?? NO_RECORD;
  const place = entries.findIndex((entry) => entry.player === asker) + 1;
  const wayIn = game.rated
    ? text`Ratings come from games between two people.`
    : text`Be the first: ${code(`/${game.name} ${help.quickStart}`)}.`;
  return paragraphs(
    text`${heading(rules)} · leaderboard`,
    entries.length === 0
      ? text`Nobody is on it yet. ${wayIn}`
      : lines(
          ...entries
            .slice(0, ENTRIES_SHOWN)
            .map((entry, index) => entryLine(entry, index, game.rated ?? false)),
        ),
    lines(
      joined(" · ", [strong("You"), place > 0 && `#${place}`, scoreOf(own)]),
      figures(own, undefined, dayOf(rows.now)),
    ),
  );
}

import type { DailyScore, Result } from "../kit/activity.js";
import { common } from "../kit/common.js";
import { art, faint, joined, lines, type Text, text } from "../kit/text.js";
import { say } from "../locales/en/records.js";
import { say as tables } from "../locales/en/tables.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { dateRunBefore, dayIn, loadZone } from "./calendar.js";
import { type Attempt, recordDailyWin } from "./dailies.js";
import { addPending } from "./pending.js";
import { loadPlayer } from "./players.js";
import type { RecordedGame } from "./records/keep.js";
import { placeOf, sizeOf } from "./table.js";
import { loadScores, peekTable, saveScores, withExpiry } from "./tables/keep.js";
import { figureOf, pointsFor } from "./tables/score.js";

export interface FinishedDaily extends Attempt {
  readonly server: string;
  readonly score: DailyScore;
  readonly results: readonly Result[];
}

/**
 * Saves a player's first attempt at a daily puzzle, and resolves to the note under the final board: points, place and
 * streak. To avoid write conflicts it changes only the player's own rows, and each server counts the result later (see
 * `pending.ts`).
 */
export async function finishDaily(rows: Rows, rules: RecordedGame, daily: FinishedDaily): Promise<Text> {
  const { player, game, day, server, score } = daily;
  const [{ servers: known }, zone, earlier, table] = await Promise.all([
    loadPlayer(rows, player),
    loadZone(rows, server, player),
    loadScores(rows, player),
    peekTable(rows, server, day, game),
    rows.fetch([keys.pending(player)]),
  ]);
  const servers = [...new Set([server, ...known])];
  const figure = figureOf(score);
  // A daily that is finished more than a day after its date earns nothing. Otherwise a player could keep one open to
  // repair a streak later.
  const isLate = dateRunBefore(dayIn(zone, rows.moment.wall), zone, rows.moment) > day;
  const points = isLate ? 0 : pointsFor(figure);
  const [own] = daily.results;
  const result = own && { ...own, points, at: rows.now, byRating: rules.rated ?? false };
  await addPending(rows, player, [{ game, day, figure: isLate ? undefined : figure, result, servers }]);
  if (isLate) return faint(tables.tooLate());

  saveScores(rows, player, [...earlier, withExpiry(rows, { day, game, figure })]);
  const streak = score.solved && (await recordDailyWin(rows, daily, zone));
  return lines(
    joined(" · ", [
      common.earned({ points }),
      score.solved && tables.placeSoFar({ place: placeOf(table, figure), players: sizeOf(table) + 1 }),
    ]),
    streak && text`${art("🔥 ", "")}${say.dailyStreak({ days: streak })}`,
  );
}

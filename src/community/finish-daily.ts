import type { DailyScore, Result } from "../kit/game.js";
import { art, faint, joined, lines, type Text, text } from "../kit/text.js";
import { common } from "../locales/en/common.js";
import { say } from "../locales/en/records.js";
import { say as tables } from "../locales/en/tables.js";
import type { Rows } from "../storage/rows.js";
import { dateRunBefore, dayIn, loadZone } from "./calendar.js";
import { type Attempt, recordDailyWin } from "./dailies.js";
import { loadPlayer } from "./players.js";
import { type RecordedGame, recordResults } from "./records/keep.js";
import { enterScores, keptFromNow, loadDay, loadScores, saveScores } from "./tables/keep.js";
import { figureOf, pointsFor } from "./tables/score.js";
import { EMPTY_TABLE, placeOf, sizeOf } from "./tables/table.js";

/** Of a player's latest, which bounds the work of one commit. */
const MOST_SERVERS = 100;

export interface FinishedDaily extends Attempt {
  /** Where it was finished. */
  readonly server: string;
  readonly score: DailyScore;
  readonly results: readonly Result[];
}

/** Counts a first attempt in each of its player's servers, and resolves to what its final board says of that. */
export async function finishDaily(rows: Rows, rules: RecordedGame, daily: FinishedDaily): Promise<Text> {
  const { player, game, day, server, score } = daily;
  const [{ servers: known }, zone, earlier] = await Promise.all([
    loadPlayer(rows, player),
    loadZone(rows, server, player),
    loadScores(rows, player),
  ]);
  const servers = [...new Set([server, ...known.slice(-MOST_SERVERS)])];
  const figure = figureOf(score);
  // A daily may not be saved up, to mend a streak or to be solved at leisure.
  const isLate = dateRunBefore(dayIn(zone, rows.moment.wall), zone, rows.moment) > day;
  const points = isLate ? 0 : pointsFor(figure);
  const results = daily.results.map((result) => ({ ...result, points }));
  const scores = isLate ? [] : [{ day, game, figure }];
  await Promise.all(
    servers.flatMap((each) => [
      recordResults(rows, each, rules, results),
      enterScores(rows, each, player, scores),
    ]),
  );
  if (isLate) return faint(tables.tooLate());

  saveScores(rows, player, [...earlier, ...scores.map((each) => keptFromNow(rows, each))]);
  const table = (await loadDay(rows, server, day)).games[game] ?? EMPTY_TABLE;
  const streak = score.solved && (await recordDailyWin(rows, daily, zone));
  return lines(
    joined(" · ", [
      common.earned({ points }),
      tables.placeSoFar({ place: placeOf(table, figure), players: sizeOf(table) }),
    ]),
    streak && text`${art("🔥 ", "")}${say.dailyStreak({ days: streak })}`,
  );
}

import { z } from "zod";
import { DAY } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { dateRunBefore, UTC } from "../calendar.js";
import { loadSettings } from "../settings.js";

/**
 * How many runs of consecutive solved days are saved for a server. One is not enough, because a streak continues across
 * the gap that an outage leaves, and a late result can join two runs.
 */
const RUNS_KEPT = 50;
const DAYS_KEPT = 15;

/** A run is a series of consecutive days on which someone in the server solved a daily. The runs are in order of date. */
const streakSchema = z.object({ runs: z.array(z.tuple([z.int(), z.int()])) });

type Run = readonly [first: number, last: number];

const loadRuns = async (rows: Rows, server: string): Promise<readonly Run[]> =>
  (await rows.load(keys.streak(server), streakSchema))?.runs ?? [];

const runWith = (runs: readonly Run[], day: number): Run | undefined =>
  runs.find(([first, last]) => first <= day && day <= last);

function withDay(runs: readonly Run[], day: number): readonly Run[] {
  if (runWith(runs, day)) return runs;
  const [earlier, later] = [runWith(runs, day - 1), runWith(runs, day + 1)];
  const joined: Run = [earlier?.[0] ?? day, later?.[1] ?? day];
  return [...runs.filter((run) => run !== earlier && run !== later), joined].sort(([a], [b]) => a - b);
}

export async function extendStreak(rows: Rows, server: string, days: readonly number[]): Promise<void> {
  const before = await loadRuns(rows, server);
  const runs = days.reduce(withDay, before);
  if (runs === before) return;
  rows.saveExpiring(keys.streak(server), { runs: runs.slice(-RUNS_KEPT) }, rows.now + DAYS_KEPT * DAY);
}

/** The server's streak on that day: the consecutive days on which someone solved a daily, not counting outages. */
export async function streakUpTo(rows: Rows, server: string, day: number): Promise<number> {
  const [runs, { timezone = UTC }] = await Promise.all([loadRuns(rows, server), loadSettings(rows, server)]);
  function daysBefore(end: number): number {
    const last = dateRunBefore(end, timezone, rows.moment);
    const [first] = runWith(runs, last) ?? [];
    return first === undefined ? 0 : last - first + 1 + daysBefore(first);
  }
  return daysBefore(day + 1);
}

import type { Change } from "../driver.js";
import type { ServerClock } from "../server-clock.js";

export const TABLE = "parlour";

/** Rows share this many advisory locks, as the server has room for only a few thousand. */
const LOCKS = 1024;
const NOW = "date_part('epoch', clock_timestamp()) * 1000";

export const INSPECT = `SELECT ${NOW} AS now, to_regclass('public.${TABLE}_due') IS NOT NULL AS ready`;

/** One transaction, which makes the table or adds the due index to one that lacks it. */
export const SET_UP = `
  SELECT pg_advisory_xact_lock(hashtextextended('${TABLE}', 0));
  CREATE TABLE IF NOT EXISTS public.${TABLE} (key TEXT COLLATE "C" PRIMARY KEY, value TEXT NOT NULL);
  ALTER TABLE public.${TABLE} ADD IF NOT EXISTS due_queue TEXT COLLATE "C", ADD IF NOT EXISTS due_at BIGINT;
  CREATE INDEX IF NOT EXISTS ${TABLE}_due ON public.${TABLE} (due_queue, due_at, key) WHERE due_at IS NOT NULL`;

export const DUE = `SELECT
  (SELECT coalesce(json_agg(due ORDER BY at, key), '[]') FROM (
    SELECT key, due_at AS at FROM public.${TABLE}
    WHERE due_queue = $1 AND due_at <= $2 ORDER BY due_at, key LIMIT $3) AS due) AS entries,
  (SELECT min(due_at)::float8 FROM public.${TABLE} WHERE due_queue = $1 AND due_at > $2) AS next`;

/** Several statements in one message can have no parameters. With no dollar sign left in it, this cannot end early. */
function literal(value: unknown): string {
  return `$$${JSON.stringify(value).replaceAll("$", "\\u0024")}$$`;
}

/**
 * A whole commit as one message, and so one transaction. The locks are taken in order, so none can deadlock.
 * The last statement then sees all that their last holders wrote, which it would not at a stricter level.
 * It answers with the time and the conflicts, each under its change's index.
 */
export function commitSql(changes: readonly Change[], clock: ServerClock, deadlineMs: number): string {
  const deadlines = changes.map(({ deadline }, id) => ({ id, at: clock.timeOf(deadline) }));
  const reads = changes.flatMap((change, id) =>
    Array.from(change.reads, ([key, value]) => ({ id, key, value })),
  );
  const writes = changes.flatMap((change, id) =>
    Array.from(change.writes, ([key, row]) => ({ id, key, value: row?.value, ...row?.due })),
  );
  return `
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = ${Math.ceil(deadlineMs)};
    SELECT count(pg_advisory_xact_lock(hashtext('${TABLE}'), lock)) FROM (
      SELECT DISTINCT hashtext(key) & ${LOCKS - 1} AS lock
      FROM json_array_elements_text(${literal([...reads, ...writes].map(({ key }) => key))}) AS key
      ORDER BY lock) AS locks;
    WITH conflicts AS (
      SELECT id, key FROM json_to_recordset(${literal(reads)}) AS seen (id int, key text, value text)
      WHERE value IS DISTINCT FROM (SELECT value FROM public.${TABLE} WHERE key = seen.key)
      UNION ALL
      SELECT id, NULL FROM json_to_recordset(${literal(deadlines)}) AS deadline (id int, at float8)
      WHERE at <= ${NOW}
    ), accepted AS (
      SELECT DISTINCT ON (key) *
      FROM json_to_recordset(${literal(writes)}) AS written (id int, key text, value text, queue text, at bigint)
      WHERE id NOT IN (SELECT id FROM conflicts) ORDER BY key, id DESC
    ), deleted AS (
      DELETE FROM public.${TABLE} WHERE key = ANY (ARRAY(SELECT key FROM accepted WHERE value IS NULL))
    ), upserted AS (
      INSERT INTO public.${TABLE} (key, value, due_queue, due_at)
      SELECT key, value, queue, at FROM accepted WHERE value IS NOT NULL
      ON CONFLICT (key) DO UPDATE SET value = excluded.value, due_queue = excluded.due_queue, due_at = excluded.due_at
    )
    SELECT ${NOW} AS now, coalesce(json_agg(conflicts), '[]') AS conflicts FROM conflicts`;
}

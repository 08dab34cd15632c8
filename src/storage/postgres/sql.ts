import { type Change, PAGE_ROWS, PROBE } from "../driver.js";
import type { ServerClock } from "../server-clock.js";

export const TABLE = "parlour";

/** Row keys are hashed onto this many advisory locks, because PostgreSQL has room for only a few thousand locks. */
const LOCKS = 1024;
const NOW = "date_part('epoch', clock_timestamp()) * 1000";

/** The other roles with rights on the table, if this one owns it and so can revoke them. Role 0 is PUBLIC. */
const GRANTEES = `SELECT DISTINCT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS name
  FROM pg_class, aclexplode(relacl)
  WHERE oid = to_regclass('public.${TABLE}') AND grantee <> relowner AND pg_has_role(relowner, 'USAGE')`;
/** Supabase grants every table to these roles, and lets anyone on the web act as them. */
const WEB_GRANTEES = `SELECT name FROM (${GRANTEES}) AS grantees WHERE name IN ('anon', 'authenticated')`;

export interface Inspection {
  readonly now: number;
  readonly hasTable: boolean;
  readonly hasIndex: boolean;
  /** Whether Supabase's public roles have rights on the table that this role can revoke. */
  readonly exposed: boolean;
}

export const INSPECT = `SELECT ${NOW} AS now,
  to_regclass('public.${TABLE}') IS NOT NULL AS "hasTable",
  to_regclass('public.${TABLE}_due') IS NOT NULL AS "hasIndex",
  EXISTS (${WEB_GRANTEES}) AS exposed`;

const CREATE = `
  CREATE TABLE IF NOT EXISTS public.${TABLE} (key TEXT COLLATE "C" PRIMARY KEY, value TEXT NOT NULL);
  ALTER TABLE public.${TABLE} ADD IF NOT EXISTS due_queue TEXT COLLATE "C", ADD IF NOT EXISTS due_at BIGINT;
  CREATE INDEX IF NOT EXISTS ${TABLE}_due ON public.${TABLE} (due_queue, due_at, key) WHERE due_at IS NOT NULL;`;

/**
 * Creates the table or adds the due index, and revokes other roles' rights. On a new table every grant came from default
 * privileges, so all are revoked. On an older table the bot may depend on a grant, so only Supabase's are revoked.
 */
export function setUpSql({ hasTable, hasIndex, exposed }: Inspection): string | undefined {
  if (hasIndex && !exposed) return undefined;
  return `
    SELECT pg_advisory_xact_lock(hashtextextended('${TABLE}', 0));
    ${hasIndex ? "" : CREATE}
    DO $$ DECLARE other text; BEGIN
      FOR other IN ${hasTable ? WEB_GRANTEES : GRANTEES} LOOP
        EXECUTE 'REVOKE ALL ON public.${TABLE} FROM ' || other || ' CASCADE';
      END LOOP;
    END $$`;
}

/** Writes and deletes a test row, in a way that needs every privilege that a real commit needs. */
export const PROBE_WRITES = `
  INSERT INTO public.${TABLE} (key, value) VALUES ('${PROBE.key}', '${PROBE.value}')
  ON CONFLICT (key) DO UPDATE SET value = excluded.value;
  DELETE FROM public.${TABLE} WHERE key = '${PROBE.key}'`;

/**
 * Selects the page of rows after the key `$1`, or the first page if `$1` is null. It reads the due columns through JSON
 * because a table from version 1.0 lacks them.
 */
export const PAGE = `SELECT key, value, to_jsonb(found) ->> 'due_queue', to_jsonb(found) -> 'due_at'
  FROM public.${TABLE} AS found WHERE $1::text IS NULL OR key > $1 ORDER BY key LIMIT ${PAGE_ROWS}`;

export const DUE = `SELECT
  (SELECT coalesce(json_agg(due ORDER BY at, key), '[]') FROM (
    SELECT key, due_at AS at FROM public.${TABLE}
    WHERE due_queue = $1 AND due_at <= $2 ORDER BY due_at, key LIMIT $3) AS due) AS entries,
  (SELECT min(due_at)::float8 FROM public.${TABLE} WHERE due_queue = $1 AND due_at > $2) AS next`;

/**
 * Quotes a value as a JSON literal in SQL, because a query with several statements cannot have parameters. Every dollar
 * sign is escaped, so the value cannot end its own quotes.
 */
function literal(value: unknown): string {
  return `$$${JSON.stringify(value).replaceAll("$", "\\u0024")}$$`;
}

/**
 * A whole commit as one message, and therefore one transaction. The locks are taken in order, to avoid deadlocks.
 * Under READ COMMITTED the last statement sees everything that the previous holders of those locks wrote.
 * It returns the time, and the indexes of the changes that were not saved.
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
    WITH refused AS (
      SELECT id FROM json_to_recordset(${literal(reads)}) AS seen (id int, key text, value text)
      WHERE value IS DISTINCT FROM (SELECT value FROM public.${TABLE} WHERE key = seen.key)
      UNION
      SELECT id FROM json_to_recordset(${literal(deadlines)}) AS deadline (id int, at float8)
      WHERE at <= ${NOW}
    ), accepted AS (
      SELECT * FROM json_to_recordset(${literal(writes)}) AS written (id int, key text, value text, queue text, at bigint)
      WHERE id NOT IN (SELECT id FROM refused)
    ), deleted AS (
      DELETE FROM public.${TABLE} WHERE key = ANY (ARRAY(SELECT key FROM accepted WHERE value IS NULL))
    ), upserted AS (
      INSERT INTO public.${TABLE} (key, value, due_queue, due_at)
      SELECT key, value, queue, at FROM accepted WHERE value IS NOT NULL
      ON CONFLICT (key) DO UPDATE SET value = excluded.value, due_queue = excluded.due_queue, due_at = excluded.due_at
    )
    SELECT ${NOW} AS now, coalesce(json_agg(id), '[]') AS refused FROM refused`;
}

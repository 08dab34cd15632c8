import { z } from "zod";
import { loadPlayer } from "../community/players.js";
import { keys, partsOf } from "../storage/keys.js";
import { SESSION_FROM_FORMAT_1 } from "../storage/migrations.js";
import { NewerFormat } from "../storage/rows.js";
import { type CommitParts, commit } from "./commit.js";
import { listingsOf, loadListing } from "./listings.js";
import type { Location } from "./request.js";
import type { Scope } from "./scope.js";
import { isDaily, playersIn, type Session, savedSchema } from "./session.js";
import { revive, saveSession, UnknownGame } from "./session-rows.js";

/** Channels are split this much at a time, so that each commit is well within the store's deadline. */
const BATCH_CHARACTERS = 100_000;

/** Format 1 kept a channel's live sessions in one row, and its finished ones in another. */
const channelSchema = z.object({ server: z.string().optional(), sessions: z.array(z.unknown()) });

async function readSessions(
  scope: Scope,
  key: string,
  location: Location,
  saved: readonly unknown[],
): Promise<Session[]> {
  const sessions: Session[] = [];
  for (const json of saved) {
    try {
      sessions.push(
        revive(scope.games, key, savedSchema.parse({ ...SESSION_FROM_FORMAT_1.parse(json), ...location })),
      );
    } catch (error) {
      if (error instanceof UnknownGame) throw error;
      await scope.rows.keepUnreadable(key, JSON.stringify(json));
    }
  }
  return sessions;
}

/** Gives each of a channel's sessions a row of its own, in the commit that deletes the old two. */
async function splitChannel(scope: Scope, channel: string): Promise<void> {
  const { rows } = scope;
  const [finishedKey, liveKey] = [`finished:${channel}`, `channel:${channel}`];
  const [finished, live] = await Promise.all([
    rows.load(finishedKey, channelSchema),
    rows.load(liveKey, channelSchema),
  ]);
  const location = { channel, server: live?.server };
  const sessions = [
    ...(await readSessions(scope, finishedKey, location, finished?.sessions ?? [])),
    ...(await readSessions(scope, liveKey, location, live?.sessions ?? [])),
  ];
  // In one round trip, rather than one for each session.
  await Promise.all([
    ...Array.from(new Set(sessions.flatMap(playersIn)), (player) => loadPlayer(rows, player)),
    ...Array.from(new Set(sessions.flatMap(listingsOf)), (name) => loadListing(rows, channel, name)),
  ]);
  // A daily took its player's typed lines, so it counts as the last opened.
  sessions.sort((a, b) => Number(isDaily(a)) - Number(isDaily(b)));
  for (const session of sessions) await saveSession(scope, undefined, session);
  if (finished) rows.delete(finishedKey);
  if (live) rows.delete(liveKey);
}

/** Resolves to false if the row has to wait for another start. */
async function upgradeRow(parts: CommitParts, key: string): Promise<boolean> {
  const [kind, channel = ""] = partsOf(key);
  try {
    await commit(parts, (scope) =>
      kind === "unreadable" ? scope.rows.editUnreadable(key, (row) => row) : splitChannel(scope, channel),
    );
    return true;
  } catch (err) {
    if (!(err instanceof NewerFormat || err instanceof UnknownGame)) throw err;
    parts.log.error({ err, key }, "A row was left as it is");
    return err instanceof NewerFormat;
  }
}

/** The keys of the rows that need more than reading to bring them up to date. */
async function* oldRows({ store }: CommitParts): AsyncIterable<string[]> {
  let [batch, characters]: [string[], number] = [[], 0];
  for await (const [key, row] of store.scan()) {
    if (!["channel", "finished", "unreadable"].includes(partsOf(key)[0])) continue;
    batch.push(key);
    characters += row.length;
    if (characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  yield batch;
}

/**
 * Format 1 had no due index, so its channels have to be found by the one scan that a store ever needs.
 * If that is cut short, the next start carries on.
 */
export async function upgrade(parts: CommitParts): Promise<void> {
  const { store, log } = parts;
  if ((await store.read(keys.format())) !== undefined) return;
  const done: boolean[] = [];
  for await (const batch of oldRows(parts)) {
    if (done.length === 0 && batch.length > 0) log.info("Upgrading the store to format 2");
    done.push(...(await Promise.all(batch.map((key) => upgradeRow(parts, key)))));
  }
  if (done.every(Boolean)) await commit(parts, async ({ rows }) => rows.save(keys.format(), {}));
  if (done.length > 0) log.info({ rows: done.length }, "Upgraded the store");
}

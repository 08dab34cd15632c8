import { z } from "zod";
import { loadPlayer } from "../../community/players.js";
import { attendToMember } from "../../community/records/listing.js";
import { keys, partsOf } from "../../storage/keys.js";
import { SESSION_FROM_FORMAT_1 } from "../../storage/migrations.js";
import { isOlderFormat } from "../../storage/rows.js";
import type { Location } from "../api/request.js";
import { type CommitParts, commit } from "./commit.js";
import { listingsOf, loadListing } from "./listings.js";
import type { Scope } from "./scope.js";
import { isDaily, playersIn, type Session, savedSchema } from "./session.js";
import { revive, saveSession, UnknownGame } from "./session-rows.js";

/** How many characters of old rows to migrate at once. This keeps each commit well within the store's timeout. */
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

/** Saves each of a channel's format 1 games in its own row, and deletes the two old rows in the same transaction. */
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
  // Load the rows that saving will need now, in one round trip to the store instead of one for each session.
  await Promise.all([
    ...Array.from(new Set(sessions.flatMap(playersIn)), (player) => loadPlayer(rows, player)),
    ...Array.from(new Set(sessions.flatMap(listingsOf)), (name) => loadListing(rows, channel, name)),
  ]);
  // In format 1, slash commands went to a player's daily puzzle first. They otherwise go to the game that was opened
  // last, so daily puzzles are saved last.
  sessions.sort((a, b) => Number(isDaily(a)) - Number(isDaily(b)));
  for (const session of sessions) await saveSession(scope, undefined, session);
  if (finished) rows.delete(finishedKey);
  if (live) rows.delete(liveKey);
}

function upgradeRow(parts: CommitParts, key: string): Promise<unknown> {
  const [kind, place = "", ...player] = partsOf(key);
  return commit(parts, (scope) => {
    if (kind === "member") return attendToMember(scope.rows, scope.games, place, player.join(":"));
    return kind === "unreadable" ? scope.rows.editUnreadable(key, (row) => row) : splitChannel(scope, place);
  });
}

function needsUpgrade(key: string, row: string): boolean {
  const [kind] = partsOf(key);
  return kind === "member" ? isOlderFormat(row) : ["channel", "finished", "unreadable"].includes(kind);
}

/** Migrates every old row that one scan finds, and returns the number of failures. Throws only if the store is down. */
async function upgradeAll(parts: CommitParts): Promise<number> {
  const { store, log } = parts;
  let failures = 0;
  async function orLogged(work: Promise<unknown>, key?: string): Promise<void> {
    try {
      await work;
    } catch (err) {
      if (!(await store.healthy())) throw err;
      log.error({ err, key }, "Could not upgrade part of the store");
      failures++;
    }
  }

  const batch: string[] = [];
  const flush = (): Promise<unknown> =>
    Promise.all(batch.splice(0).map((key) => orLogged(upgradeRow(parts, key), key)));
  async function scan(): Promise<void> {
    let characters: number | undefined;
    for await (const [key, row] of store.scan()) {
      if (!needsUpgrade(key, row)) continue;
      if (characters === undefined) log.info("Upgrading the store from an earlier format");
      characters = (characters ?? 0) + row.length;
      batch.push(key);
      if (characters < BATCH_CHARACTERS) continue;
      await flush();
      characters = 0;
    }
  }
  await orLogged(scan());
  await flush();
  return failures;
}

/**
 * Migrates the rows that cannot wait until they are next read. Format 1 kept a channel's games together, and each gets its
 * own row. Formats 1 and 2 did not note when a member last played, so their days away count from now. No index lists the
 * old rows, so a scan finds them. Any that remain after a crash or a failure are tried again at the next start.
 */
export async function upgrade(
  given: Pick<CommitParts, "games" | "store" | "clock" | "presence" | "log">,
): Promise<void> {
  const parts = {
    ...given,
    reachableSince: () => Number.POSITIVE_INFINITY,
    unreachableFor: () => 0,
    onOutage(): void {},
  };
  await parts.presence.ready();
  const mark = await parts.store.read(keys.format());
  if (mark !== undefined && !isOlderFormat(mark)) return;
  // If some rows failed, scan once more, because they may only have timed out.
  if ((await upgradeAll(parts)) > 0 && (await upgradeAll(parts)) > 0) return;
  await commit(parts, async ({ rows }) => rows.save(keys.format(), {}));
}

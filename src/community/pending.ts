import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import { keys, queues } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { type DailyResult, dailyResultSchema } from "./records/formats.js";
import { recordDailies } from "./records/keep.js";
import { enterScores } from "./tables/keep.js";

// A daily counts in every server where its player plays, and many players write to those tables at once. To avoid
// conflicts, the last move saves the result only in a row of the player's own, called their outbox. Each server then
// counts the result in a separate transaction.

const pendingSchema = z.object({
  game: z.string(),
  day: z.int(),
  /**
   * The score for the day's and week's rankings, encoded by `figureOf`. It is absent if the daily was finished too
   * late.
   */
  figure: z.int().optional(),
  /**
   * The result for the player's long-term statistics. It is absent when an earlier daily is only being added to the
   * rankings of a server that is new to the player.
   */
  result: dailyResultSchema.optional(),
  /** The servers that are not yet known to have counted this daily. */
  servers: z.array(z.string()),
});
const outboxSchema = z.object({ dailies: z.array(pendingSchema) });

/** A finished daily that some servers have yet to count. */
export type PendingDaily = Readonly<z.infer<typeof pendingSchema>>;

export const loadPending = async (rows: Rows, player: PlayerId): Promise<PendingDaily[]> =>
  (await rows.load(keys.pending(player), outboxSchema))?.dailies ?? [];

const pendingIn = async (rows: Rows, server: string, player: PlayerId): Promise<PendingDaily[]> =>
  (await loadPending(rows, player)).filter(({ servers }) => servers.includes(server));

function savePending(rows: Rows, player: PlayerId, all: readonly PendingDaily[]): void {
  const dailies = all.filter(({ servers }) => servers.length > 0);
  if (dailies.length === 0) rows.delete(keys.pending(player));
  else rows.save(keys.pending(player), { dailies }, { queue: queues.results, at: rows.now });
}

export async function addPending(
  rows: Rows,
  player: PlayerId,
  dailies: readonly PendingDaily[],
): Promise<void> {
  savePending(rows, player, [...(await loadPending(rows, player)), ...dailies]);
}

export async function removePending(
  rows: Rows,
  player: PlayerId,
  shouldRemove: (daily: PendingDaily, server: string) => boolean,
): Promise<void> {
  const dailies = (await loadPending(rows, player)).map((daily) => ({
    ...daily,
    servers: daily.servers.filter((server) => !shouldRemove(daily, server)),
  }));
  savePending(rows, player, dailies);
}

/**
 * Adds these players' uncounted daily results to one server's statistics and rankings. It is safe to repeat. It does
 * not write the players' `pending:` rows, so several servers can count the same result without a conflict.
 */
export async function countPending(rows: Rows, server: string, players: readonly PlayerId[]): Promise<void> {
  await rows.fetch([
    keys.server(server),
    ...players.flatMap((id) => [keys.pending(id), keys.member(server, id), keys.scores(id, server)]),
  ]);
  for (const player of players) {
    const dailies = await pendingIn(rows, server, player);
    const scores = dailies.flatMap(({ game, day, figure }) =>
      figure === undefined ? [] : { game, day, figure },
    );
    const results = dailies.flatMap(({ game, day, result }): DailyResult[] =>
      result ? [{ ...result, game, day }] : [],
    );
    await Promise.all([
      enterScores(rows, server, player, scores),
      recordDailies(rows, server, player, results),
    ]);
  }
}

/**
 * Returns the rows as they will be once the server has counted this player's finished dailies, without saving anything.
 * Reports read these rows so that a player sees their own result at once.
 */
export async function withPendingCounted(rows: Rows, server: string, player: PlayerId): Promise<Rows> {
  if ((await pendingIn(rows, server, player)).length === 0) return rows;
  const draft = rows.draft();
  await countPending(draft, server, [player]);
  return draft;
}

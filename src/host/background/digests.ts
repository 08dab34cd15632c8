import { z } from "zod";
import { claimDigest, LONGEST_WAIT, settleDigest } from "../../community/digest.js";
import { loadSettings } from "../../community/settings.js";
import { digestOf } from "../../community/tables/reports.js";
import { MINUTE } from "../../kit/time.js";
import { keys, queues } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import type { Store } from "../../storage/store.js";
import type { FrontEnd } from "../api/front-end.js";
import { publicly } from "../api/post.js";
import { inLanguage } from "../sessions/audience.js";
import { type CommitParts, commit } from "../sessions/commit.js";
import { pause } from "../time/clock.js";

/** Discord allows a bot 50 requests a second. Posts take half of that, and leave the rest to games. */
const BETWEEN_POSTS = 40;
const POSTS_AT_ONCE = 10;

const paceSchema = z.object({ next: z.number() });

/** Takes a place among the posts of every process, and resolves to how long it must wait. */
async function queueToPost(rows: Rows): Promise<number> {
  const { now } = rows;
  const { next = now } = (await rows.load(keys.pace(), paceSchema)) ?? {};
  const slot = Math.max(next, now);
  rows.saveExpiring(keys.pace(), { next: slot + BETWEEN_POSTS }, slot + MINUTE);
  return Math.max(0, slot - now - POSTS_AT_ONCE * BETWEEN_POSTS);
}

/** The keys of digests that are due later than any can be, because they were set while the clock was fast. */
export async function overlongDigests(store: Store, wall: number): Promise<string[]> {
  const latest = wall + LONGEST_WAIT;
  if ((await store.due(queues.digests, latest, 1)).next === undefined) return [];
  const { entries } = await store.due(queues.digests, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return entries.filter(({ at }) => at > latest).map(({ key }) => key);
}

/** Sends a server's morning post, if it is due and no other process has claimed it. */
export async function sendDigest(
  parts: CommitParts,
  send: NonNullable<FrontEnd["post"]>,
  server: string,
): Promise<void> {
  const { result } = await commit(parts, async ({ rows, games }) => {
    const claim = await claimDigest(rows, server);
    if (claim === undefined) return undefined;
    const view = await digestOf(rows, games, server, claim.day - 1);
    if (!view) return settleDigest(rows, claim, "done");
    const { language, discordLanguage } = await loadSettings(rows, server);
    const post = { ...publicly(view.text), ...view, audience: inLanguage(language ?? discordLanguage) };
    return { claim, post, wait: await queueToPost(rows) };
  });
  if (!result) return;
  const { claim, post, wait } = result;
  if (wait > 0) await pause(parts.clock, wait);
  const outcome = await send(claim, post, `${server}${claim.day}`, claim.triedAt);
  await commit(parts, ({ rows }) => settleDigest(rows, claim, outcome));
}

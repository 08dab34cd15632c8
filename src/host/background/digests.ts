import { z } from "zod";
import { mondayOf } from "../../community/calendar.js";
import { claimDigest, LONGEST_WAIT, settleDigest } from "../../community/digest.js";
import { loadSettings } from "../../community/settings.js";
import { digestOf } from "../../community/tables/reports.js";
import { closeWeek } from "../../community/tables/week.js";
import { MINUTE } from "../../kit/time.js";
import { keys, queues } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import type { Store } from "../../storage/store.js";
import type { FrontEnd } from "../api/front-end.js";
import { publicly } from "../api/post.js";
import { inLanguage } from "../sessions/audience.js";
import { type CommitParts, commit } from "../sessions/commit.js";
import { pause } from "../time/clock.js";

/** Milliseconds between digests. Discord allows 50 requests a second, and half of those are left for games. */
const BETWEEN_POSTS = 40;
const POSTS_AT_ONCE = 10;

const paceSchema = z.object({ next: z.number() });

/** Reserves the next slot in a rate limit that all processes share, and returns the milliseconds to wait for it. */
async function queueToPost(rows: Rows): Promise<number> {
  const { now } = rows;
  const { next = now } = (await rows.load(keys.pace(), paceSchema)) ?? {};
  const slot = Math.max(next, now);
  rows.saveExpiring(keys.pace(), { next: slot + BETWEEN_POSTS }, slot + MINUTE);
  return Math.max(0, slot - now - POSTS_AT_ONCE * BETWEEN_POSTS);
}

/** Finds digests that are due impossibly far in the future, because the system clock was fast when they were set. */
export async function overlongDigests(store: Store, wall: number): Promise<string[]> {
  const latest = wall + LONGEST_WAIT;
  if ((await store.due(queues.digests, latest, 1)).next === undefined) return [];
  const { entries } = await store.due(queues.digests, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return entries.filter(({ at }) => at > latest).map(({ key }) => key);
}

/** Sends a server's digest, if it is due and no other process has claimed it. */
export async function sendDigest(
  parts: CommitParts,
  send: NonNullable<FrontEnd["post"]>,
  server: string,
): Promise<void> {
  const { result } = await commit(parts, async ({ rows, games }) => {
    const claim = await claimDigest(rows, server);
    if (claim === undefined) return undefined;
    const { language, discordLanguage, ping } = await loadSettings(rows, server);
    const winners =
      claim.day === mondayOf(claim.day) ? await closeWeek(rows, server, claim.day - 7) : undefined;
    const view = await digestOf(rows, games, server, claim.day - 1, { winners, ping });
    if (!view) return settleDigest(rows, claim, "done");
    const audience = inLanguage(language ?? discordLanguage);
    const post = { ...publicly(view.text), ...view, audience, pingedRole: ping };
    return { claim, post, wait: await queueToPost(rows) };
  });
  if (!result) return;
  const { claim, post, wait } = result;
  if (wait > 0) await pause(parts.clock, wait);
  const outcome = await send(claim, post, `${server}${claim.day}`, claim.triedAt);
  await commit(parts, ({ rows }) => settleDigest(rows, claim, outcome));
}

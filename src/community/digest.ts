import { z } from "zod";
import { daysOnEarth, HOUR, MINUTE, SECOND } from "../kit/time.js";
import { keys, queues } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { dayIn, digestTime, UTC } from "./calendar.js";
import { loadSettings } from "./settings.js";

/**
 * A process claims a server's digest (its daily post of results) before sending it, so that no other process sends it
 * too. If the process has saved no outcome after this long, another may take over.
 */
const CLAIMED_FOR = 30 * SECOND;
/**
 * Discord drops a post that repeats a nonce, but only for "a few minutes". After that a retry could post the digest
 * twice.
 */
const REPEATS_DROPPED_FOR = 2 * MINUTE;
const RETRY_AFTER = MINUTE;
/**
 * The longest wait between two digests: a day, plus the most that a change of hour, of time zone and of daylight
 * saving can add.
 */
export const LONGEST_WAIT = 74 * HOUR;

const digestSchema = z.object({
  channel: z.string(),
  /** The latest date whose digest has been posted or skipped. */
  day: z.int(),
  /** The wall-clock time of the next post or retry. It is absent once the channel has refused a post. */
  at: z.number().optional(),
  /** When a process took on sending this digest. It is cleared once that process has saved whether the send worked. */
  claimed: z.number().optional(),
  /** When today's first failed send began. Discord may have posted that message even though no response arrived. */
  failingSince: z.number().optional(),
});

/** The schedule of a server's digest, which is its daily post of the previous day's tables. */
export type Digest = Readonly<z.infer<typeof digestSchema>>;

export const loadDigest = (rows: Rows, server: string): Promise<Digest | undefined> =>
  rows.load(keys.digest(server), digestSchema);

function saveDigest(rows: Rows, server: string, digest: Digest): void {
  const { at } = digest;
  rows.save(keys.digest(server), digest, at === undefined ? undefined : { queue: queues.digests, at });
}

/**
 * Whether the digest for `day` has been posted or skipped, given the `latest` date that has. A `latest` that has not
 * begun in any time zone was saved while the clock was wrong, and is ignored.
 */
const isDone = (day: number, latest: number, wall: number): boolean =>
  day <= latest && latest <= Math.max(...daysOnEarth(wall));

/** Schedules the digest of the date after `day`. If its hour has passed, it is due at once. */
async function scheduleAfter(rows: Rows, server: string, channel: string, day: number): Promise<void> {
  const at = Math.max(digestTime(await loadSettings(rows, server), day + 1), rows.moment.wall);
  saveDigest(rows, server, { channel, day, at });
}

/** Skips any digest whose hour has passed, and schedules the next one whose date is later than `day`. */
async function skipToNext(rows: Rows, server: string, channel: string, day: number): Promise<void> {
  const settings = await loadSettings(rows, server);
  const { wall } = rows.moment;
  const today = dayIn(settings.timezone ?? UTC, wall);
  const passed = wall < digestTime(settings, today) ? today - 1 : today;
  const next = (isDone(passed + 1, day, wall) ? day : passed) + 1;
  saveDigest(rows, server, { channel, day: Math.max(day, passed), at: digestTime(settings, next) });
}

/**
 * Schedules the digest in that channel by the server's current hour and time zone. With no channel, it turns the digest
 * off.
 */
export async function setDigest(rows: Rows, server: string, channel: string | undefined): Promise<void> {
  const before = await loadDigest(rows, server);
  if (channel === undefined) return rows.delete(keys.digest(server));
  if (before?.at === undefined) return skipToNext(rows, server, channel, before?.day ?? 0);
  const began = before.claimed ?? before.failingSince;
  if (began === undefined) return scheduleAfter(rows, server, channel, before.day);
  // A digest that is being sent keeps its time, and `settleDigest` schedules the next. It is not sent to a new channel,
  // because it may have reached the old one.
  if (channel === before.channel) return;
  const { timezone = UTC } = await loadSettings(rows, server);
  return scheduleAfter(rows, server, channel, dayIn(timezone, began));
}

/** Permission for one process to send one day's digest, so that several processes do not all send it. */
export interface Claim {
  readonly server: string;
  readonly channel: string;
  readonly day: number;
  /** The time of an earlier attempt that may have been posted, if it is too long ago for Discord to drop a repeat. */
  readonly triedAt?: number;
}

/** Claims today's digest, if it is due. If the bot was down at its hour, the digest stays due until midnight. */
export async function claimDigest(rows: Rows, server: string): Promise<Claim | undefined> {
  const now = rows.moment.wall;
  const [digest, settings] = await Promise.all([loadDigest(rows, server), loadSettings(rows, server)]);
  if (digest === undefined) rows.delete(keys.digest(server));
  if (digest?.at === undefined || (digest.at > now && digest.at <= now + LONGEST_WAIT)) return undefined;
  const { channel } = digest;
  const { timezone = UTC } = settings;
  const day = dayIn(timezone, now);
  const [claimed, failingSince] = [digest.claimed, digest.failingSince].map((time) =>
    time !== undefined && dayIn(timezone, time) === day ? time : undefined,
  );
  const mayHaveGone = now - (claimed ?? now) > REPEATS_DROPPED_FOR;
  const isOverlong = digest.at > now;
  // A digest that has been tried is not early, even if the server has since chosen a later hour.
  const isEarly = (claimed ?? failingSince) === undefined && now < digestTime(settings, day);
  if (isOverlong || mayHaveGone || isEarly || isDone(day, digest.day, now)) {
    await skipToNext(rows, server, channel, mayHaveGone ? day : digest.day);
    return undefined;
  }
  saveDigest(rows, server, { ...digest, failingSince, at: now + CLAIMED_FOR, claimed: claimed ?? now });
  const triedAt = now - (failingSince ?? now) > REPEATS_DROPPED_FOR ? failingSince : undefined;
  return { server, channel, day, triedAt };
}

/**
 * Saves whether a digest was sent, and schedules the next one or a retry. It does nothing if the server moved or
 * stopped its digest while the message was being sent.
 */
export async function settleDigest(
  rows: Rows,
  { server, channel, day }: Claim,
  outcome: "done" | "refused" | "failed",
): Promise<void> {
  const digest = await loadDigest(rows, server);
  if (digest?.claimed === undefined) return;
  if (outcome === "done") return scheduleAfter(rows, server, channel, day);
  saveDigest(rows, server, {
    channel,
    day: digest.day,
    failingSince: outcome === "failed" ? (digest.failingSince ?? digest.claimed) : undefined,
    at: outcome === "failed" ? rows.moment.wall + RETRY_AFTER : undefined,
  });
}

import { z } from "zod";
import { daysOnEarth, HOUR, MINUTE, SECOND } from "../kit/time.js";
import { keys, queues } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { dayIn, timeIn, UTC } from "./calendar.js";
import { loadSettings } from "./settings.js";

const HOUR_OF_POST = 9;
/**
 * A process claims a server's digest (its morning post of results) before sending it, so that no other process sends it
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
 * The longest wait between two digests: a day, plus the most that a change of time zone and of daylight saving can
 * add.
 */
export const LONGEST_WAIT = 51 * HOUR;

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

/** The schedule of a server's digest, which is its morning post of the previous day's tables. */
export type Digest = Readonly<z.infer<typeof digestSchema>>;

export const loadDigest = (rows: Rows, server: string): Promise<Digest | undefined> =>
  rows.load(keys.digest(server), digestSchema);

function saveDigest(rows: Rows, server: string, digest: Digest): void {
  const { at } = digest;
  rows.save(keys.digest(server), digest, at === undefined ? undefined : { queue: queues.digests, at });
}

const zoneOfServer = async (rows: Rows, server: string): Promise<string> =>
  (await loadSettings(rows, server)).timezone ?? UTC;

/**
 * Whether the digest for the date `morning` has been posted or skipped, given the `latest` date that has. A `latest`
 * that has not begun in any time zone was saved while the clock was wrong, and is ignored.
 */
const isDone = (morning: number, latest: number, wall: number): boolean =>
  morning <= latest && latest <= Math.max(...daysOnEarth(wall));

/** Schedules a server's digest for the next morning whose date is later than `day`. */
async function waitForMorning(rows: Rows, server: string, channel: string, day: number): Promise<void> {
  const zone = await zoneOfServer(rows, server);
  const { wall } = rows.moment;
  const today = dayIn(zone, wall);
  const lastMorning = wall < timeIn(zone, today, HOUR_OF_POST) ? today - 1 : today;
  const next = (isDone(lastMorning + 1, day, wall) ? day : lastMorning) + 1;
  saveDigest(rows, server, {
    channel,
    day: Math.max(day, lastMorning),
    at: timeIn(zone, next, HOUR_OF_POST),
  });
}

/** Schedules the digest in that channel by the server's current time zone. With no channel, it turns the digest off. */
export async function setDigest(rows: Rows, server: string, channel: string | undefined): Promise<void> {
  const before = await loadDigest(rows, server);
  if (channel === undefined) rows.delete(keys.digest(server));
  else await waitForMorning(rows, server, channel, before?.day ?? 0);
}

/** Permission for one process to send one morning's digest, so that several processes do not all send it. */
export interface Claim {
  readonly server: string;
  readonly channel: string;
  readonly day: number;
  /** The time of an earlier attempt that may have been posted, if it is too long ago for Discord to drop a repeat. */
  readonly triedAt?: number;
}

/**
 * Claims this morning's digest, if it is due. If the bot was down in the morning, the digest stays due until midnight.
 */
export async function claimDigest(rows: Rows, server: string): Promise<Claim | undefined> {
  const now = rows.moment.wall;
  const [digest, zone] = await Promise.all([loadDigest(rows, server), zoneOfServer(rows, server)]);
  if (digest === undefined) rows.delete(keys.digest(server));
  if (digest?.at === undefined || (digest.at > now && digest.at <= now + LONGEST_WAIT)) return undefined;
  const { channel, claimed = now } = digest;
  const day = dayIn(zone, now);
  const mayHaveGone = now - claimed > REPEATS_DROPPED_FOR && dayIn(zone, claimed) === day;
  const isOverlong = digest.at > now;
  if (isOverlong || mayHaveGone || isDone(day, digest.day, now) || now < timeIn(zone, day, HOUR_OF_POST)) {
    await waitForMorning(rows, server, channel, digest.day);
    return undefined;
  }
  const failingSince = dayIn(zone, digest.failingSince ?? now) === day ? digest.failingSince : undefined;
  saveDigest(rows, server, {
    ...digest,
    failingSince,
    at: now + CLAIMED_FOR,
    claimed: dayIn(zone, claimed) === day ? claimed : now,
  });
  const triedAt = now - (failingSince ?? now) > REPEATS_DROPPED_FOR ? failingSince : undefined;
  return { server, channel, day, triedAt };
}

/**
 * Saves whether a digest was sent, and schedules the next one or a retry. It does nothing if the server changed its
 * digest setting while the message was being sent.
 */
export async function settleDigest(
  rows: Rows,
  { server, channel, day }: Claim,
  outcome: "done" | "refused" | "failed",
): Promise<void> {
  const digest = await loadDigest(rows, server);
  if (digest?.claimed === undefined) return;
  if (outcome === "done") return waitForMorning(rows, server, channel, day);
  saveDigest(rows, server, {
    channel,
    day: digest.day,
    failingSince: outcome === "failed" ? (digest.failingSince ?? digest.claimed) : undefined,
    at: outcome === "failed" ? rows.moment.wall + RETRY_AFTER : undefined,
  });
}

import { z } from "zod";
import { daysOnEarth, HOUR, MINUTE, SECOND } from "../kit/time.js";
import { keys, queues } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { dayIn, timeIn, UTC } from "./calendar.js";
import { loadSettings } from "./settings.js";

const HOUR_OF_POST = 9;
/** Another process takes a post over if the one that claimed it has said nothing for this long. */
const CLAIMED_FOR = 30 * SECOND;
/** Discord drops a repeat of a post for "a few minutes". After that, one that may have gone out is not sent again. */
const REPEATS_DROPPED_FOR = 2 * MINUTE;
const RETRY_AFTER = MINUTE;
/** A day, plus the most that a change of time zone and of daylight saving can add. */
export const LONGEST_WAIT = 51 * HOUR;

const digestSchema = z.object({
  channel: z.string(),
  /** The latest date whose morning has been seen to. */
  day: z.int(),
  /** The wall-clock time at which it next needs attention. It is absent once the channel has refused a post. */
  at: z.number().optional(),
  /** When a post was claimed, until it is known what came of it. */
  claimed: z.number().optional(),
  /** When the first of the tries that have failed was claimed. Discord may have posted it, and lost the answer. */
  failingSince: z.number().optional(),
});

/** A server's morning post. */
export type Digest = Readonly<z.infer<typeof digestSchema>>;

export const loadDigest = (rows: Rows, server: string): Promise<Digest | undefined> =>
  rows.load(keys.digest(server), digestSchema);

function saveDigest(rows: Rows, server: string, digest: Digest): void {
  const { at } = digest;
  rows.save(keys.digest(server), digest, at === undefined ? undefined : { queue: queues.digests, at });
}

const zoneOfServer = async (rows: Rows, server: string): Promise<string> =>
  (await loadSettings(rows, server)).timezone ?? UTC;

/** Whether a morning has been seen to. A `latest` that has not begun anywhere came of a fast clock, and says nothing. */
const isSeenTo = (morning: number, latest: number, wall: number): boolean =>
  morning <= latest && latest <= Math.max(...daysOnEarth(wall));

/** Waits for the first morning that is yet to come, and is later than that of `day`. */
async function waitForMorning(rows: Rows, server: string, channel: string, day: number): Promise<void> {
  const zone = await zoneOfServer(rows, server);
  const { wall } = rows.moment;
  const today = dayIn(zone, wall);
  const lastMorning = wall < timeIn(zone, today, HOUR_OF_POST) ? today - 1 : today;
  const next = (isSeenTo(lastMorning + 1, day, wall) ? day : lastMorning) + 1;
  saveDigest(rows, server, {
    channel,
    day: Math.max(day, lastMorning),
    at: timeIn(zone, next, HOUR_OF_POST),
  });
}

/** Turns it on, moves it, or sets it by a new zone. With no channel it turns it off. */
export async function setDigest(rows: Rows, server: string, channel: string | undefined): Promise<void> {
  const before = await loadDigest(rows, server);
  if (channel === undefined) rows.delete(keys.digest(server));
  else await waitForMorning(rows, server, channel, before?.day ?? 0);
}

/** One morning's post, which is one process's to send. */
export interface Claim {
  readonly server: string;
  readonly channel: string;
  readonly day: number;
  /** Set if a try at that time may have been posted, and Discord would no longer drop a repeat. */
  readonly triedAt?: number;
}

/** Claims this morning's post, if it is due. A morning that the bot was away for is made up until midnight. */
export async function claimDigest(rows: Rows, server: string): Promise<Claim | undefined> {
  const now = rows.moment.wall;
  const [digest, zone] = await Promise.all([loadDigest(rows, server), zoneOfServer(rows, server)]);
  if (digest === undefined) rows.delete(keys.digest(server));
  if (digest?.at === undefined || (digest.at > now && digest.at <= now + LONGEST_WAIT)) return undefined;
  const { channel, claimed = now } = digest;
  const day = dayIn(zone, now);
  const mayHaveGone = now - claimed > REPEATS_DROPPED_FOR && dayIn(zone, claimed) === day;
  const isOverlong = digest.at > now;
  if (isOverlong || mayHaveGone || isSeenTo(day, digest.day, now) || now < timeIn(zone, day, HOUR_OF_POST)) {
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

/** Notes what came of a claim, unless the digest has been set afresh meanwhile. */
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

import { z } from "zod";
import { MINUTE } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";

/** Discord allows a bot 50 requests a second. Posts take half of that, and leave the rest to games. */
const BETWEEN_POSTS = 40;
const POSTS_AT_ONCE = 10;

const paceSchema = z.object({ next: z.number() });

/** Takes a place among the posts of every process, and resolves to how long it must wait. */
export async function queueToPost(rows: Rows): Promise<number> {
  const { now } = rows;
  const { next = now } = (await rows.load(keys.pace(), paceSchema)) ?? {};
  const slot = Math.max(next, now);
  rows.saveExpiring(keys.pace(), { next: slot + BETWEEN_POSTS }, slot + MINUTE);
  return Math.max(0, slot - now - POSTS_AT_ONCE * BETWEEN_POSTS);
}
